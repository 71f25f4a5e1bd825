ask_missing = Busca el número que falta en { $problem }
ask_remainder = Escribe también el resto.
task_round_to_whole = { $given } redondeado a las unidades
task_round_to_places = { $given } redondeado a { $places ->
    [1] las décimas
    [2] las centésimas
    [3] las milésimas
   *[other] { $places } decimales
}
task_as_simplest = { $given } como fracción irreducible
task_pick = el { $end } de los números { $given }
