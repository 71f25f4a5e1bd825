battle_title = Batalla de dados
battle_called = la batalla de dados
battle_welcome = ¡Empieza la batalla! Lanza los dados y deja en cero la vida del personaje.
battle_rules =
    El personaje empieza con 5d20 de vida y un d20 de cada resistencia: física, al fuego y a la magia.
    En cada turno, elige un dado (d4, d6, d8, d10 o d20), cuántos lanzar (de 1 a 1,000) y un tipo de ataque.
    El daño es la suma de los dados menos la resistencia a ese tipo de ataque, y nunca es menor que cero.
    Verás el ataque base del enemigo, un d20. Solo se suma a cada tirada si lo pides al empezar.
    La batalla termina cuando la vida del personaje llega a cero. Tu puntuación es la vida que le hayas quitado.
battle_option_add_base_attack = Con `true`, el ataque base del enemigo se suma a cada tirada.
battle_actions = lanzar los dados y abandonar
battle_die_missing = Falta el tipo de dado.
battle_count_missing = Falta la cantidad de dados.
battle_unknown_die = El dado debe ser un d4, d6, d8, d10 o d20.
battle_count_out_of_range = La cantidad de dados debe estar entre 1 y 1,000.
battle_how_to_write_dice = Escribe la cantidad, una `d` y el número de caras, como en 2d4.
battle_summary = Vida: { $health } de { $most }
