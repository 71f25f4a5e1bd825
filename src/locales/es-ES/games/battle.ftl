battle_welcome = ¡Empieza la batalla! Lanza los dados y deja a cero la vida del personaje.
battle_rules =
    El personaje empieza con 5d20 de vida y un d20 de cada resistencia: física, al fuego y a la magia.
    En cada turno, elige un dado (d4, d6, d8, d10 o d20), cuántos lanzar (de 1 a 1000) y un tipo de ataque.
    El daño es la suma de los dados menos la resistencia a ese tipo de ataque, y nunca es menor que cero.
    Verás el ataque base del enemigo, un d20. Solo se suma a cada tirada si lo pides al empezar.
    La batalla termina cuando la vida del personaje llega a cero. Tu puntuación es la vida que le hayas quitado.
battle_count_out_of_range = La cantidad de dados debe estar entre 1 y 1000.
