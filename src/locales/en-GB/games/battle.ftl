### The battle.

battle_title = Dice battle
battle_called = the battle
battle_welcome = Welcome to the battle! Roll the dice and wear the character's health down to zero.
# One rule on each line.
battle_rules =
    The character starts with 5d20 health, and a d20 each of physical, fire and magic resistance.
    Each turn, pick a die (d4, d6, d8, d10 or d20), how many to roll (1 to 1,000) and an attack type.
    Damage is the sum of the dice less the resistance to that type, and never below zero.
    The enemy's base attack, a d20, is shown. It is added to each sum only if you ask for that at the start.
    The battle ends at zero health. Your score is the health you have removed.
battle_option_add_base_attack = True adds the enemy's base attack to each sum.
battle_actions = rolls and quit
battle_die_missing = The die is missing.
battle_count_missing = The count of dice is missing.
battle_unknown_die = The die must be a d4, d6, d8, d10 or d20.
battle_count_out_of_range = The count of dice must be from 1 to 1,000.
battle_how_to_write_dice = Write the count, `d` and the die, such as 2d4.
battle_summary = Health { $health } of { $most }
