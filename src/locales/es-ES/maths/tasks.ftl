ask_missing = Busca el número que falta en { $problem }
ask_remainder = Escribe también el resto.
task_round_to_whole = { $given } redondeado a las unidades
task_as_simplest = { $given } como fracción irreducible
