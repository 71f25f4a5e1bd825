## The puzzle.

puzzle_title = Arithmus puzzle
puzzle_home = Home
puzzle_time = Time
puzzle_rules = Rules
puzzle_choose_cell = Choose an empty cell, then a digit.
puzzle_pencil = Pencil
puzzle_rub_out = Rub out
puzzle_rubbed_out = Rubbed out.
puzzle_bell = Bell

puzzle_hint_title = Take a hint?
puzzle_hint_unranks = A hint costs no points, but this game won't go on the leaderboard.
puzzle_hint_yes = Give me a hint
puzzle_hint_step =
    { $total ->
        [0] Row { $row }, column { $column }
        [1] Row { $row }, column { $column }
       *[other] Row { $row }, column { $column }: step { $number } of { $total }
    }
puzzle_hint_back = Back
puzzle_hint_close = Put the hint away
puzzle_hint_digit =
    { $cost ->
        [0] Show the digit (free)
       *[other] Show the digit (costs { $cost } points)
    }
puzzle_digit_title = Show the digit?
puzzle_digit_text = This cell will earn nothing, and its row and column can't be perfect. You would miss up to { $cost } points.
puzzle_digit_yes = Show it
puzzle_digit_enter = Now press { $digit } to put it in.

## The end.

puzzle_solution = The solved board
puzzle_solution_key = The digits with a tick are yours. The others are what was left to find.
puzzle_clues = The clues
puzzle_points = Your points
puzzle_points_for = For
puzzle_points_earned = Points
puzzle_points_cells =
    { $count ->
        [one] { $count } right digit
       *[other] { $count } right digits
    }
puzzle_points_lines =
    { $count ->
        [one] { $count } perfect line
       *[other] { $count } perfect lines
    }
puzzle_points_time = Finishing with time left
puzzle_unranked = This game is not on the leaderboard. That needs the usual clock, no hints and few wrong tries.

## For screen readers.

puzzle_board = Board. Move with the arrow keys and type a digit.
puzzle_digits = Digits
puzzle_top_left = Top left
puzzle_top_right = Top right
puzzle_bottom_left = Bottom left
puzzle_bottom_right = Bottom right

puzzle_row_sum =
    { $state ->
        [perfect] Row { $number }, complete, perfect, adds up to { $sum }
        [complete] Row { $number }, complete, adds up to { $sum }
       *[open] Row { $number } adds up to { $sum }
    }
puzzle_column_sum =
    { $state ->
        [perfect] Column { $number }, complete, perfect, adds up to { $sum }
        [complete] Column { $number }, complete, adds up to { $sum }
       *[open] Column { $number } adds up to { $sum }
    }

## A cell is read out as those of these that apply, in this order.

puzzle_cell =
    { $status ->
        [empty] Row { $row }, column { $column }: empty.
        [wrong] Row { $row }, column { $column }: { $digit } wrong.
        [correct] Row { $row }, column { $column }: { $digit } correct.
        [given] Row { $row }, column { $column }: { $digit } given.
       *[other] Row { $row }, column { $column }: { $digit } { $status }.
    }
puzzle_cell_cage =
    { $side ->
        [left] cage times { $product } with the cell left.
        [right] cage times { $product } with the cell right.
        [above] cage times { $product } with the cell above.
       *[below] cage times { $product } with the cell below.
    }
puzzle_cell_shown = the answer is { $digit }.
puzzle_cell_candidates = could be { $digits }.
puzzle_cell_marks = pencil marks { $digits }.
puzzle_cell_sums = row sum { $row }, column sum { $column }
puzzle_cell_sums_and_clue = row sum { $row }, column sum { $column }. { $clue }

## After a move.

puzzle_move_right =
    { $points ->
        [one] { $digit } is right: { $points } point.
       *[other] { $digit } is right: { $points } points.
    }
puzzle_move_wrong = { $digit } is not right.
puzzle_line_complete =
    { $axis ->
        [row] Row { $number } is complete.
       *[col] Column { $number } is complete.
    }
puzzle_line_perfect =
    { $axis ->
        [row] Row { $number } is perfect!
       *[col] Column { $number } is perfect!
    }
