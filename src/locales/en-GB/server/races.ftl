### Joining a race, and setting homework from it.

bad_race_code = No race has that code. Check it on the board, and try again.
race_removed_you = Your teacher has taken you out of this race.
race_is_for_a_class = This race is for one class, and you aren't signed in as one of its pupils.
race_class_is_archived = This race's class has been archived, so nobody new can join.
race_is_full = This race is full: it takes { $most } racers.
race_is_not_over = Finish the race first.
race_nothing_missed = No question was missed, so there is nothing to set.
race_nobody_missed = None of the class's racers missed those questions. Set them for the whole class, or choose others.
race_choose_questions = Choose at least one question, by its number from 1 to { $high }.
race_homework_needs_class = This race was open to anyone, so say which class the homework is for.
race_homework_title = After the race: { $title }
