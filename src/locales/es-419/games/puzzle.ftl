puzzle_title = Rompecabezas Arithmus
puzzle_called = el rompecabezas
puzzle_welcome = ¡Te damos la bienvenida a Arithmus! Completa el tablero antes de que se acabe el tiempo. Nunca hace falta adivinar.
puzzle_rules =
    Pon una cifra del 0 al 9 en cada casilla. Ninguna se repite en una misma fila o columna.
    Cada fila y cada columna suman el número que tienen al lado.
    La cifra central aparece en todas las filas y en todas las columnas.
    Dos casillas rodeadas por un borde grueso forman una jaula. Al multiplicar sus cifras, sale el número de su esquina.
    Cada esquina del tablero tiene un acertijo. La respuesta es la cifra que va ahí.
    Una cifra correcta vale 20 puntos al primer intento, 15 al segundo, 10 al tercero y 5 al cuarto.
    Al completar una fila o columna, su suma se pone roja. Si aciertas todo a la primera, ganas el signo “!” y 20 puntos más.
    Al terminar, ganas un punto por cada segundo que te sobre.
    Una pista te enseña a resolver una casilla y no cuesta puntos. Si pides ver la cifra, esa casilla no da puntos.
    Si usas pistas, cambias el tiempo o fallas más de 12 veces, la partida no entra en la tabla de posiciones.
puzzle_easy = Fácil
puzzle_easy_description = Factores de las jaulas, la cifra central y sumas a las que les faltan una o dos casillas.
puzzle_medium = Media
puzzle_medium_description = Además, hay que buscar las formas de lograr una suma con tres casillas o más.
puzzle_hard = Difícil
puzzle_hard_description = Además, hay que pensar a la vez en una suma y en una jaula o en la cifra central.
puzzle_option_difficulty = `easy`, `medium` (el valor predeterminado) o `hard`.
puzzle_option_time_limit_seconds = De 10 a 3600. El valor predeterminado es 600.
puzzle_label_difficulty = Dificultad (media si no eliges ninguna)
puzzle_label_time_limit = Tiempo límite en segundos (600 si lo dejas vacío)
puzzle_actions = poner cifras, borrarlas, pedir pistas y abandonar
puzzle_summary = { $level }: { $right } de 24 casillas resueltas

hint_row = la fila { $number }
hint_column = la columna { $number }
hint_place = la fila { $row }, columna { $column }
hint_look_at = Mira la casilla de { $place }.
hint_reveal = En { $place } va el { $digit }.
hint_earns_nothing = Esa casilla ya no da puntos, y su fila y su columna no pueden ser perfectas.

hint_takes_steps = Mira la casilla de { $place }. Se resuelve en varios pasos. Empieza por { $first }.
hint_cage_at = la jaula ×{ $product } de { $place }
hint_mind_wrong_digits = Ignora las cifras incorrectas.
hint_tried_in_one = Ya sabes que poner { $digits } en { $place } no funciona.
hint_tried_in_several = Probaste cifras incorrectas en { $count } de las casillas que importan aquí. Descarta esas cifras.
hint_treat_as_empty = Una casilla con una cifra incorrecta cuenta como vacía.
hint_answer_the_clue = Resuelve el acertijo de { $place }. { $clue }
hint_one_digit_left = Mira { $place }. Las cifras no se repiten: descarta las de su fila y su columna. ¿Cuál queda?
hint_one_digit_untried = Para { $place }, descarta las cifras de su fila y su columna, y las que ya probaste. ¿Cuál queda?
hint_take_from_sum = Las cinco cifras de { $line } suman { $sum }, y ya conoces cuatro. ¿Qué cifra va en { $place }?
hint_cage_pairs = La jaula ×{ $product } de { $place } solo puede ser { $pairs }.

hint_cage_product = Multiplicadas, las dos cifras de la jaula ×{ $product } dan { $product }.
hint_needs_center = La cifra central tiene que estar en { $line }, y solo cabe en una casilla.
hint_open_sum = { $count ->
    [1] Para sumar { $sum }, a { $line } le { $left ->
        [one] falta
       *[other] faltan
    } { $left }
    [2] Para sumar { $sum }, a { $line } le { $left ->
        [one] falta
       *[other] faltan
    } { $left } en dos casillas
    [3] Para sumar { $sum }, a { $line } le { $left ->
        [one] falta
       *[other] faltan
    } { $left } en tres casillas
    [4] Para sumar { $sum }, a { $line } le { $left ->
        [one] falta
       *[other] faltan
    } { $left } en cuatro casillas
   *[5] Las cinco casillas de { $line } suman { $sum }
}
hint_pair_sum = { $needs }.
hint_sum_and_center = { $needs }. Una lleva el { $center } central.
hint_sum_and_cage = { $needs }. Usa también { $count ->
    [one] su jaula
   *[other] sus jaulas
}.
hint_sum_and_both = { $needs }. Usa { $count ->
    [one] su jaula
   *[other] sus jaulas
} y el { $center } central.
hint_find_ways = ¿Qué cifras podrían servir?
hint_ways = Para completar { $line } solo sirve { $ways }.

hint_which_fits = ¿Qué cifra va en { $place }?
hint_so = Entonces, { $findings }.
hint_same_reason = Por la misma razón, { $finding }.
hint_must_be = en { $place } solo puede ir { $digits }
hint_cannot_be = en { $place } es imposible poner { $digits }
