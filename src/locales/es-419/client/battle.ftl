battle_title = Batalla de dados
battle_over = ¡Terminó la batalla!
battle_how = Elige tus dados y luego un ataque. El personaje bloquea una parte de cada tipo de ataque, ¡así que elige bien!

battle_health = Vida: { $health } de { $most }
battle_score = Puntuación: { $score }
battle_setup = Tiradas iniciales
battle_health_dice = Vida
battle_base_attack = Ataque base
battle_base_attack_unused = Ataque base (no se suma)

battle_dice_count = ¿Cuántos dados?
battle_die_choice = ¿Qué dado?
battle_die = d{ $sides }
battle_attack =
    { $type ->
        [physical] Físico
        [fire] Fuego
        [magic] Magia
       *[other] { $type }
    }
battle_blocks = bloquea { $resistance }

battle_rolled = Lanzaste { $dice }
battle_step_sum = Los dados suman { $sum }.
battle_sum_base_attack = Suma el ataque base: { $sum } + { $added } = { $attack }
battle_sum_damage = Daño después del bloqueo: { $attack } − { $resistance } = { $damage }
battle_sum_blocked = { $attack } es menos que el bloqueo de { $resistance }, así que no hay daño.
battle_sum_health = Vida que queda: { $before } − { $damage } = { $after }
battle_sum_finished = Le quedaba { $before } de vida y el daño es { $damage }, así que ya no le queda nada.
