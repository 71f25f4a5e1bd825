### The puzzle.

puzzle_title = Arithmus puzzle
puzzle_called = the puzzle
puzzle_welcome = Welcome to Arithmus! Fill the board before the clock runs out. You never need to guess.
# One rule on each line.
puzzle_rules =
    Put a digit from 0 to 9 in each cell. No digit repeats in a row or a column.
    Each row and column adds up to the number beside it.
    The centre digit appears in every row and every column.
    The two cells of a cage multiply to make the number in its corner.
    Each corner of the board has a clue whose answer is its digit.
    A right digit earns 20, 15, 10 or 5 points on the first to fourth try.
    A line that is all right first time earns 20 more. Finishing earns a point for each second left.
    A hint points to a cell, and a second hint gives its digit, which then earns nothing.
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
puzzle_actions = moves, hints and quit
## Hints. Rows and columns count from 1.

hint_row = row { $number }
hint_column = column { $number }
hint_place = row { $row }, column { $column }
hint_look_at = Look at { $place }.
hint_reveal = The cell in { $place } is { $digit }.
hint_corner_clue = Its clue gives its digit: { $clue }
hint_no_repeats = No digit repeats in a line. Cross off those in its row and column, and only one is left.
hint_last_cell = It is the last cell of { $line }. Take the other four from { $sum }.
hint_cage_factors = The cage at { $place } needs two different digits that multiply to { $product }.
hint_center_digit = The centre digit must be somewhere in { $line }. Where can it go?
# The `needs` of the four messages after it. There are always two cells or more.
hint_line_needs = The { $empty } empty cells of { $line } must add up to { $left }
hint_pair_sum = { $needs }.
hint_sum_combinations = { $needs }, with no digit twice.
hint_sum_with_center = { $needs }, and the line needs the centre's { $center }.
hint_sum_with_cage = { $needs }. The line must also make { $products } and hold the centre's { $center }.
hint_only_one_fits = With the digits that can't repeat crossed off, only one fits in { $place }.
hint_can_only_be = { $place } can only be { $digits }
hint_next_finding = { $earlier }; { $next }
hint_so = So { $findings }.
