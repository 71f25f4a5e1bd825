game_name =
    { $game ->
        [quiz] Concurso
        [drill] Entrenamiento
        [practice] Práctica
        [puzzle] Rompecabezas
        [battle] Batalla de dados
        [worksheet] Ficha
        [tables_check] Prueba de las tablas
       *[other] { $game }
    }
game_skill_option =
    { $name } ({ $year ->
        [1] Infantil
        [2] 1.º de Primaria
        [3] 2.º de Primaria
        [4] 3.º de Primaria
        [5] 4.º de Primaria
        [6] 5.º de Primaria
        [7] 6.º de Primaria
        [8] 1.º de ESO
        [9] 2.º de ESO
        [10] 3.º de ESO
        [11] 4.º de ESO
        [12] 1.º de Bachillerato
       *[13] 2.º de Bachillerato
    })
game_too_late = Se ha acabado el tiempo para esta tarea. Puedes seguir jugando, pero solo contará si tu profe te da más tiempo.
quit_work_text = Este intento terminará con la nota que llevas hasta ahora. Ya no podrás continuarlo.
paper_make = Imprimir una ficha
paper_title = Ficha para imprimir
paper_use_button = Para imprimir la ficha, usa el botón Imprimir de la página.
paper_key_note = Las soluciones están al final, en una página aparte.
