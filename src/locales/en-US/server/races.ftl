race_is_for_a_class = This race is for one class, and you aren't signed in as one of its students.
