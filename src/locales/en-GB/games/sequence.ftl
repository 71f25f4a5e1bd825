### Problems whose answers are typed, as in the drill and practice.

sequence_actions = answers, hints and quit
sequence_prompt = What is { $problem }?
sequence_prompt_remainder = Give the remainder too.
feedback_right = That's right!
feedback_wrong = Not quite. The answer is { $answer }.
