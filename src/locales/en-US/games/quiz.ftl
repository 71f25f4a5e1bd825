quiz_round_2_description = Questions 5 to 8: subtract a number up to 9 from a larger one up to 25.
quiz_round_3_description = Questions 9 and 10: divide a number up to 25 evenly.
feedback_quiz_try_again = Try again.
