quiz_round = Ronda
quiz_round_value = { $round }: { $name }
quiz_question = Pregunta
quiz_chances = Oportunidades
quiz_tried = { $letter } { $value }: ya la probaste

answer_last = Pregunta { $number }: { $question } ·
answer_put = Respondiste { $answer }.
answer_put_late = Respondiste { $answer }, pero nos llegó cuando ya se había acabado el tiempo.
answer_no_time = Se acabó el tiempo.

keypad = Teclado
keypad_delete = Borrar
keypad_minus = Menos
keypad_point = Punto decimal
keypad_fraction = Raya de fracción
keypad_remainder = Residuo
keypad_remainder_sign = r
keypad_percent = Por ciento
keypad_space = espacio

typed_player = Iniciales
typed_problem = Ejercicio
typed_worth = Vale
typed_answer = Tu respuesta
typed_answer_remainder = Tu respuesta (ejemplo: 1 residuo 2)
typed_answer_fraction = Tu respuesta (ejemplo: 4 o 3/2)
typed_answer_mixed = Tu respuesta (ejemplo: 1 2/3)
typed_answer_percent = Tu respuesta (ejemplo: 5%)
typed_submit = Comprobar
typed_next = Siguiente
typed_solution = Así se hace
typed_hint_heading = Paso a paso
typed_next_step = Siguiente paso
typed_restart = Nueva partida
typed_save = Guardar y salir

fraction = { $top } sobre { $bottom }

check_practice = Pregunta de práctica { $number }. Esta no cuenta.
check_place = Pregunta { $number } de { $total }
check_get_ready = Prepárate…
check_starting = Ahora empieza la prueba de verdad…
check_sending = Enviando tu respuesta… La conexión está lenta.
check_enter = Enter
