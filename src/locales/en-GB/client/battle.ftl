## The dice battle.

battle_title = Dice battle
battle_over = The battle is over!
battle_how = Pick your dice, then an attack. The character blocks some of each kind, so choose well!

battle_health = Health: { $health } of { $most }
battle_score = Score: { $score }
battle_setup = Rolled at the start
battle_health_dice = Health
battle_base_attack = Base attack
battle_base_attack_unused = Base attack (not added)

battle_dice_count = How many dice?
battle_die_choice = Which die?
battle_die = d{ $sides }
battle_attack =
    { $type ->
        [physical] Physical
        [fire] Fire
        [magic] Magic
       *[other] { $type }
    }
battle_blocks = { $resistance } blocked

battle_rolled = You rolled { $dice }
battle_step_sum = The dice add up to { $sum }.
battle_sum_base_attack = Add the base attack: { $sum } + { $added } = { $attack }
battle_sum_damage = Damage after the block: { $attack } − { $resistance } = { $damage }
battle_sum_blocked = { $attack } is less than the block of { $resistance }, so there is no damage.
battle_sum_health = Health left: { $before } − { $damage } = { $after }
battle_sum_finished = { $damage } is more than the { $before } health that was left, so now there is none.
