### Each `expected_` message follows "hay que escribir".

dice_impossible = { $reason } Revisa el carácter { $character }.
dice_too_long = La notación tiene más de 500 caracteres.
dice_too_deep = Hay más de 20 niveles de paréntesis, llaves y signos, unos dentro de otros.
dice_too_many_dice = La notación tiene más de 1,000 dados.
dice_too_many_sides = Hay un dado de más de 10,000 caras.
dice_too_big = Un número o un resultado posible tiene más de 15 cifras.
dice_too_many_throws = Con las repeticiones y las explosiones habría, en promedio, más de 100 tiradas para un dado o más de 10,000 en total.
dice_too_much_work = Calcular estas probabilidades es demasiado trabajo. Usa menos dados o menos caras, o conserva menos dados.
dice_too_many_outcomes = Podría haber más de 20,000 resultados posibles. Usa menos dados o menos caras.
dice_odds_cut_off = Los dados que explotan no tienen una última tirada. El cálculo se detiene cuando la probabilidad que queda es menor que 1e-12.
dice_could_divide_by_zero = Aquí podría haber una división entre cero.
dice_endless_rerolls = Con cualquier cara habría que volver a lanzar, así que esto no terminaría nunca.
dice_endless_explosions = Todas las caras explotarían, así que esto no terminaría nunca.
dice_test_out_of_reach = Una comparación cuenta cada dado, no el total, y ningún dado puede sacar un número tan alto. Para saber la probabilidad de un total, quita la comparación y consulta las probabilidades.
dice_no_such_face = Ninguna cara de este dado cumple la condición. Aquí > y < no incluyen el propio número, así que quizá necesites >= o <=.
expected_operator_between = un signo de operación entre los dos números
expected_modifier = un signo (+, -, * o /) o una regla de dados, como kh3
expected_number = un número
expected_closing_bracket = un paréntesis de cierre
expected_dice = un número, unos dados (como 2d6) o un paréntesis de apertura
expected_closing_brace = una coma o una llave de cierre
expected_one_die = al menos un dado
expected_sides = el número de caras (1 o más), % o F
expected_failure_test = un número o una comparación después de f
expected_single_modifier = otra cosa, porque solo puede haber un modificador de este tipo
expected_min_below_max = un min que no sea mayor que el max
expected_plus_or_dl = un + antes de este dado (o dl, para descartar los dados más bajos)
expected_operator_before_number = un signo de operación, como +, antes del número
expected_count_to_keep = cuántos dados se conservan o se descartan, no una comparación
expected_equals_or_bracket = un = antes de la cara que se vuelve a lanzar, o poner los dados entre paréntesis
expected_plain_dice_in_braces = varios totales entre las llaves, o un solo grupo de dados sin reglas de conservar, descartar o contar
expected_drops_for_middle = una regla que deje algún dado (para conservar los del medio, usa dh1dl1)
