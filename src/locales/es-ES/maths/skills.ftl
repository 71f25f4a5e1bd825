skill_remainders = Divisiones con resto
skill_order_of_operations = Operaciones combinadas
skill_scale_by_ten = Multiplicar y dividir con 10, 100 y 1000
skill_scale_decimals = Decimales por y entre 10, 100 y 1000
skill_order_with_powers = Operaciones combinadas con potencias
strand_powers = Divisores, potencias y operaciones combinadas
