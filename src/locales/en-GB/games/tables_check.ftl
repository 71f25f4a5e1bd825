### The tables check.

tables_check_title = Tables check
tables_check_called = the tables check
tables_check_welcome = Try the times tables check, just like the one in Year 4.
# One rule on each line.
tables_check_rules =
    There are 3 questions for practice, then 25 that count.
    You have 6 seconds for each one. Type your answer and press Enter.
    If the time runs out, whatever you have typed is your answer.
    After each question comes a short rest, or a Next button. There are no hints.
tables_check_actions = answers and quit, and next if it has a Next button
tables_check_option_next_button = `true` puts a Next button in place of the three-second gap between questions.
tables_check_label_next_button = Give pupils a Next button in place of the three-second gap
feedback_out_of_time = There was no answer in time. It is { $answer }.
feedback_too_late = That came too late to count. It is { $answer }.
