### Each `task_` message could follow "¿Cuánto es".

ask_value = ¿Cuánto es { $problem }?
ask_percentage = ¿Cuánto es el { $problem }?
ask_common = ¿Cuál es { $problem }?
ask_missing = Encuentra el número que falta: { $problem }
ask_pick = ¿Cuál es { $end }: { $choices }?
ask_remainder = Escribe también el residuo.
task_round = { $given } redondeado { $unit ->
    [10] a las decenas
    [100] a las centenas
    [1000] a las unidades de millar
    [10000] a las decenas de millar
    [100000] a las centenas de millar
    [1000000] a las unidades de millón
   *[other] al múltiplo de { $unit } más cercano
}
task_round_to_whole = { $given } redondeado al entero más cercano
task_round_to_places = { $given } redondeado a { $places ->
    [one] { $places } decimal
   *[other] { $places } decimales
}
task_as_fraction = { $given } como fracción
task_as_improper = { $given } como fracción impropia
task_as_simplest = { $given } en su mínima expresión
task_as_mixed = { $given } como número mixto
task_as_decimal = { $given } como decimal
task_as_percent = { $given } como porcentaje
task_pick = el { $end } entre { $given }
task_greatest = { $count ->
   *[other] mayor
}
task_least = { $count ->
   *[other] menor
}
task_common_factor = el máximo común divisor de { $given }
task_common_multiple = el mínimo común múltiplo de { $given }
