keypad_point = Decimal point
keypad_fraction = Fraction bar
keypad_percent = Percent
