sequence_actions = responder, pedir pistas y abandonar
feedback_right = ¡Correcto!
feedback_wrong = Esta vez no. La respuesta es { $answer }.
feedback_choose_operation = Quizá usaste otra operación. Vuelve a leer y decide si hay que sumar, restar, multiplicar o dividir.
hint_read_again = Vuelve a leer la pregunta despacio. ¿Qué datos tienes y qué te piden? Un dibujo puede ayudarte a elegir la operación.
