## The report at the end of a game, or when it is saved.

report_active = Saved!
report_won = You won!
report_lost = Out of chances. Good try!
report_completed = All done!
report_timed_out = Time is up!
report_quit = Game over

report_name = Name
report_age = Age
report_questions = Questions completed
report_perfect_lines = Perfect lines
report_drill_total = All your drills
report_play_again = Play again
report_download = Download the score file
