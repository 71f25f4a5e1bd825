signin_text = Quizzes, puzzles and dice that make you better at math.
