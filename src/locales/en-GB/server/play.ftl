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
