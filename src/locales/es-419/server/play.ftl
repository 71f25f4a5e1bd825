too_many_open = Tienes { $most } partidas abiertas. Primero termina o abandona una, por ejemplo { $id }.
wrong_version = La sesión está en la versión { $from_version }, así que no se hizo nada. Consúltala y decide de nuevo.
no_attack_odds = Solo la batalla de dados tiene probabilidades de ataque.
no_such_game = Ese juego no existe. `GET /v1/games` da la lista.
no_questions = Este juego no tiene preguntas. Consulta la sesión.

only_some_have_boards = Solo { $games } { $count ->
    [one] tiene
   *[other] tienen
} tabla de posiciones.
only_some_have_difficulty = Solo { $games } { $count ->
    [one] tiene
   *[other] tienen
} opción de dificultad.
only_some_have_levels = Solo { $games } { $count ->
    [one] tiene niveles, del 1 al { $highest }
   *[other] tienen niveles
}.

report_line = { $label }: { $value }
report_game_name = { $game ->
    [quiz] Concurso
    [drill] Entrenamiento
    [practice] Práctica
    [puzzle] Rompecabezas
    [battle] Batalla de dados
    [worksheet] Hoja de ejercicios
    [tables_check] Prueba de las tablas
   *[other] { $game }
}
report_status = { $status ->
    [active] Partida guardada
    [won] Partida ganada
    [lost] Sin oportunidades
    [timed_out] Se acabó el tiempo
    [quit] Partida abandonada
   *[completed] Partida terminada
}
report_game = Juego
report_name = Nombre
report_age = Edad
report_initials = Iniciales
report_level = Nivel
report_questions_completed = Preguntas contestadas
report_perfect_lines = Líneas perfectas
report_total_score = Puntuación total
report_result = Resultado
report_started = Inicio
report_finished = Fin

level_score = { $skill }: { $correct } { $correct ->
    [one] acierto
   *[other] aciertos
} de { $tries }.
level_begun = Empezaste bien.
level_tricky = Por ahora esto cuesta un poco. Las pistas y los pasos te ayudarán.
level_hard_today = Hoy te costó trabajo. Con un poco más de práctica te volverá a salir.
level_finished_well = Tus últimas diez respuestas fueron mucho mejores. ¡Qué bien que no te rendiste!
level_still_learning = Todavía estás aprendiendo esto.
level_now_secure = ¡Esto ya te sale bien! La habilidad está afianzada.
level_still_secure = Esto te sigue saliendo bien.
level_now_mastered = ¡Ya dominas esta habilidad!
level_still_mastered = Sigues dominando esta habilidad.
level_slipped = Esto se te olvidó un poco. Con algo más de práctica te volverá a salir.
next_shore_up = Ahora prueba con “{ $name }”. Te ayudará con “{ $harder }”.
next_keep_going = Sigue practicando “{ $name }”.
next_build_on = Ahora prueba con “{ $name }”. Usarás lo que sabes de “{ $easier }”.
next_suits = Ahora prueba con “{ $name }”. Va bien con tu nivel.

no_such_question_set = No tienes ninguna hoja guardada con ese ID.
too_many_question_sets = Ya tienes { $most } hojas guardadas. Elimina una que ya no necesites.
cannot_be_printed = Solo se pueden imprimir la práctica, las hojas de ejercicios y la prueba de las tablas.
sheet_name = Nombre:
sheet_date = Fecha:
sheet_score = Puntuación:
sheet_key = Respuestas: { $title }
sheet_version = Versión { $version }
