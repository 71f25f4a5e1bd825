puzzle_rub_out = Erase
puzzle_rubbed_out = Erased.
puzzle_solution_key = The digits with a check mark are yours. The others are what was left to find.
