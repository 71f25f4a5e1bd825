step_answer_with_remainder = { $remainder ->
    [0] Entonces, { $problem } es { $quotient } y no sobra nada.
   *[other] Entonces, { $problem } es { $quotient } con resto { $remainder }.
}
step_answer_missing = Entonces, el número que falta es { $answer }. Comprueba que { $check }.
step_one_digit_changes = Solo cambian las { $units }: { $equation }.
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
step_set_out_decimals = Escribe { $b } debajo de { $a }, con las comas alineadas.
step_write_point = Luego pon la coma debajo de las otras comas.
step_column_with_carry = { $column }, con la llevada de { $carried }: { $sum } = { $total }.
step_write_and_carry = Escribe { $written } y te llevas { $carry } a las { $next }.
step_exchange_across_zero = No hay { $empty } que descomponer, así que ve a las { $source }.
step_divide_both = Divide los dos números entre { $factor } para que sea más fácil. El resultado no cambia, así que { $equation }.
step_use_a_fact = { $a } equivale a { $units }, y ya sabes que { $equation }.
step_stop_counting = Para ahí, porque con { $next } ya te pasas.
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
step_reciprocal = Para dividir entre una fracción, dale la vuelta y multiplica. Así, { $given } = { $same }.
step_remember_minus = No olvides el signo menos. Queda { $given } = { $answer }.
step_divide_by_small_unit = { $unit } cabe { $factor } veces en cada entero, así que multiplica por { $factor }, y queda { $equation }.
step_without_points = Por ahora, quita { $points ->
    [one] la coma
   *[other] las comas
} y calcula { $whole }.
step_put_point_back = Había { $count ->
    [one] { $count } cifra decimal
   *[other] { $count } cifras decimales
}, así que divide entre { $factor }, y queda { $equation }.
step_make_divisor_whole = Es más fácil dividir entre un número entero, así que multiplica los dos números por { $factor }, y queda { $equation }.
step_aim_for_hundredths = «Por ciento» significa «de cada 100», así que necesitas que el denominador sea 100.
step_percent_as_hundredths = «Por ciento» significa «de cada 100», así que { $equation }.
step_percent_as_decimal = «Por ciento» significa «de cada 100», así que divide entre 100 para escribir { $percentage } como número, y queda { $equation }.
step_of_means_times = Aquí «de» significa multiplicar: { $equation }.
step_share_into_parts = El denominador te dice que repartas { $amount } en { $bottom } partes iguales, así que { $equation }.
step_easy_percentage = Para calcular el { $percent }%, divide entre { $parts }, y queda { $equation }.
step_five_percent = El 5% es la mitad del 10%, así que { $equation }.
step_down_to_one_part = Divide entre { $top } para saber cuánto es { $unit }, y queda { $equation }.
step_then_divide = Ahora divide, y queda { $equation }.
step_look_at_bottoms = Mira cómo cambia el denominador. Verás que { $equation }.
step_look_at_tops = Mira cómo cambia el numerador. Verás que { $equation }.
step_same_to_top = Haz lo mismo con el numerador, y queda { $equation }.
step_same_to_bottom = Haz lo mismo con el denominador, y queda { $equation }.
step_deciding_digit = La cifra que decide es la de las { $units }, y es un { $digit }.
step_first_difference = La primera diferencia está en las { $units }, donde { $more } es mayor que { $less }.
step_goes_into = { $small } cabe exactamente en { $big }, porque { $equation }.
