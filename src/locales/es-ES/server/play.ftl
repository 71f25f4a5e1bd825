wrong_version = La sesión está en la versión { $from_version }, así que no se ha hecho nada. Consúltala y decide de nuevo.
only_some_have_boards = Solo { $games } { $count ->
    [one] tiene
   *[other] tienen
} clasificación.
report_game_name = { $game ->
    [quiz] Concurso
    [drill] Entrenamiento
    [practice] Práctica
    [puzzle] Rompecabezas
    [battle] Batalla de dados
    [worksheet] Ficha
    [tables_check] Prueba de las tablas
   *[other] { $game }
}
level_score = { $skill }: llevas { $correct } { $correct ->
    [one] acierto
   *[other] aciertos
} de { $tries }.
level_begun = Has empezado bien.
level_hard_today = Hoy te ha costado. Con un poco más de práctica te volverá a salir.
level_finished_well = Tus últimas diez respuestas han sido mucho mejores. ¡Qué bien que no te hayas rendido!
level_slipped = Esto se te ha olvidado un poco. Con algo más de práctica te volverá a salir.
next_suits = Ahora prueba con “{ $name }”. Es justo de tu nivel.
no_such_question_set = No tienes ninguna ficha guardada con ese ID.
too_many_question_sets = Ya tienes { $most } fichas guardadas. Elimina una que ya no necesites.
cannot_be_printed = Solo se pueden imprimir la práctica, las fichas y la prueba de las tablas.
sheet_key = Soluciones: { $title }
