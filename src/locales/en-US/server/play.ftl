level_begun = You're off to a good start.
level_finished_well = Your last ten answers were much better. Way to stick with it!
