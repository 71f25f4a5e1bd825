## The quiz, the drill and practice.

quiz_round = Round
quiz_round_value = { $round }: { $name }
quiz_question = Question
quiz_chances = Chances

typed_player = Player
typed_problem = Problem
typed_worth = Worth
typed_answer = Your answer
typed_answer_remainder = Your answer, like 1 R 2
typed_answer_fraction = Your answer, like 4 or 3/2
typed_submit = Check
typed_next = Next
typed_solution = Here is how
typed_hint_heading = Step by step
typed_next_step = Next step
typed_restart = New sequence
typed_save = Save and quit

# Only a screen reader gets the words. The numbers are drawn one above the other, in this order.
fraction = { $top } over { $bottom }
