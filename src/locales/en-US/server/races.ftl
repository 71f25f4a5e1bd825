race_is_for_a_class = This race is only for the students in one class. Sign in with your card to join it.
