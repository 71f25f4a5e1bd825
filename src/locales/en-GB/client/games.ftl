## What the games share: their names, options and buttons.

game_name =
    { $game ->
        [quiz] Quiz
        [drill] Drill
        [practice] Practice
        [puzzle] Puzzle
        [battle] Battle
        [worksheet] Worksheet
        [tables_check] Tables check
       *[other] { $game }
    }
game_level = Level
game_level_option = { $level }: { $name }
game_difficulty = Difficulty
game_skill = Skill
game_skill_option = { $name } (Year { $year })
game_tables = Only these times tables (optional)
game_difficulty_name =
    { $difficulty ->
        [easy] Easy
        [medium] Medium
        [hard] Hard
       *[other] Changes to suit the player
    }
game_next_button = Use a Next button in place of the short rest
game_any_skill = Choose for me

game_too_late = The time for this work has run out. You can play on, but it will count only if your teacher gives you more time.
game_rules = How to play
game_score = Score
game_hint = Hint
game_carry_on = Carry on
game_see_report = See your report

quit = Give up
quit_title = Give up this game?
quit_text = You keep your points, but you can't come back to it.
quit_work_text = This try will end with the grade that you have so far. You can't come back to it.
quit_cancel = Keep playing

paper_make = Print a sheet
paper_title = A sheet to print
paper_print = Print
paper_another = Other problems
paper_use_button = To print the sheet, use the Print button on the page.
paper_back = Back
paper_key_note = The answers are on a page of their own, at the end.
