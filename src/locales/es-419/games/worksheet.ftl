worksheet_title = Hoja de ejercicios
worksheet_called = la hoja de ejercicios
worksheet_welcome = Estas preguntas las preparó tu maestro. Hazlas con calma: no hay límite de tiempo.
worksheet_rules =
    Tienes un intento por pregunta. Si aciertas, ganas 10 puntos; si fallas, no pierdes nada.
    Escribe solo el número, sin unidades.
    Una pista te muestra cómo se hace, paso a paso. Si la usas, esa pregunta no da puntos.
    En los problemas con enunciado, tú decides qué operación hacer.
worksheet_option_questions = De 1 a 100 preguntas, cada una con una `expression` y, si quieres, un `prompt` con su enunciado.
worksheet_option_text = En lugar de `questions`: una pregunta por línea, con el enunciado, si lo hay, antes de una `|`.
worksheet_option_set = En lugar de `questions`: el identificador de una de tus hojas guardadas.
worksheet_label_text = Preguntas, una por línea, como 15% de 40. Para plantear un problema, escribe: enunciado | operación
worksheet_label_set = O usa una de tus hojas guardadas
worksheet_sample = { $prompt } (Respuesta: { $answer })
worksheet_empty = Una hoja de ejercicios necesita al menos una pregunta.
worksheet_one_source = Da las preguntas de una sola forma: como lista, como líneas de texto o como hoja guardada.
worksheet_too_long = Hay { $count } preguntas, y en una hoja de ejercicios caben { $most } como máximo. Divídela en dos.
worksheet_bad_line = Línea { $number } (“{ $quoted }”): { $why }
worksheet_bad_question = Pregunta { $number } (“{ $quoted }”): { $why }
worksheet_more_faults = { $more ->
    [one] Hay { $more } más que tampoco se puede leer.
   *[other] Hay { $more } más que tampoco se pueden leer.
}
worksheet_wording_too_long = El enunciado tiene más de { $most } caracteres.
worksheet_only_a_number = No hay nada que calcular. Escribe una operación o quita la línea.
worksheet_needs_calculation = Esto no es una operación. Para plantear un problema, escribe el enunciado, una | y la operación. Por ejemplo: Reparte 12 lápices entre 3 niños. ¿Cuántos le tocan a cada uno? | 12 ÷ 3
worksheet_dash = El guion podría ser una viñeta o un signo menos. Quítalo o escríbelo pegado a su número.
worksheet_answer_differs = La respuesta indicada es { $given }, pero el resultado es { $answer }.
worksheet_odd_cell = No sabemos qué es “{ $cell }”. Si hay enunciado, ponlo antes de la operación; si hay respuesta, escribe solo el número.
worksheet_two_on_a_line = Pon una sola pregunta en cada línea.
worksheet_remainder_alone = Escribe la división y no su resultado, como en 17 ÷ 5 con residuo.
worksheet_units = Las operaciones y las respuestas van sin unidades. Ponlas en el enunciado, antes de una |.
worksheet_raised_point = El punto a media altura podría ser un punto decimal o un signo de multiplicar. Usa un punto normal o ×.
worksheet_marks = El número entre paréntesis podría ser lo que vale la pregunta o un factor. Quítalo o ponle × delante.
worksheet_spaced_slash = Una / con espacios a los lados indica división. Escribe cada fracción sin espacios, como en 1/2 ÷ 1/4.
worksheet_colon = No se pueden calificar razones ni horas. Si los dos puntos indican una división, usa ÷.
worksheet_commas = Estas líneas parecen celdas separadas por comas, pero las comas también podrían ser decimales. Copia las celdas directamente de la hoja de cálculo.
worksheet_bare_numbering = Estas líneas empiezan con 1, 2, etc., que podrían ser su numeración o parte de cada operación. Numéralas con un punto, así: 1. 120 + 35
worksheet_answer_not_a_number = Solo se pueden calificar respuestas de un solo número.
worksheet_marks_column = Una columna de puntos se confundiría con las respuestas. Quítala: todas las preguntas valen lo mismo.
worksheet_what_of_remainder = Esta división tiene residuo. Si la respuesta es un número entero, escribe solo ese número después de la |, así: ¿Cuántos autos se necesitan? | 8. Si no, agrega “con residuo” o “como decimal”, o pide redondear, como en “redondea 1/3 a 2 decimales”.
