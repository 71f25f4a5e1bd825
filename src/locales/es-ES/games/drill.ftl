drill_rules =
    Hay diez ejercicios y tienes un intento para cada uno.
    Con cada acierto, el siguiente ejercicio es un poco más difícil y vale un punto más.
    Si fallas, pierdes la mitad de los puntos del ejercicio y ves cómo se hace.
    Si hay resto, responde así: 1 resto 2, o 1 r 2. Las fracciones se escriben así: 3/2 o 1 1/2.
    Una pista te muestra cómo se hace, paso a paso. Si la usas, ese ejercicio no da ni quita puntos.
    Cada respuesta se guarda, así que puedes parar y volver después. Si abandonas, la serie termina y conservas sus puntos.
drill_level_3_description = Divide números del 1 al 9, con resto.
drill_summary = Nivel { $level } ({ $progress })
