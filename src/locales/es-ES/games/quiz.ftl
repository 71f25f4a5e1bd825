quiz_rules =
    El concurso es para quienes tienen de 8 a 13 años.
    Hay tres rondas: Sumas, Restas y Divisiones.
    Elige A o B. Si aciertas, ganas 10 puntos.
    Si fallas, pierdes 5 puntos y una de tus 4 oportunidades. Luego repites la misma pregunta.
    Acierta las diez para ganar. Si te quedas sin oportunidades, la partida termina.
    No puedes abandonar, pero sí parar y volver después.
feedback_quiz_won = ¡Correcto! ¡Has ganado el concurso!
