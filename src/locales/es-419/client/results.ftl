results_pupil = Alumno
gradebook_heading = Libro de calificaciones
gradebook_key = Las calificaciones van de 0 a 100. “Jugando” es un intento en curso. “Fuera de plazo” significa que no se terminó antes de la fecha límite, y solo cuentan las respuestas dadas a tiempo. Elige un nombre, un título o una calificación para ver más.
gradebook_download = Descargar para Excel
gradebook_file = calificaciones.csv

stuck_heading = Quién necesita ayuda
stuck_why = Por qué y qué hacer
stuck_last_tried = Último intento: { $day }
stuck_already_set = Ya asignada: { $title }
stuck_set = Asignar práctica
stuck_set_for = Asignar práctica a { $name }: { $skill }
stuck_nobody = Nadie, según sus últimas respuestas.

mistakes_heading = Errores más comunes
mistakes_more = Más errores
mistakes_title =
    { $count ->
        [one] { $name }: una vez
       *[other] { $name }: { $count } veces
    }
mistakes_told = A los alumnos se les dice: “{ $text }”
mistakes_example_text = { $name } respondió { $answer } en { $expression }, que da { $right_answer }.
mistakes_made_by = Quiénes:
mistakes_maker = { $name } ×{ $count }
mistakes_name =
    { $code ->
        [off_by_one] Uno de más o de menos
        [lost_carry] Olvida lo que lleva
        [carry_written_down] Escribe lo que debía llevar
        [smaller_from_larger] Resta la cifra menor de la mayor
        [exchange_not_taken_off] No descuenta lo que pidió prestado
        [exchange_across_zero] Error al pedir prestado a un cero
        [misaligned_columns] Columnas mal alineadas
        [digits_reversed] Cifras invertidas
        [wrong_operation] Operación equivocada
        [neighbouring_fact] Da el resultado anterior o siguiente de la tabla
        [times_zero] Error al multiplicar por cero
        [missing_placeholder_zero] Falta el cero al multiplicar por las decenas
        [missing_quotient_zero] Falta un cero en el cociente
        [remainder_ignored] Olvida el residuo
        [remainder_swapped] Intercambia cociente y residuo
        [remainder_too_big] Residuo demasiado grande
        [division_reversed] Divide al revés
        [wrong_sign] Signo equivocado
        [double_negative] Error al restar un negativo
        [signs_ignored] Ignora los signos
        [left_to_right] Opera de izquierda a derecha, sin jerarquía
        [brackets_ignored] Ignora los paréntesis
        [added_denominators] Suma los denominadores
        [numerators_not_scaled] No ajusta los numeradores
        [divisor_not_flipped] No invierte el divisor
        [zeros_miscounted] Cuenta mal los ceros
        [carry_added_first] Suma lo que lleva antes de multiplicar
        [parts_not_all_multiplied] Faltan productos parciales
        [remainder_not_carried] No pasa el residuo a la cifra siguiente
        [remainder_as_decimal] Escribe el residuo como decimal
        [decimals_lined_up_right] Alinea los decimales a la derecha
        [decimal_parts_apart] Opera enteros y decimales por separado
        [point_ignored] Ignora el punto decimal
        [point_misplaced] Punto decimal mal colocado
        [zero_added] Solo agrega ceros
        [digits_moved_wrong_way] Mueve las cifras al lado contrario
        [wrong_power_of_ten] Potencia de diez equivocada
        [zero_after_point] Sobra o falta un cero después del punto
        [decimal_part_dropped] Omite la parte decimal
        [numbers_joined] Escribe los números juntos
        [longer_is_larger] Cree que el decimal más largo es mayor
        [shorter_is_larger] Cree que el decimal más corto es mayor
        [top_and_bottom_multiplied] Multiplica numerador y denominador
        [top_and_bottom_divided] Divide numerador y denominador
        [only_bottom_multiplied] Multiplica solo el denominador
        [share_made_larger] Agranda la fracción al repartirla
        [first_fraction_flipped] Invierte la primera fracción
        [flipped_when_multiplying] Invierte al multiplicar
        [added_when_multiplying] Suma en vez de multiplicar
        [bottom_kept] Deja igual el denominador
        [tops_multiplied] Multiplica los numeradores
        [bottoms_multiplied] Multiplica los denominadores
        [whole_used_as_top] Usa el entero como numerador
        [wholes_and_parts_apart] Opera enteros y fracciones por separado
        [wholes_miscounted] Convierte mal los enteros
        [bottom_changed] Cambia el denominador
        [one_part_only] Calcula solo una parte
        [share_upside_down] Aplica la fracción al revés
        [bottom_taken_away] Resta el denominador
        [other_part_found] Calcula la otra parte
        [equivalent_by_adding] Busca equivalentes sumando
        [one_half_changed] Cambia solo un término de la fracción
        [larger_bottom_is_larger] Cree que a mayor denominador, mayor fracción
        [tops_compared_alone] Compara solo los numeradores
        [fraction_digits_copied] Copia las cifras de la fracción
        [digits_as_bottom] Usa las cifras como denominador
        [divided_by_percentage] Divide entre el porcentaje
        [percentage_as_amount] Toma el porcentaje como cantidad
        [percentage_place_out] Error de valor posicional en el porcentaje
        [base_times_exponent] Multiplica base por exponente
        [base_plus_exponent] Suma base y exponente
        [base_and_exponent_swapped] Intercambia base y exponente
        [factors_miscounted] Cuenta mal los factores
        [negative_base] Error con la base negativa
        [negative_power] Error con el exponente negativo
        [power_of_zero] Error con el exponente cero
        [power_of_one_part] Eleva solo un término de la fracción
        [power_shared_out] Aplica la potencia o la raíz a cada término
        [root_as_division] Toma la raíz como división
        [power_and_root_swapped] Confunde potencia y raíz
        [sums_first] Hace primero las sumas y restas
        [multiplied_before_dividing] Multiplica antes de dividir
        [added_before_subtracting] Suma antes de restar
        [right_to_left] Opera de derecha a izquierda
        [power_taken_last] Deja la potencia para el final
        [stopped_early] Se detiene antes de terminar
        [operation_not_undone] No usa la operación inversa
        [equals_as_answer] Lee el signo igual como “el resultado es”
        [rounded_wrong_way] Redondea hacia el lado contrario
        [rounded_to_wrong_place] Redondea a otra posición
        [rounded_twice] Redondea dos veces
        [later_digits_kept] Conserva las cifras siguientes
        [rounded_digit_lowered] Le resta 1 a la cifra al redondear
        [factor_and_multiple_swapped] Confunde divisor y múltiplo
        [factor_not_highest] Divisor común, pero no el máximo
        [multiple_not_lowest] Múltiplo común, pero no el mínimo
       *[other] { $code }
    }
