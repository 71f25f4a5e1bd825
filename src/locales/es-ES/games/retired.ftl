clue_5_08 = ¿Cuántos jugadores tiene en la cancha un equipo de baloncesto?
clue_9_04 = ¿Cuántas casillas tiene el tablero del tres en raya?
clue_9_05 = ¿Cuántos cuadraditos hay en cada cara de un cubo de Rubik clásico?
