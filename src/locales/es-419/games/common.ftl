list_comma = { $earlier }, { $next }
list_decimals = { $earlier }, { $next }
list_and = { $earlier } y { $last }
list_or = { $earlier } { $last ->
    [8] u
    [11] u
   *[other] o
} { $last }
name_blank = No puede quedar en blanco.
name_too_long = Puede tener { $most } caracteres como máximo.
name_has_controls = No puede tener caracteres de control.
initials_not_three = Escribe exactamente tres letras, como ABC.
out_of_range = `{ $field }` debe estar entre { $low } y { $high }.
field_required = Falta `{ $field }`.
refused_age = Lo sentimos, este concurso es para quienes tienen de 8 a 13 años. ¡El entrenamiento y la práctica son para todas las edades!
refused_stale_question = Esa pregunta ya tiene respuesta o ya se cerró. Pasa a la pregunta actual.
refused_cell_locked = Esa casilla ya está bien y no se puede cambiar. Elige otra.
refused_game_over = Esta partida ya terminó. Empieza otra.
refused_quit = El concurso no se puede abandonar. Si sales, te esperará hasta que vuelvas.
refused_action = Este juego no permite esa acción. Permite { $actions }.
refused_turn_limit = Esta partida ya llegó a sus { $turns } turnos. Abandónala y empieza otra.
refused_between_questions = La siguiente pregunta todavía no aparece. Espérala, o pídela si tienes el botón Siguiente.
questions_done = { $done } de { $all } contestadas
