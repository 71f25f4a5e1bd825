puzzle_title = Rompecabezas Arithmus
puzzle_home = Inicio
puzzle_time = Tiempo
puzzle_rules = Reglas
puzzle_choose_cell = Elige una casilla vacía y luego una cifra.
puzzle_pencil = Lápiz
puzzle_rub_out = Borrar
puzzle_rubbed_out = Borrado.
puzzle_bell = Sonido

puzzle_hint_title = ¿Quieres una pista?
puzzle_hint_unranks = Una pista no cuesta puntos, pero esta partida no entrará en la tabla de posiciones.
puzzle_hint_yes = Dame una pista
puzzle_hint_step =
    { $total ->
        [0] Fila { $row }, columna { $column }
        [1] Fila { $row }, columna { $column }
       *[other] Fila { $row }, columna { $column }: paso { $number } de { $total }
    }
puzzle_hint_back = Atrás
puzzle_hint_close = Cerrar la pista
puzzle_hint_digit =
    { $cost ->
        [0] Ver la cifra (gratis)
        [one] Ver la cifra (cuesta { $cost } punto)
       *[other] Ver la cifra (cuesta { $cost } puntos)
    }
puzzle_digit_title = ¿Quieres ver la cifra?
puzzle_digit_text =
    Esta casilla no dará puntos, y su fila y su columna ya no podrán ser perfectas. Dejarías de ganar hasta { $cost ->
        [one] { $cost } punto
       *[other] { $cost } puntos
    }.
puzzle_digit_yes = Ver la cifra
puzzle_digit_enter = Ahora presiona el { $digit } para ponerlo.

puzzle_solution = El tablero resuelto
puzzle_solution_key = Las cifras con ✓ son las tuyas. Las demás son las que faltaba encontrar.
puzzle_clues = Los acertijos
puzzle_points = Tus puntos
puzzle_points_for = Motivo
puzzle_points_earned = Puntos
puzzle_points_cells =
    { $count ->
        [one] { $count } cifra correcta
       *[other] { $count } cifras correctas
    }
puzzle_points_lines =
    { $count ->
        [one] { $count } línea perfecta
       *[other] { $count } líneas perfectas
    }
puzzle_points_time = Terminar con tiempo de sobra
puzzle_unranked = Esta partida no entra en la tabla de posiciones. Para entrar hay que jugar con el tiempo normal, sin pistas y con pocos errores.

puzzle_board = Tablero. Muévete con las flechas y escribe una cifra.
puzzle_digits = Cifras
puzzle_top_left = Arriba a la izquierda
puzzle_top_right = Arriba a la derecha
puzzle_bottom_left = Abajo a la izquierda
puzzle_bottom_right = Abajo a la derecha

puzzle_row_sum =
    { $state ->
        [perfect] Fila { $number }, completa, perfecta, suma { $sum }
        [complete] Fila { $number }, completa, suma { $sum }
       *[open] La fila { $number } suma { $sum }
    }
puzzle_column_sum =
    { $state ->
        [perfect] Columna { $number }, completa, perfecta, suma { $sum }
        [complete] Columna { $number }, completa, suma { $sum }
       *[open] La columna { $number } suma { $sum }
    }

puzzle_cell =
    { $status ->
        [empty] Fila { $row }, columna { $column }: vacía.
        [wrong] Fila { $row }, columna { $column }: { $digit }, incorrecto.
        [correct] Fila { $row }, columna { $column }: { $digit }, correcto.
        [given] Fila { $row }, columna { $column }: { $digit }, ya venía puesto.
       *[other] Fila { $row }, columna { $column }: { $digit }, { $status }.
    }
puzzle_cell_cage =
    { $side ->
        [left] jaula de producto { $product } con la casilla de la izquierda.
        [right] jaula de producto { $product } con la casilla de la derecha.
        [above] jaula de producto { $product } con la casilla de arriba.
       *[below] jaula de producto { $product } con la casilla de abajo.
    }
puzzle_cell_shown = la respuesta es { $digit }.
puzzle_cell_candidates = puede ser { $digits }.
puzzle_cell_marks = marcas a lápiz: { $digits }.
puzzle_cell_sums = la fila suma { $row }, la columna suma { $column }
puzzle_cell_sums_and_clue = la fila suma { $row }, la columna suma { $column }. { $clue }

puzzle_move_right =
    { $points ->
        [one] El { $digit } es correcto: { $points } punto.
       *[other] El { $digit } es correcto: { $points } puntos.
    }
puzzle_move_wrong = El { $digit } no va ahí.
puzzle_line_complete =
    { $axis ->
        [row] La fila { $number } está completa.
       *[col] La columna { $number } está completa.
    }
puzzle_line_perfect =
    { $axis ->
        [row] ¡La fila { $number } es perfecta!
       *[col] ¡La columna { $number } es perfecta!
    }
