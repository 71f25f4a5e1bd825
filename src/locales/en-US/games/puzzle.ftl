puzzle_rules =
    Put a digit from 0 to 9 in each cell. No digit repeats in a row or a column.
    Each row and column adds up to the number beside it.
    The center digit appears in every row and every column.
    A cage is two cells with a thick edge. They multiply to make the number in its corner.
    Each corner of the board has a clue whose answer is its digit.
    A right digit earns 20, 15, 10 or 5 points on the first to fourth try.
    A finished line's sum turns red. If it was all right on the first try, it gets a ! and 20 more points.
    Finishing earns a point for each second left.
    A hint shows how to work out a cell, and costs no points. If you ask to see the digit, that cell earns nothing.
    Any hint, a changed clock or more than 12 wrong tries keeps the game off the leaderboard.
puzzle_easy_description = Cage factors, the center digit, and sums with one or two cells left.
puzzle_hard_description = Also needs a sum to be weighed together with a cage or the center digit.
puzzle_actions = moves, erasing, hints and quit
hint_needs_center = The center digit must be somewhere in { $line }, and only one cell there can take it.
hint_sum_and_center = { $needs }, including the center's { $center }.
hint_sum_and_both = { $needs }. Use its { $count ->
    [one] cage
   *[other] cages
} and the center's { $center }.
