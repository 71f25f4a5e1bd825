### Worked steps. Places differ in gender, so no article precedes one. `step_now` is the article of the number that begins `step_fits`.

step_answer = Entonces, { $problem } = { $answer }.
step_answer_with_remainder = { $remainder ->
    [0] Entonces, { $problem } es { $quotient } y no sobra nada.
   *[other] Entonces, { $problem } es { $quotient } con residuo { $remainder }.
}
step_answer_is = Entonces, { $problem } es { $answer }.
step_answer_missing = Entonces, el número que falta es { $answer }. Compruébalo: { $check }.
group_title = Calcula { $part }

step_counted = { $count } { $units }
step_sum_in_units = Es lo mismo que { $first } { $sign } { $second }. Eso da { $total }, es decir, { $result }.
step_one_digit_changes = Solo cambia la columna de { $units }: { $equation }.
step_nearly_round = { $b } es casi { $round }, así que usa primero ese número: { $equation }.
step_added_too_many = Como estás sumando { $extra } de más, ahora quita { $extra }: { $equation }.
step_took_too_many = Como estás restando { $extra } de más, ahora suma { $extra }: { $equation }.
step_count_up_in_jumps = Avanza desde { $b } hasta { $a } con saltos fáciles.
step_close_together = Los números están muy cerca, así que cuenta a partir de { $b }: { $counts }. { $steps ->
    [one] Es { $steps } paso.
   *[other] Son { $steps } pasos.
}
step_jump = De { $from } a { $to } hay un salto de { $jump }.
step_add_jumps = Suma los saltos: { $equation }.
step_is_lots_of = { $n } es { $core } × { $unit }
step_start_without_zeros = { $splits }, así que empieza con { $easier }.
step_scale_up = Ahora multiplica por { $factor }: { $equation }.
step_scale_up_twice = Ahora multiplica por { $first } y por { $second }, es decir, por { $factor }: { $equation }.
step_add_zero = Sumar 0 no cambia nada, así que { $big } se queda igual.
step_add_ten = Al sumar 10 tienes una decena más. Las unidades no cambian: { $big } + 10 = { $sum }.
step_split_to_reach_ten = Empieza en { $big }. { $to_ten ->
    [one] Falta
   *[other] Faltan
} { $to_ten } para llegar a { $ten }, así que descompón el { $small } en { $to_ten } y { $rest }.
step_jump_to_ten = Primero salta hasta { $ten }: { $big } + { $to_ten } = { $ten }.
step_add_the_rest = Ahora suma { $rest ->
    [one] el { $rest } que falta
   *[other] los { $rest } que faltan
}: { $ten } + { $rest } = { $sum }.
step_subtract_zero = Restar 0 no cambia nada, así que { $a } se queda igual.
step_subtract_itself = Si a un número le restas ese mismo número, no queda nada.
step_split_back_to_ten = Empieza en { $a }. Para llegar a { $ten } hay que quitar { $to_ten }, así que descompón el { $b } en { $to_ten } y { $rest }.
step_jump_back_to_ten = Primero retrocede hasta { $ten }: { $a } − { $to_ten } = { $ten }.
step_subtract_the_rest = Ahora quita { $rest ->
    [one] el { $rest } que falta
   *[other] los { $rest } que faltan
}: { $ten } − { $rest } = { $left }.
step_count_back = Empieza en { $a } y cuenta { $b } hacia atrás: { $counts }.
step_times_zero = Cualquier número multiplicado por 0 da 0, porque lo tomas cero veces.
step_times_one = Una vez { $big } es simplemente { $big }.
step_double = Multiplicar por 2 es calcular el doble: { $big } + { $big } = { $product }.
step_count_in_lots = { $a } × { $b } es { $groups } veces { $size }. Cuenta de { $size } en { $size }: { $counts }.
step_easier_fact = Necesitas { $groups } veces { $size }. Empieza con una multiplicación más fácil: { $easy } × { $size } = { $start }.
step_one_lot_too_many = Ahí hay un { $size } de más, así que quítalo: { $start } − { $size } = { $product }.
step_count_on = Empieza en { $big } y cuenta { $small } más: { $counts }.
step_count_on_from_bigger = Empieza en { $big }, que es el mayor, y cuenta { $small } más: { $counts }.
step_count_up = Cuenta desde { $b } hasta { $a }: { $counts }. { $steps ->
    [one] Es { $steps } paso.
   *[other] Son { $steps } pasos.
}
step_times_power_of_ten = Al multiplicar por { $factor }, cada cifra se mueve { $places ->
    [one] un lugar
   *[other] { $places } lugares
} a la izquierda, así que { $other } se convierte en { $product }.
step_add_more_lots = { $more ->
    [one] Suma un { $size } más
   *[other] Suma otras { $more } veces { $size }, es decir, { $extra }
}: { $start } + { $extra } = { $product }.

step_place_one = { $place ->
    [0] unidad
    [1] decena
    [2] centena
    [3] unidad de millar
    [4] decena de millar
    [5] centena de millar
    [6] unidad de millón
    [7] decena de millón
    [8] centena de millón
    [9] unidad de millar de millón
    [10] decena de millar de millón
    [11] centena de millar de millón
    [12] unidad de billón
    [13] decena de billón
    [14] centena de billón
   *[15] unidad de millar de billón
}
step_place_many = { $place ->
    [0] unidades
    [1] decenas
    [2] centenas
    [3] unidades de millar
    [4] decenas de millar
    [5] centenas de millar
    [6] unidades de millón
    [7] decenas de millón
    [8] centenas de millón
    [9] unidades de millar de millón
    [10] decenas de millar de millón
    [11] centenas de millar de millón
    [12] unidades de billón
    [13] decenas de billón
    [14] centenas de billón
   *[15] unidades de millar de billón
}
step_place_heading = { $place ->
    [0] Unidades
    [1] Decenas
    [2] Centenas
    [3] Unidades de millar
    [4] Decenas de millar
    [5] Centenas de millar
    [6] Unidades de millón
    [7] Decenas de millón
    [8] Centenas de millón
    [9] Unidades de millar de millón
    [10] Decenas de millar de millón
    [11] Centenas de millar de millón
    [12] Unidades de billón
    [13] Decenas de billón
    [14] Centenas de billón
   *[15] Unidades de millar de billón
}
step_decimal_place_one = { $place ->
    [1] décimo
    [2] centésimo
    [3] milésimo
    [4] diezmilésimo
    [5] cienmilésimo
    [6] millonésimo
   *[other] unidad del lugar decimal { $place }
}
step_decimal_place_many = { $place ->
    [1] décimos
    [2] centésimos
    [3] milésimos
    [4] diezmilésimos
    [5] cienmilésimos
    [6] millonésimos
   *[other] unidades del lugar decimal { $place }
}
step_decimal_place_heading = { $place ->
    [1] Décimos
    [2] Centésimos
    [3] Milésimos
    [4] Diezmilésimos
    [5] Cienmilésimos
    [6] Millonésimos
   *[other] Lugar decimal { $place }
}
step_set_out_decimals = Escribe { $b } debajo de { $a }, con el punto decimal alineado.
step_fill_gaps = Completa con ceros los lugares vacíos del final.
step_write_point = Luego baja el punto decimal, alineado con los de arriba.
step_unit_row = El 1 de { $small } vale { $part }, y { $big } × { $part } = { $row }.
step_set_out = Escribe { $b } debajo de { $a }, con las unidades alineadas. Empieza por la derecha.
step_no_leading_zero = No hace falta escribir un 0 a la izquierda.
step_ones_row = Multiplica por la cifra de las unidades: { $big } × { $digit } = { $row }.
step_later_row = El { $digit } de { $small } vale { $part }. Como { $big } × { $digit } = { $easier }, ya sabes que { $big } × { $part } = { $row }.
step_add_rows = Suma los productos parciales: { $equation }.
step_column = { $column }: { $sum } = { $total }.
step_column_with_carry = { $column }, con el { $carried } que llevas: { $sum } = { $total }.
step_nothing_to_add = { $column }: no hay nada que sumarle al { $digit }.
step_nothing_to_take = { $column }: no hay nada que restar, así que el { $digit } se queda igual.
step_write = Escribe { $written }.
step_write_and_carry = Escribe { $written } y lleva { $carry } a la columna de { $next }.
step_too_small = { $column }: a { $top } no le puedes quitar { $bottom }.
step_exchange_across_zero = No hay { $empty } que te presten, así que pídele a la columna de { $source }.
step_exchange = Cambia 1 { $big } por 10 { $small }. El { $had } se convierte en { $has } y el { $needs }, en { $gets }.

step_divide_by_power_of_ten = Al dividir entre { $factor }, cada cifra se mueve { $places ->
    [one] un lugar
   *[other] { $places } lugares
} a la derecha, así que { $other } se convierte en { $quotient }.
step_units_and_rest = Con { $a } formas { $units } y { $remainder ->
    [one] sobra
   *[other] sobran
} { $remainder }.
step_divide_both = Divide los dos números entre { $factor } para que sea más fácil. El resultado no cambia: { $equation }.
step_use_a_fact = { $a } equivale a { $units }, así que usa una división que ya sabes: { $equation }.
step_list_multiples = Para ayudarte, escribe primero la tabla del { $b }: { $list }.
step_next_digit = La siguiente cifra es { $part }.
step_next_digit_with_carry = El { $carried } que sobraba y el { $digit } forman { $part }.
step_carry_remainder = { $left ->
    [one] Sobra { $left }, que pasa
   *[other] Sobran { $left }, que pasan
} a la siguiente cifra.
step_last_remainder = { $left ->
    [one] Sobra
   *[other] Sobran
} { $left }.
step_nothing_to_share = No hay nada que repartir, así que a cada uno le toca 0.
step_divide_by_one = Dividir entre 1 no cambia nada, así que { $a } se queda igual.
step_divide_by_itself = Cualquier número cabe en sí mismo exactamente una vez.
step_no_whole_group = { $a } es menor que { $b }, así que no puedes formar ni un grupo de { $b }. Sobra todo.
step_fits_once = { $b } cabe una vez en { $a }. Dos veces serían { $twice }, y ya te pasas.
step_left_over = Mira cuánto sobra: { $a } − { $product } = { $remainder }.
step_left_in_part = Mira cuánto queda: { $part } − { $product } = { $left }.
step_count_in_divisor = ¿Cuántas veces cabe { $b } en { $a }? Cuenta de { $b } en { $b }: { $counts }.
step_stop_counting = Detente ahí, porque con { $next } ya te pasas.
step_groups_of = { $quotient ->
    [one] Es { $quotient } grupo
   *[other] Son { $quotient } grupos
} de { $b }: { $quotient } × { $b } = { $product }.
step_start_from_left = Empieza por la izquierda de { $a } y toma el { $part }.
step_bring_down = Baja el { $digit }.
step_bring_down_to_make = Baja el { $digit } para formar { $part }.
step_now = El { $fits }
step_fits = { $times ->
    [0] { $b } no cabe en { $part }, así que escribe 0 arriba.
   *[other] { $b } cabe { $times ->
        [1] una vez
        [2] dos veces
        [3] tres veces
        [4] cuatro veces
        [5] cinco veces
        [6] seis veces
        [7] siete veces
        [8] ocho veces
       *[9] nueve veces
    } en { $part }, porque { $times } × { $b } = { $product }. Escribe { $times } arriba.
}

step_share_the_top = Reparte { $top ->
    [one] { $top } parte
   *[other] las { $top } partes
} en { $divisor ->
    [one] { $divisor } grupo
   *[other] { $divisor } grupos iguales
}: { $top } ÷ { $divisor } = { $shared }. Las partes no cambian de tamaño, así que queda { $shared }/{ $bottom }.
step_wholes_first = Empieza con los enteros: { $equation }.
step_keep_wholes = Guarda la parte entera, { $wholes }, para después.
step_now_the_fractions = Ahora calcula { $fractions }.
step_put_together = Junta la parte entera y la fracción: { $equation }.
step_common_denominator = Busca un denominador común. Sirve el { $bottom }, porque es múltiplo de { $a_bottom } y de { $b_bottom }.
step_fraction_times_whole = Multiplica el numerador por el número entero: { $a_top } × { $b_top } = { $top }. El denominador se queda igual.
step_fraction_times_fraction = Multiplica los numeradores: { $a_top } × { $b_top } = { $top }. Multiplica los denominadores: { $a_bottom } × { $b_bottom } = { $bottom }.
step_fraction_by_whole = Para dividir una fracción entre { $b_top }, multiplica su denominador por { $b_top }: { $a_bottom } × { $b_top } = { $bottom }.
step_reciprocal = Para dividir entre una fracción, inviértela y multiplica: { $given } = { $same }.
step_one_as_fraction = Escribe 1 como fracción con denominador { $bottom }: 1 = { $top }/{ $bottom }.
step_whole_as_fraction = Escribe { $old } como fracción con denominador { $bottom }. Como { $old } × { $bottom } = { $top }, queda { $old } = { $top }/{ $bottom }.
step_equivalent_fraction = Multiplica el numerador y el denominador de { $old } por { $factor }: { $old } = { $top }/{ $bottom }.
step_zero_on_top = Si el numerador es 0, la fracción vale 0.
step_fraction_is_whole = { $top } ÷ { $bottom } = { $lowest }, así que esta fracción es un número entero.
step_reduce = Para simplificar, divide el numerador y el denominador entre { $factor }: { $top }/{ $bottom } = { $lowest }.
step_improper_fraction = Convierte { $mixed } en fracción impropia. El numerador es { $whole } × { $bottom } + { $rest } = { $top }, así que queda { $fraction }.
step_smaller_as_fraction = { $a } es menor que { $b }, así que escribe la división como fracción: { $a }/{ $b }.
step_inexact_as_fraction = { $b } no cabe exactamente en { $a }, así que escribe la división como fracción: { $a }/{ $b }.
step_add_tops = Los denominadores son iguales, así que suma los numeradores: { $sum }.
step_subtract_tops = Los denominadores son iguales, así que resta los numeradores: { $sum }.
step_that_makes = Eso da { $top }/{ $bottom }.
step_mixed_number = Con { $top }/{ $bottom } formas { $whole ->
    [one] { $whole } entero
   *[other] { $whole } enteros
} y { $rest ->
    [one] sobra
   *[other] sobran
} { $rest }/{ $bottom }, así que también puedes escribir { $fraction } como { $mixed }.

step_opposite = Un signo menos delante da el opuesto: { $before } = { $after }.
step_rewrite = Cambia esa operación por su resultado, { $value }. Ahora tienes { $expression }.
step_remember_minus = No olvides el signo menos: { $given } = { $answer }.
step_brackets_first = Primero se resuelve lo que está entre paréntesis, así que calcula { $part }.
step_products_first = Las multiplicaciones y divisiones van antes que las sumas y restas, así que calcula { $part }.
step_left_to_right = Hay que ir de izquierda a derecha, así que calcula { $part }.
step_one_negative = Solo uno de los números es negativo, así que el resultado es negativo.
step_both_negative = Los dos números son negativos, así que el resultado es positivo.
step_sizes_first = Primero calcula { $sizes }.
step_add_negative = Sumar un número negativo es lo mismo que restar: { $given } = { $same }.
step_subtract_negative = Restar un número negativo es lo mismo que sumar: { $given } = { $same }.
step_up_still_below = En la recta numérica, empieza en { $start } y muévete { $step } a la derecha. No llegas al cero.
step_up_to_zero = En la recta numérica, empieza en { $start } y muévete { $step } a la derecha.
step_up_past_zero = En la recta numérica, empieza en { $start } y muévete { $step } a la derecha. Pasas el cero y llegas a los positivos.
step_further_down = En la recta numérica, empieza en { $start } y muévete { $step } a la izquierda. Te alejas más del cero.
step_down_past_zero = { $step } es mayor que { $start }, así que terminas en los negativos.
step_distance_from_zero = Para saber a qué distancia del cero estás, calcula { $sizes }.
step_powers_first = Las potencias y raíces van antes que las demás operaciones, así que calcula { $part }.
step_share_first = Empieza con { $part }.

step_times_small_unit = Multiplicar por { $unit } es lo mismo que dividir entre { $factor }: { $equation }.
step_divide_by_small_unit = { $unit } cabe { $factor } veces en cada entero, así que multiplica por { $factor }: { $equation }.
step_without_points = Por ahora, quita { $points ->
    [one] el punto
   *[other] los puntos
} y calcula { $whole }.
step_put_point_back = Había { $count ->
    [one] { $count } cifra decimal
   *[other] { $count } cifras decimales
}, así que divide entre { $factor }: { $equation }.
step_make_divisor_whole = Es más fácil dividir entre un número entero, así que multiplica los dos números por { $factor }: { $equation }.
step_think_in_units = { $number } equivale a { $units }, así que calcula { $whole }.
step_units_as_decimal = El resultado es { $units }, es decir, { $result }.

step_decimal_as_fraction = { $number } equivale a { $units }, así que { $equation }.
step_aim_for_places = Convierte la fracción en { $units }, porque { $bottom } cabe exactamente en { $unit }.
step_fraction_as_decimal = Como decimal, { $units } se escribe { $part }, así que { $equation }.
step_aim_for_hundredths = “Por ciento” significa “de cada 100”, así que necesitas que el denominador sea 100.
step_hundredths_as_percent = Ahora el numerador te da el porcentaje: { $equation }.
step_times_hundred = Un entero es el 100%, así que multiplica por 100: { $equation }.
step_percent_as_hundredths = “Por ciento” significa “de cada 100”, así que { $equation }.
step_percent_as_decimal = “Por ciento” significa “de cada 100”, así que divide entre 100 para escribir { $percentage } como número: { $equation }.

step_of_means_times = Aquí “de” significa multiplicar: { $equation }.
step_share_into_parts = El denominador te dice que repartas { $amount } en { $bottom } partes iguales: { $equation }.
step_take_parts = El numerador te dice que tomes { $top } de esas partes: { $equation }.
step_hundred_percent = El 100% es toda la cantidad, es decir, { $amount }.
step_easy_percentage = Para calcular el { $percent }%, divide entre { $parts }: { $equation }.
step_lots_of_percentage = El { $percent }% es { $lots } veces el { $from }%: { $equation }.
step_five_percent = El 5% es la mitad del 10%: { $equation }.
step_add_percentages = El { $wanted }% es el { $tens }% más el { $ones }%: { $equation }.
step_share_is_known = Sabes que { $share } del número es { $part }.
step_down_to_one_part = Divide entre { $top } para saber cuánto es { $unit }: { $equation }.
step_up_to_the_whole = El total es { $bottom ->
    [one] { $bottom } vez
   *[other] { $bottom } veces
} { $unit }: { $equation }.

step_power_means = El exponente, { $times }, te dice cuántas veces aparece el número en la multiplicación: { $equation }.
step_negative_base = Negativo por negativo da positivo, así que fíjate en el signo en cada paso.
step_multiply = Multiplica: { $equation }.
step_multiply_again = Multiplica otra vez por { $base }: { $equation }.
step_long_power = Empieza en 1 y multiplica { $times } veces por { $base }: { $equation }.
step_power_zero = Con exponente 0, empiezas en 1 y no multiplicas ninguna vez: { $equation }.
step_power_one = Con exponente 1, el número se queda igual: { $equation }.
step_negative_power = Un exponente negativo significa dividir en vez de multiplicar: { $equation }.
step_then_divide = Ahora divide: { $equation }.
step_fractional_power = El denominador del exponente, { $degree }, indica qué raíz hay que sacar. Esa raíz es { $root }, porque { $equation }.
step_root_asks = { $degree ->
    [2] ¿Qué número multiplicado por sí mismo da { $number }?
   *[other] ¿Qué número elevado al cubo da { $number }?
}
step_root_found = Prueba con { $root }: { $equation }.

step_known_side_first = Los dos lados deben dar lo mismo, así que empieza con { $part }.
step_undo_adding = La operación inversa de la suma es la resta, así que calcula { $calculation }.
step_undo_subtracting = La operación inversa de la resta es la suma, así que calcula { $calculation }.
step_find_what_was_taken = Para saber qué número se resta, calcula { $calculation }.
step_undo_multiplying = La operación inversa de la multiplicación es la división, así que calcula { $calculation }.
step_undo_dividing = La operación inversa de la división es la multiplicación, así que calcula { $calculation }.
step_find_the_divisor = Para saber entre qué número se divide, calcula { $calculation }.
step_find_the_power = Prueba las potencias de { $base } hasta llegar a { $total }. El exponente es { $power }.
step_undo = Usa la operación inversa: calcula { $calculation }.
step_part_must_be = Entonces, { $part } tiene que ser { $value }.
step_look_at_bottoms = Mira cómo cambia el denominador: { $equation }.
step_look_at_tops = Mira cómo cambia el numerador: { $equation }.
step_same_to_top = Haz lo mismo con el numerador: { $equation }.
step_same_to_bottom = Haz lo mismo con el denominador: { $equation }.

step_already_round = { $number } no tiene nada después de esa posición, así que su valor no cambia.
step_decimal_begins = Como decimal, { $number } empieza con { $start }.
step_lies_between = { $number } está entre { $low } y { $high }. Justo en medio está { $halfway }.
step_deciding_digit = Fíjate en la columna de { $units }: ahí hay un { $digit }.
step_round_up = Con 5 o más se redondea hacia arriba, a { $result }.
step_round_down = Con menos de 5 se redondea hacia abajo, a { $result }.
step_compare_negatives = Imagina una recta numérica. Cuanto más a la derecha está un número, mayor es.
step_same_places = Escribe los números con la misma cantidad de cifras decimales: { $list }.
step_compare_from_left = Compara las cifras empezando por la izquierda.
step_first_difference = La primera diferencia está en la columna de { $units }, donde { $more } es mayor que { $less }.
step_same_tops = Los numeradores son iguales, así que mira los denominadores. Con un denominador mayor, las partes son más pequeñas y la fracción es menor.
step_match_to_compare = Es más fácil comparar partes del mismo tamaño, así que usa { $bottom } como denominador común.
step_compare_two_tops = Los denominadores son iguales, así que compara los numeradores: { $more } es mayor que { $less }.
step_compare_tops = Los denominadores son iguales, así que compara los numeradores.
step_in_order = De menor a mayor, quedan así: { $list }.

step_factors_of = Escribe los divisores de { $n }: { $list }.
step_multiples_of = Escribe los primeros múltiplos de { $n }: { $list }.
step_goes_into = { $small } es divisor de { $big }: { $equation }.
step_nothing_more_shared = Esos resultados ya no tienen ningún divisor común, aparte del 1.
step_highest_in_lists = El mayor número que está en { $count ->
    [2] las dos listas
   *[other] todas las listas
} es { $answer }.
step_lowest_in_lists = El primer número que está en { $count ->
    [2] las dos listas
   *[other] todas las listas
} es { $answer }.
