progress_title = Mi progreso
progress_record = Tus resultados
progress_no_record = Termina una partida y aquí verás tus puntuaciones.
progress_game = Juego
progress_played = Partidas
progress_finished = Terminadas
progress_best_score = Mejor puntuación
progress_total_points = Total de puntos
progress_average_points = Promedio de puntos
progress_perfect_lines = Líneas perfectas
progress_average_time = Tiempo promedio
progress_best_time = Mejor tiempo

progress_skills = Habilidades
progress_skill = Habilidad
skills_next = Ahora prueba esto
skills_try_it = Probar
skills_changes = Cómo van tus habilidades
skills_key = Qué significan las estrellas
skills_key_level =
    { $level ->
        [learning] Aprendiendo: ya empezaste.
        [secure] Afianzada: aciertas la mayoría de las veces.
       *[mastered] Dominada: acertaste 9 o 10 de las últimas 10.
    }
skills_map_text = Este es tu mapa. Elige cualquier paso para practicarlo.
skills_lately = { $level }: { $correct } { $correct ->
    [one] acierto
   *[other] aciertos
} { $tries ->
    [one] de { $tries }
   *[other] en las últimas { $tries }
}
skills_untried = Aún sin probar
skills_more = { $count } más por explorar
progress_mastery =
    { $level ->
        [new] Nueva
        [learning] Aprendiendo
        [secure] Afianzada
        [mastered] Dominada
       *[other] { $level }
    }

facts_heading = Operaciones básicas: aciertos a la primera
facts_key = Cada casilla es una operación: el número de su izquierda, luego el signo y luego el número de arriba. Muestra qué tan seguido salió bien sin pistas. Si está vacía, aún no se ha preguntado.
facts_adding = Sumas
facts_subtracting = Restas
facts_multiplying = Multiplicaciones
facts_dividing = Divisiones
facts_cell = { $fact } ({ $correct } { $correct ->
    [one] acierto
   *[other] aciertos
} de { $tries }, en { $seconds } s más o menos)

board_title = Tablas de posiciones
board_choose = Elige
board_submit = Ver
board_drill = Entrenamiento, nivel { $level }
board_puzzle =
    { $difficulty ->
        [easy] Rompecabezas fácil
        [medium] Rompecabezas de dificultad media
        [hard] Rompecabezas difícil
       *[other] Rompecabezas, { $difficulty }
    }
board_period = Cuándo
board_today = Hoy
board_week = Esta semana
board_all_time = Desde siempre
board_view = Quiénes
board_top = Los primeros
board_around_me = Cerca de mí
board_heading = Mejores puntuaciones
board_my_rank = Eres { $name } y estás en el lugar { $rank } de { $players }.
board_rank = Lugar
board_player = Apodo
board_me = { $name } (tú)
