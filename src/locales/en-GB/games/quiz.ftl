### The quiz.

quiz_title = Quiz
quiz_called = the quiz
quiz_welcome = Welcome to the quiz! Ten questions, two answers each. Can you pick the right ones?
# One rule on each line.
quiz_rules =
    The quiz is for children aged 8 to 13.
    There are three rounds: Add, Subtract and Divide.
    Choose A or B. A right answer earns 10 points.
    A wrong answer costs 5 points and one of your 4 chances. Then you try the same question again.
    Get all ten right to win. If your chances run out, the game ends.
    You can't quit, but you can stop and come back later.
quiz_round_1 = Add
quiz_round_1_description = Questions 1 to 4: add a number up to 9 to a number up to 25.
quiz_round_2 = Subtract
quiz_round_2_description = Questions 5 to 8: take a number up to 9 from a larger one up to 25.
quiz_round_3 = Divide
quiz_round_3_description = Questions 9 and 10: share a number up to 25 exactly.
quiz_option_name = What to call the player.
quiz_option_age = From 8 to 13.
quiz_actions = answers only
quiz_type_a_letter = Type the letter of your answer: A or B.
quiz_prompt = Hello, { $name }! Round { $round } ({ $round_name }), level { $number }. What is { $problem }?
feedback_quiz_right = That's right. Well done!
feedback_quiz_won = That's right, and you have won the quiz!
feedback_quiz_wrong = Not quite.
feedback_quiz_try_again = Have another go.
feedback_quiz_lost = That was your last chance. Good try!
