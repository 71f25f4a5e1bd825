tables_check_rules =
    Hay 3 preguntas de práctica y luego 25 que sí cuentan.
    Tienes 6 segundos para cada una. Escribe tu respuesta y pulsa Intro.
    Si se acaba el tiempo, lo que hayas escrito cuenta como tu respuesta.
    Después de cada pregunta hay una pausa corta o un botón Siguiente. No hay pistas.
feedback_out_of_time = Se ha acabado el tiempo. La respuesta es { $answer }.
feedback_too_late = Tu respuesta ha llegado tarde y no cuenta. El resultado es { $answer }.
