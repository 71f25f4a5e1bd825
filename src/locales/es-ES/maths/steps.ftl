step_answer = Por tanto, { $problem } = { $answer }.
step_answer_with_remainder = { $remainder ->
    [0] Por tanto, { $problem } = { $quotient }. Es una división exacta, porque el resto es 0.
   *[other] Por tanto, { $problem } da { $quotient } de cociente y { $remainder } de resto.
}
step_answer_is = Por tanto, { $problem } es { $answer }.
step_answer_missing = Por tanto, el número que falta es { $answer }. Comprueba que { $check }.
step_one_digit_changes = Solo cambian las { $units }: { $equation }.
step_added_too_many = Como has sumado { $extra } de más, ahora hay que restar { $extra }. Queda { $equation }.
step_took_too_many = Como has restado { $extra } de más, ahora hay que sumar { $extra }. Queda { $equation }.
step_close_together = Los números están muy cerca, así que cuenta desde { $b } hacia delante: { $counts }. { $steps ->
    [one] Es { $steps } paso.
   *[other] Son { $steps } pasos.
}
step_start_without_zeros = { $splits }, así que empieza por { $easier }.
step_scale_up = Ahora multiplica por { $factor }, y queda { $equation }.
step_scale_up_twice = Ahora multiplica por { $first } y por { $second }, es decir, por { $factor }. Queda { $equation }.
step_jump_to_ten = Primero salta hasta { $ten } para completar la decena: { $big } + { $to_ten } = { $ten }.
step_jump_back_to_ten = Primero retrocede hasta { $ten }, la decena anterior: { $a } − { $to_ten } = { $ten }.
step_times_one = Al multiplicar { $big } por 1, el número se queda igual.
step_count_in_lots = { $a } × { $b } es { $groups } veces { $size }. Cuenta de { $size } en { $size }, así: { $counts }.
step_easier_fact = Necesitas { $groups } veces { $size }. Empieza por una multiplicación más fácil: { $easy } × { $size } = { $start }.
step_count_up = Desde { $b }, cuenta hasta { $a } de uno en uno: { $counts }. { $steps ->
    [one] Es { $steps } paso.
   *[other] Son { $steps } pasos.
}
step_times_power_of_ten = Al multiplicar por { $factor }, cada cifra vale { $factor } veces más y pasa { $places ->
    [one] un lugar
   *[other] { $places } lugares
} a la izquierda. Así, { $other } se convierte en { $product }.
step_add_more_lots = { $more ->
    [one] Suma { $size } una vez más
   *[other] Suma { $extra }, que son { $more } veces { $size }, a lo que tenías
}: { $start } + { $extra } = { $product }.
step_decimal_place_one = { $place ->
    [1] décima
    [2] centésima
    [3] milésima
    [4] diezmilésima
    [5] cienmilésima
    [6] millonésima
   *[other] unidad del lugar decimal { $place }
}
step_decimal_place_many = { $place ->
    [1] décimas
    [2] centésimas
    [3] milésimas
    [4] diezmilésimas
    [5] cienmilésimas
    [6] millonésimas
   *[other] unidades del lugar decimal { $place }
}
step_decimal_place_heading = { $place ->
    [1] Décimas
    [2] Centésimas
    [3] Milésimas
    [4] Diezmilésimas
    [5] Cienmilésimas
    [6] Millonésimas
   *[other] Lugar decimal { $place }
}
step_set_out_decimals = Coloca { $b } debajo de { $a }, con las comas en la misma columna.
step_fill_gaps = Completa con ceros las cifras decimales que falten.
step_write_point = Luego pon la coma debajo de las otras.
step_set_out = Coloca { $b } debajo de { $a }, con las unidades en la misma columna. Empieza por la derecha.
step_column_with_carry = { $column }, con { $carried ->
    [one] el { $carried } que te llevabas
   *[other] los { $carried } que te llevabas
}: { $sum } = { $total }.
step_write_and_carry = Escribe { $written } y llévate { $carry } a las { $next }.
step_exchange_across_zero = No hay { $empty }, así que pide a las { $source }.
step_divide_by_power_of_ten = Al dividir entre { $factor }, cada cifra vale { $factor } veces menos y pasa { $places ->
    [one] un lugar
   *[other] { $places } lugares
} a la derecha. Así, { $other } se convierte en { $quotient }.
step_divide_both = Divide el dividendo y el divisor entre { $factor } para que sea más fácil. El cociente no cambia, así que { $equation }.
step_use_a_fact = { $a } equivale a { $units }, y ya sabes que { $equation }.
step_list_multiples = Para ayudarte, escribe la tabla del { $b }, que empieza así: { $list }.
step_next_digit = Baja la cifra siguiente, el { $part }.
step_next_digit_with_carry = Baja el { $digit } y ponlo junto al { $carried } para formar { $part }.
step_carry_remainder = { $left ->
    [one] Sobra
   *[other] Sobran
} { $left }.
step_count_in_divisor = ¿Cuántas veces cabe { $b } en { $a }? Cuenta de { $b } en { $b }, así: { $counts }.
step_stop_counting = Para ahí, porque con { $next } ya te pasas.
step_groups_of = { $quotient ->
    [one] Es { $quotient } grupo
   *[other] Son { $quotient } grupos
} de { $b }, porque { $quotient } × { $b } = { $product }.
step_fits = { $times ->
    [0] { $b } no cabe en { $part }, así que escribe 0 en el cociente.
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
    } en { $part }, porque { $times } × { $b } = { $product }. Escribe { $times } en el cociente.
}
step_share_the_top = Reparte { $top ->
    [one] { $top } parte
   *[other] las { $top } partes
} en { $divisor ->
    [one] { $divisor } grupo
   *[other] { $divisor } grupos iguales
}. Como { $top } : { $divisor } = { $shared } y las partes no cambian de tamaño, queda { $shared }/{ $bottom }.
step_wholes_first = Empieza por las partes enteras: { $equation }.
step_common_denominator = Reduce a común denominador. Sirve el { $bottom }, porque es múltiplo de { $a_bottom } y de { $b_bottom }.
step_fraction_by_whole = Para dividir una fracción entre { $b_top }, multiplica el denominador por ese número: { $a_bottom } × { $b_top } = { $bottom }.
step_reciprocal = Dividir entre una fracción es multiplicar por su inversa, así que dale la vuelta. Queda { $given } = { $same }.
step_one_as_fraction = Escribe la unidad como fracción de denominador { $bottom }. Queda 1 = { $top }/{ $bottom }.
step_equivalent_fraction = Multiplica el numerador y el denominador de { $old } por { $factor }. Queda { $old } = { $top }/{ $bottom }.
step_reduce = Para simplificar, divide el numerador y el denominador entre { $factor }. Queda { $top }/{ $bottom } = { $lowest }.
step_mixed_number = Con { $top }/{ $bottom } formas { $whole ->
    [one] { $whole } unidad
   *[other] { $whole } unidades
} y { $rest ->
    [one] sobra
   *[other] sobran
} { $rest }/{ $bottom }, así que también puedes escribir { $fraction } como { $mixed }.
step_opposite = Un signo menos delante da el opuesto, así que { $before } = { $after }.
step_rewrite = Cambia esa operación por su resultado, que es { $value }. Ahora tienes { $expression }.
step_remember_minus = No olvides el signo menos. Queda { $given } = { $answer }.
step_share_first = Empieza por { $part }.
step_times_small_unit = Multiplicar por { $unit } es lo mismo que dividir entre { $factor }, así que { $equation }.
step_divide_by_small_unit = { $unit } cabe { $factor } veces en cada unidad, así que multiplica por { $factor }. Queda { $equation }.
step_without_points = Por ahora, quita { $points ->
    [one] la coma
   *[other] las comas
} y calcula { $whole }.
step_put_point_back = Había { $count ->
    [one] { $count } cifra decimal
   *[other] { $count } cifras decimales
}, así que divide entre { $factor }. Queda { $equation }.
step_make_divisor_whole = Para quitar la coma del divisor, multiplica el dividendo y el divisor por { $factor }. Queda { $equation }.
step_aim_for_places = Pasa la fracción a { $units }, porque { $bottom } es divisor de { $unit }.
step_times_hundred = La unidad es el 100%, así que multiplica por 100. Queda { $equation }.
step_percent_as_decimal = “Por ciento” significa “de cada 100”, así que divide entre 100 para escribir { $percentage } como número. Queda { $equation }.
step_share_into_parts = El denominador te dice que repartas { $amount } en { $bottom } partes iguales, así que { $equation }.
step_easy_percentage = Para calcular el { $percent }%, divide entre { $parts }, y queda { $equation }.
step_lots_of_percentage = El { $percent }% es { $lots } veces el { $from }%, es decir, { $equation }.
step_five_percent = El 5% es la mitad del 10%, así que { $equation }.
step_add_percentages = El { $wanted }% es el { $tens }% más el { $ones }%, es decir, { $equation }.
step_share_is_known = Conoces una parte del número ({ $share }), que vale { $part }.
step_down_to_one_part = Divide entre { $top } para hallar una parte más pequeña ({ $unit }). Queda { $equation }.
step_up_to_the_whole = El total es { $bottom ->
    [one] { $bottom } vez
   *[other] { $bottom } veces
} esa parte ({ $unit }), es decir, { $equation }.
step_power_means = El exponente, { $times }, indica cuántas veces se repite la base como factor: { $equation }.
step_negative_base = Menos por menos es más, así que fíjate en el signo en cada paso.
step_multiply_again = Multiplica otra vez por { $base }, y queda { $equation }.
step_long_power = Empieza en 1 y multiplica { $times } veces por { $base }. Queda { $equation }.
step_negative_power = Un exponente negativo significa dividir en vez de multiplicar, así que { $equation }.
step_then_divide = Ahora divide, y queda { $equation }.
step_root_asks = { $degree ->
    [2] ¿Qué número elevado al cuadrado da { $number }?
   *[other] ¿Qué número elevado al cubo da { $number }?
}
step_root_found = Prueba con { $root }. Verás que { $equation }.
step_known_side_first = Los dos lados deben dar lo mismo, así que empieza por { $part }.
step_part_must_be = Por tanto, { $part } tiene que ser { $value }.
step_look_at_bottoms = Mira cómo cambia el denominador. Verás que { $equation }.
step_look_at_tops = Mira cómo cambia el numerador. Verás que { $equation }.
step_same_to_top = Haz lo mismo con el numerador, y queda { $equation }.
step_same_to_bottom = Haz lo mismo con el denominador, y queda { $equation }.
step_decimal_begins = Como decimal, { $number } empieza por { $start }.
step_deciding_digit = Fíjate en la cifra de las { $units }, que es un { $digit }.
step_same_places = Añade ceros para que tengan el mismo número de cifras decimales: { $list }.
step_first_difference = La primera diferencia está en las { $units }, donde { $more } es mayor que { $less }.
step_factors_of = Los divisores de { $n } son { $list }.
step_multiples_of = Empieza a escribir los múltiplos de { $n }, así: { $list }.
step_goes_into = { $small } es divisor de { $big }, porque { $equation }.
