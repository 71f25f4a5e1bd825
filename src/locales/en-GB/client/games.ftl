## What the games share: their names, options and buttons.

game_name =
    { $game ->
        [quiz] Quiz
        [drill] Drill
        [practice] Practice
        [puzzle] Puzzle
        [battle] Battle
       *[other] { $game }
    }
game_unknown = This game can't be played here.
game_level = Level
game_level_option = { $level }: { $name }
game_difficulty = Difficulty
game_skill = Skill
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
