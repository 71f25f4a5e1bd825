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
    Si usas pistas, cambias el tiempo o fallas más de 12 veces, la partida no entra en la clasificación.
puzzle_medium_description = Además, hay que buscar las formas de conseguir una suma con tres casillas o más.
hint_tried_in_several = Has probado cifras incorrectas en { $count } de las casillas que importan aquí. Descarta esas cifras.
hint_one_digit_untried = Para { $place }, descarta las cifras de su fila y su columna, y las que ya has probado. ¿Cuál queda?
hint_cage_product = Las dos cifras de la jaula ×{ $product }, multiplicadas, dan { $product }.
