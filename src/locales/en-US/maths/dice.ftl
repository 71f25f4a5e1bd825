dice_too_deep = Parentheses, braces and signs are nested more than 20 deep.
expected_closing_bracket = a closing parenthesis
expected_dice = a number, dice such as 2d6, or an opening parenthesis
expected_equals_or_bracket = = before a face to reroll, or parentheses around the dice
