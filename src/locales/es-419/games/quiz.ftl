quiz_title = Concurso
quiz_called = el concurso
quiz_welcome = ¡Empieza el concurso! Son diez preguntas, con dos opciones cada una. ¡Elige la correcta!
quiz_rules =
    El concurso es para quienes tienen de 8 a 13 años.
    Hay tres rondas: Sumas, Restas y Divisiones.
    Elige A o B. Si aciertas, ganas 10 puntos.
    Si fallas, pierdes 5 puntos y una de tus 4 oportunidades. Luego intentas otra vez la misma pregunta.
    Acierta las diez para ganar. Si te quedas sin oportunidades, la partida termina.
    No puedes abandonar, pero sí parar y volver después.
quiz_round_1 = Sumas
quiz_round_1_description = Preguntas 1 a 4: suma un número de hasta 9 a otro de hasta 25.
quiz_round_2 = Restas
quiz_round_2_description = Preguntas 5 a 8: resta un número de hasta 9 a otro mayor, de hasta 25.
quiz_round_3 = Divisiones
quiz_round_3_description = Preguntas 9 y 10: divide un número de hasta 25 sin que sobre nada.
quiz_option_name = Cómo llamar a quien juega.
quiz_option_age = De 8 a 13.
quiz_actions = solo responder
quiz_type_a_letter = Escribe la letra de tu respuesta: A o B.
quiz_prompt = ¡Hola, { $name }! Ronda { $round } ({ $round_name }), nivel { $number }. ¿Cuánto es { $problem }?
feedback_quiz_right = ¡Correcto! ¡Muy bien!
feedback_quiz_won = ¡Correcto! ¡Ganaste el concurso!
feedback_quiz_wrong = Esta vez no.
feedback_quiz_try_again = Inténtalo de nuevo.
feedback_quiz_lost = Era tu última oportunidad. ¡Buen intento!
