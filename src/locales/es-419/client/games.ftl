game_name =
    { $game ->
        [quiz] Concurso
        [drill] Entrenamiento
        [practice] Práctica
        [puzzle] Rompecabezas
        [battle] Batalla de dados
        [worksheet] Hoja de ejercicios
        [tables_check] Prueba de las tablas
       *[other] { $game }
    }
game_level = Nivel
game_level_option = { $level }: { $name }
game_difficulty = Dificultad
game_skill = Habilidad
game_skill_option =
    { $name } ({ $year ->
        [1] preescolar
        [2] 1.º de primaria
        [3] 2.º de primaria
        [4] 3.º de primaria
        [5] 4.º de primaria
        [6] 5.º de primaria
        [7] 6.º de primaria
        [8] 1.º de secundaria
        [9] 2.º de secundaria
        [10] 3.º de secundaria
        [11] 1.º de bachillerato
        [12] 2.º de bachillerato
       *[13] 3.º de bachillerato
    })
game_tables = Solo estas tablas de multiplicar (opcional)
game_difficulty_name =
    { $difficulty ->
        [easy] Fácil
        [medium] Media
        [hard] Difícil
       *[other] Se adapta a quien juega
    }
game_next_button = Usar un botón Siguiente en lugar de la pausa corta
game_any_skill = Elige por mí

game_too_late = Se acabó el tiempo para esta tarea. Puedes seguir jugando, pero solo contará si tu maestro te da más tiempo.
game_rules = Cómo se juega
game_score = Puntuación
game_hint = Pista
game_carry_on = Continuar
game_see_report = Ver tus resultados

quit = Abandonar
quit_title = ¿Abandonar esta partida?
quit_text = Te quedas con tus puntos, pero ya no podrás continuarla.
quit_work_text = Este intento terminará con la calificación que llevas hasta ahora. Ya no podrás continuarlo.
quit_cancel = Seguir jugando

paper_make = Imprimir una hoja
paper_title = Hoja para imprimir
paper_print = Imprimir
paper_another = Otros ejercicios
paper_use_button = Para imprimir la hoja, usa el botón Imprimir de la página.
paper_back = Volver
paper_key_note = Las respuestas están al final, en una página aparte.
