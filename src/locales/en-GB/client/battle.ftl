## The dice battle.

battle_title = Dice battle
battle_over = The battle is over!

battle_character = The character
battle_health = Health: { $health } of { $most }
battle_health_dice = Rolled at the start: { $dice }
battle_resistance =
    { $type ->
        [physical] Physical resistance
        [fire] Fire resistance
        [magic] Magic resistance
       *[other] { $type } resistance
    }

battle_enemy = The enemy: you!
battle_base_attack = Base attack
battle_base_attack_unused = Base attack (not added)
battle_dice_count = How many dice?
battle_die_choice = Which die?
battle_die = d{ $sides }
battle_attack =
    { $type ->
        [physical] Physical attack
        [fire] Fire attack
        [magic] Magic attack
       *[other] { $type } attack
    }

battle_rolled = You rolled { $dice }
battle_step_sum = The dice add up to { $sum }.
battle_step_base_attack = The base attack adds { $added }.
battle_step_damage =
    { $type ->
        [physical] Physical resistance blocks up to { $resistance }, so the damage is { $damage }.
        [fire] Fire resistance blocks up to { $resistance }, so the damage is { $damage }.
        [magic] Magic resistance blocks up to { $resistance }, so the damage is { $damage }.
       *[other] { $type } resistance blocks up to { $resistance }, so the damage is { $damage }.
    }
battle_step_health = Health goes from { $before } to { $after }.
