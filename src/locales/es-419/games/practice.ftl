practice_title = Práctica
practice_called = la práctica
practice_welcome = ¡Vamos a practicar! Estos ejercicios son a tu medida, y no hay límite de tiempo.
practice_rules =
    Tienes un intento por ejercicio. Si aciertas, ganas 10 puntos; si fallas, no pierdes nada.
    Si la dificultad no es fija, los ejercicios se adaptan a ti para que aciertes más o menos tres de cada cuatro.
    Si fallas una operación básica, vuelve a salir un poco después.
    Una pista te muestra cómo se hace, paso a paso. Si la usas, ese ejercicio no da puntos.
practice_option_skills = Los identificadores de las habilidades que se van a practicar. Si se omite, todas.
practice_option_length = De 1 a 50 ejercicios. Si se omite, diez.
practice_label_skills = Habilidades (si no marcas ninguna, se eligen para cada alumno)
practice_label_length = Número de ejercicios (10 si lo dejas vacío)
practice_option_tables = Solo estas tablas de multiplicar, del 2 al 12. Para incluir sus divisiones o ejercicios de hallar el número que falta, indica esas habilidades.
practice_option_difficulty = `easy`, `medium` o `hard` fija la dificultad de los ejercicios. Si se omite, se adaptan al alumno.
practice_option_year = El grado aproximado en que empieza un alumno nuevo, de 1 a 13 según la numeración de Inglaterra: 1 es preescolar; de 2 a 7, primaria; de 8 a 10, secundaria; de 11 a 13, bachillerato. Si se omite, el de su clase.
practice_label_tables = Solo estas tablas de multiplicar
practice_label_difficulty = Dificultad (si no eliges ninguna, se adapta a cada alumno)
practice_label_year = Grado en que empieza un alumno nuevo (escribe de 2 a 7 para 1.º a 6.º de primaria, y de 8 a 10 para secundaria)
practice_tables_title = { $count ->
    [one] la tabla del { $tables }
   *[other] las tablas del { $tables }
}
practice_unknown_skill = `{ $unknown }` no es una habilidad. GET /v1/skills da la lista, que incluye `add_within_10` y `times_tables`.
practice_summary = { $topic }: { $progress }
practice_topic_tables = Ejercicios de { $tables }
practice_topic_several = { $count } habilidades
practice_topic_any = Un poco de todo
