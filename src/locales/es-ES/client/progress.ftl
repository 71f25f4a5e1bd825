progress_average_points = Media de puntos
progress_average_time = Tiempo medio
skills_key_level =
    { $level ->
        [learning] Aprendiendo: ya has empezado.
        [secure] Afianzada: aciertas la mayoría de las veces.
       *[mastered] Dominada: has acertado 9 o 10 de las últimas 10.
    }
facts_key = Cada casilla es una operación: el número de su izquierda, luego el signo y luego el número de arriba. Muestra con qué frecuencia ha salido bien sin pistas. Si está vacía, aún no se ha preguntado.
board_title = Clasificaciones
board_my_rank = Eres { $name } y estás en el puesto { $rank } de { $players }.
board_rank = Puesto
