drill_title = Entrenamiento
drill_called = el entrenamiento
drill_welcome = ¡Vamos a entrenar! Elige un nivel y descubre hasta dónde llegas en diez ejercicios.
drill_rules =
    Hay diez ejercicios y tienes un intento para cada uno.
    Con cada acierto, el siguiente ejercicio es un poco más difícil y vale un punto más.
    Si fallas, pierdes la mitad de los puntos del ejercicio y ves cómo se hace.
    Si hay residuo, responde así: 1 residuo 2, o 1 r 2. Las fracciones se escriben así: 3/2 o 1 1/2.
    Una pista te muestra cómo se hace, paso a paso. Si la usas, ese ejercicio no da ni quita puntos.
    Cada respuesta se guarda, así que puedes parar y volver después. Si abandonas, la serie termina y conservas sus puntos.
drill_level_1 = Fácil
drill_level_1_description = Suma y resta números del 1 al 9.
drill_level_2 = Moderado
drill_level_2_description = Multiplica números del 1 al 9.
drill_level_3 = Intermedio
drill_level_3_description = Divide números del 1 al 9, con residuo.
drill_level_4 = Difícil
drill_level_4_description = Las cuatro operaciones, con números negativos y fracciones.
drill_level_5 = Imposible
drill_level_5_description = Las cuatro operaciones, con un máximo de cuatro números de hasta tres cifras, positivos o negativos.
drill_option_initials = Tres letras.
drill_option_level = De 1 a 5.
drill_label_level = Nivel
drill_score = Puntuación de esta serie
drill_total = Total de todos los entrenamientos
drill_summary = Nivel { $level }: { $progress }
