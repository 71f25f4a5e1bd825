## The quiz, the drill, practice, worksheets and the tables check.

quiz_round = Round
quiz_round_value = { $round }: { $name }
quiz_question = Question
quiz_chances = Chances
quiz_tried = { $letter } { $value }: tried already

answer_last = Question { $number }: { $question } ·
answer_put = You put { $answer }.
answer_put_late = You put { $answer }, but it reached us after the time ran out.
answer_no_time = The time ran out.

keypad = Keypad
keypad_delete = Delete
keypad_minus = Minus
keypad_point = Point
keypad_fraction = Fraction line
keypad_remainder = Remainder
keypad_remainder_sign = R
keypad_percent = Per cent
keypad_space = space

typed_player = Player
typed_problem = Problem
typed_worth = Worth
typed_answer = Your answer
typed_answer_remainder = Your answer, like 1 R 2
typed_answer_fraction = Your answer, like 4 or 3/2
typed_answer_mixed = Your answer, like 1 2/3
typed_answer_percent = Your answer, like 5%
typed_submit = Check
typed_next = Next
typed_solution = Here is how
typed_hint_heading = Step by step
typed_next_step = Next step
typed_restart = New game
typed_save = Save and quit

# Only a screen reader gets the words. The numbers are drawn one above the other, in this order.
fraction = { $top } over { $bottom }

check_practice = Practice question { $number }. This one doesn't count.
check_place = Question { $number } of { $total }
check_get_ready = Get ready…
check_starting = Now for the real check…
check_sending = Sending your answer… The connection is slow.
check_enter = Enter
