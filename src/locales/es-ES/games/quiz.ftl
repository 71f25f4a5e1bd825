feedback_quiz_won = ¡Correcto! ¡Has ganado el concurso!
