## The report at the end of a game, or when it is saved.

report_active = Saved!
report_active_guest = Saved for now
report_won = You won!
report_lost = Out of chances. Good try!
report_completed = All done!
report_timed_out = Time is up!
report_quit = Game over

report_started = { $game } · { $time }
report_name = Name
report_age = Age
report_questions = Questions done
report_right = Right first time
report_perfect_lines = Perfect lines
report_drill_total = All your drills
report_grade = Grade
report_grade_so_far = Grade so far
report_out_of_100 = { $grade } out of 100
report_work_stands = Your grade for “{ $title }”: { $grade }
report_no_longer_set = This work is no longer set for you, so it gives no grade.
report_play_again = Play again
report_play_for_fun = Play one just for fun
report_download = Download the score file
report_missed_heading = Worth another look
report_right_answer = The answer is { $answer }.
