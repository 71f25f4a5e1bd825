### The puzzle.

puzzle_title = Arithmus puzzle
puzzle_called = the puzzle
puzzle_welcome = Welcome to Arithmus! Fill the board before the clock runs out. You never need to guess.
# One rule on each line.
puzzle_rules =
    Put a digit from 0 to 9 in each cell. No digit repeats in a row or a column.
    Each row and column adds up to the number beside it.
    The centre digit appears in every row and every column.
    A cage is two cells with a thick edge. They multiply to make the number in its corner.
    Each corner of the board has a clue whose answer is its digit.
    A right digit earns 20, 15, 10 or 5 points on the first to fourth try.
    A finished line's sum turns red. If it was all right first time, it gets a ! and 20 more points.
    Finishing earns a point for each second left.
    A hint shows how to work out a cell, and costs no points. If you ask to see the digit, that cell earns nothing.
    Any hint, a changed clock or more than 12 wrong tries keeps the game off the leaderboard.
puzzle_easy = Easy
puzzle_easy_description = Cage factors, the centre digit, and sums with one or two cells left.
puzzle_medium = Medium
puzzle_medium_description = Also needs the ways to make a sum from three or more cells.
puzzle_hard = Hard
puzzle_hard_description = Also needs a sum to be weighed together with a cage or the centre digit.
puzzle_option_difficulty = easy, medium (the default) or hard.
puzzle_option_time_limit_seconds = From 10 to 3600. The default is 600.
puzzle_label_difficulty = Difficulty (medium if not chosen)
puzzle_label_time_limit = Time limit, in seconds (600 if left empty)
puzzle_actions = moves, rubbing out, hints and quit
puzzle_summary = { $level }: { $right } of 24 cells filled

## Hints. Rows and columns count from 1.

hint_row = row { $number }
hint_column = column { $number }
hint_place = row { $row }, column { $column }
hint_look_at = Look at { $place }.
hint_reveal = The cell in { $place } is { $digit }.
hint_earns_nothing = It now earns no points, and its row and column can't be perfect.

## The steps. Each must have 30 words or fewer, with the sentences that are joined to it.

hint_takes_steps = Look at { $place }. It takes a few steps to work out. Start with { $first }.
hint_cage_at = the ×{ $product } cage at { $place }
hint_mind_wrong_digits = Ignore wrong digits.
hint_tried_in_one = You know that { $place } is not { $digits }.
hint_tried_in_several = You have tried wrong digits in { $count } of the cells that matter here. Cross those digits off.
hint_treat_as_empty = Treat a cell with a wrong digit as empty.
hint_answer_the_clue = The clue gives { $place }: { $clue }
hint_one_digit_left = Look at { $place }. No digit can repeat, so cross off those in its row and column. Which one is left?
hint_one_digit_untried = For { $place }, cross off the digits in its row and column, and those that you have tried. Which one is left?
hint_take_from_sum = The five digits of { $line } add up to { $sum }, and you know four of them. Which digit must go in { $place }?
hint_cage_pairs = The ×{ $product } cage at { $place } can only be { $pairs }.

## What a step starts from. `hint_which_fits` or `hint_so` follows.

hint_cage_product = The two cells of the ×{ $product } cage multiply to make { $product }.
hint_needs_center = The centre digit must be somewhere in { $line }, and only one cell there can take it.
# The `needs` of the four messages after it.
hint_open_sum = { $count ->
    [1] To make { $sum }, { $line } needs { $left } more
    [2] To make { $sum }, { $line } needs { $left } more from two cells
    [3] To make { $sum }, { $line } needs { $left } more from three cells
    [4] To make { $sum }, { $line } needs { $left } more from four cells
   *[5] The five cells of { $line } add up to { $sum }
}
hint_pair_sum = { $needs }.
hint_sum_and_center = { $needs }, including the centre's { $center }.
hint_sum_and_cage = { $needs }. Use its { $count ->
    [one] cage
   *[other] cages
} too.
hint_sum_and_both = { $needs }. Use its { $count ->
    [one] cage
   *[other] cages
} and the centre's { $center }.
# A harder sum takes two steps. This ends the first, and the next begins the second.
hint_find_ways = Which digits could do that?
hint_ways = The empty cells of { $line } can only be { $ways }.

## What it leads to.

hint_which_fits = Which digit must go in { $place }?
hint_so = So { $findings }.
hint_same_reason = For the same reason, { $finding }.
hint_must_be = { $place } must be { $digits }
hint_cannot_be = { $place } can't be { $digits }
