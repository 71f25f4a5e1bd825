### Playing, leaderboards and a game's report.

too_many_open = You have { $most } games open. Finish or quit one first, such as { $id }.
wrong_version = The session is at version { $from_version }, so nothing was done. Fetch it, then decide again.
no_attack_odds = Only a battle has attack odds.
no_such_game = There is no such game. `GET /v1/games` lists them.
no_questions = This game has no questions. Fetch the session instead.

# `games` is a list such as "the quiz and the drill", and `count` is its length.
only_some_have_boards = Only { $games } { $count ->
    [one] has a leaderboard
   *[other] have leaderboards
}.
only_some_have_difficulty = Only { $games } { $count ->
    [one] has
   *[other] have
} one.
only_some_have_levels = Only { $games } { $count ->
    [one] has levels, from 1 to { $highest }
   *[other] have levels
}.

report_line = { $label }: { $value }
# The score file has always given these two as codes in English.
report_game_name = { $game }
report_status = { $status }
report_game = Game
report_name = Name
report_age = Age
report_initials = Initials
report_level = Level
report_questions_completed = Questions completed
report_perfect_lines = Perfect lines
report_total_score = Total score
report_result = Result
report_started = Started
report_finished = Finished

## What a game did for a skill, and what to try next
level_score = { $skill }: { $correct } of { $tries } right.
level_begun = You have made a good start.
level_tricky = This one is tricky for now. The hints and steps will help.
level_hard_today = This one was hard today. Some more practice will bring it back.
level_finished_well = Your last ten answers were much better. Well done for keeping going!
level_still_learning = You are still learning this one.
level_now_secure = You are now secure at this!
level_still_secure = You are still secure at this.
level_now_mastered = You have mastered this!
level_still_mastered = You still have this mastered.
level_slipped = This one has slipped a little. Some more practice will bring it back.
next_shore_up = Try “{ $name }” next. It will help you with “{ $harder }”.
next_keep_going = Keep going with “{ $name }”.
next_build_on = Try “{ $name }” next. It builds on “{ $easier }”.
next_suits = Try “{ $name }” next. It should be about right for you.

## Saved questions, and sheets to print
no_such_question_set = You have no saved question set with this id.
too_many_question_sets = You have { $most } saved question sets already. Delete one that you no longer need.
cannot_be_printed = Only practice, a worksheet and the tables check can be printed.
sheet_name = Name:
sheet_date = Date:
sheet_score = Score:
sheet_key = Answers: { $title }
sheet_version = Version { $version }
