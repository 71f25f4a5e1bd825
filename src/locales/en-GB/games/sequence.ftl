### Problems whose answers are typed, as in the drill and practice.

sequence_actions = answers, hints and quit
feedback_right = That's right!
feedback_wrong = Not quite. The answer is { $answer }.
feedback_choose_operation = You may have used a different operation. Read it again, and decide whether to add, subtract, multiply or divide.
hint_read_again = Read the question again slowly. What do you know, and what do you need to find? A drawing may help you choose the calculation.
