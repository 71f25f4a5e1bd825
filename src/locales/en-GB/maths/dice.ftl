### Why dice notation is refused, and notes on its odds.

dice_impossible = { $reason } See character { $character }.
dice_too_long = The notation is longer than 500 characters.
dice_too_deep = Brackets, braces and signs are nested more than 20 deep.
dice_too_many_dice = The notation has more than 1,000 dice.
dice_too_many_sides = A die has more than 10,000 sides.
dice_too_big = A number or a possible result has more than 15 digits.
dice_too_many_throws = Rerolls and explosions would average more than 100 throws for a die, or 10,000 in all.
dice_too_much_work = These odds are too much work. Use fewer dice or sides, or keep fewer.
dice_too_many_outcomes = These odds could have more than 20,000 outcomes. Use fewer dice or sides.
dice_odds_cut_off = Exploding dice have no last roll. The odds stop where the chance left is under 1e-12.
dice_could_divide_by_zero = This could divide by zero.
dice_endless_rerolls = Every face would be rerolled, so this would never end.
dice_endless_explosions = Every face would explode, so this would never end.
dice_test_out_of_reach = A comparison counts each die, not the total, and no die can show a number that high. For the chance of a total, leave the comparison out and read the odds.
dice_no_such_face = No face of this die matches. Here > and < leave out their number, so you may want >= or <=.
# Each of these is what was expected, in `syntax_error`.
expected_operator_between = an operator between the two numbers
expected_modifier = a sign (+, -, * or /), or a dice rule such as kh3,
expected_number = a number
expected_closing_bracket = a closing bracket
expected_dice = a number, dice such as 2d6, or an opening bracket
expected_closing_brace = a comma or a closing brace
expected_one_die = at least one die
expected_sides = the number of sides (1 or more), % or F
expected_failure_test = a number or comparison after f
expected_single_modifier = only one modifier of this kind
expected_min_below_max = a min that is not above the max
expected_plus_or_dl = a + before this die (or dl, to drop the lowest dice)
expected_operator_before_number = an operator, such as +, before the number
expected_count_to_keep = how many dice to keep or drop, not a comparison
expected_equals_or_bracket = = before a face to reroll, or brackets round the dice
expected_plain_dice_in_braces = several totals in the braces, or one set of dice with no keep, drop or count
expected_drops_for_middle = some dice to be left (to keep the middle ones, write dh1dl1)
