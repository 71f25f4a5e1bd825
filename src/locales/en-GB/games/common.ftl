### Lists, names and refusals, whichever game they come from.

list_comma = { $earlier }, { $next }
list_decimals = { $earlier }, { $next }
list_and = { $earlier } and { $last }
list_or = { $earlier } or { $last }
name_blank = It can't be blank.
name_too_long = It can have at most { $most } characters.
name_has_controls = It can't contain control characters.
initials_not_three = Give exactly three letters, such as ABC.
out_of_range = `{ $field }` must be from { $low } to { $high }.
field_required = `{ $field }` is required.
refused_age = Sorry, this quiz is for children aged 8 to 13. The drill and practice are open to everyone!
refused_stale_question = That question has already been answered, or has closed. Fetch the current one.
refused_cell_locked = That cell is already right, so it is locked. Choose another.
refused_game_over = This game is over. Start a new one.
refused_quit = A quiz can't be quit. Leave it, and it will wait for you.
refused_action = This game doesn't take that action. It takes { $actions }.
refused_turn_limit = This game has had its { $turns } turns. Quit it and start a new one.
refused_between_questions = The next question hasn't been shown yet. Wait for it, or ask for it if you have a Next button.
questions_done = { $done } of { $all } done
