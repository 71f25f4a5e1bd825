tables_check_title = Prueba de las tablas
tables_check_called = la prueba de las tablas
tables_check_welcome = ¿Te sabes las tablas de multiplicar? Compruébalo con esta prueba rápida.
tables_check_rules =
    Hay 3 preguntas de práctica y luego 25 que sí cuentan.
    Tienes 6 segundos para cada una. Escribe tu respuesta y presiona Enter.
    Si se acaba el tiempo, lo que hayas escrito cuenta como tu respuesta.
    Después de cada pregunta hay una pausa corta o un botón Siguiente. No hay pistas.
tables_check_actions = responder, abandonar y, si hay botón Siguiente, pasar a la siguiente pregunta
tables_check_option_next_button = `true` pone un botón Siguiente en lugar de la pausa de tres segundos entre preguntas.
tables_check_label_next_button = Dar a los alumnos un botón Siguiente en lugar de la pausa de tres segundos
feedback_out_of_time = Se acabó el tiempo. La respuesta es { $answer }.
feedback_too_late = Tu respuesta llegó tarde y no cuenta. El resultado es { $answer }.
