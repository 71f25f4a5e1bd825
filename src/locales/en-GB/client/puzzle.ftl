## The puzzle.

puzzle_title = Arithmus puzzle
puzzle_home = Home
puzzle_time = Time
puzzle_score = Your score
puzzle_choose_cell = Choose a cell to fill in.
puzzle_solved = You solved it!
puzzle_pencil = Pencil
puzzle_bell = Bell
puzzle_hint_more = Show me the digit
puzzle_hint_enough = I'll work it out

## The rest is for screen readers.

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
        [row] Row { $number } is perfect.
       *[col] Column { $number } is perfect.
    }
