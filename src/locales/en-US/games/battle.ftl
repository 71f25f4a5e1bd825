battle_rules =
    The character starts with 5d20 health, and a d20 each of physical, fire and magic resistance.
    Each turn, pick a die (d4, d6, d8, d10 or d20), how many to roll (1 to 1,000) and an attack type.
    Damage is the sum of the dice minus the resistance to that type, and never below zero.
    The enemy's base attack, a d20, is shown. It is added to each sum only if you ask for that at the start.
    The battle ends at zero health. Your score is the health you have removed.
