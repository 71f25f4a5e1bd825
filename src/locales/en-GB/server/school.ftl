### Classes, pupils, set work and the gradebook.

bad_year = The year must be from 2000 to 2999.
due_before_opening = It must be later than `opens_at`.
game_has_no_grade = That game is all luck, so it has no grade.
not_open_yet = This assignment hasn't opened yet.
past_due = This assignment is past its due time. Your teacher can extend it.
gradebook_name = Name
gradebook_username = Username
class_full = A class can have at most { $most } pupils.
classes_come_from_lms = Your classes are your courses in the LMS. Add Arithmus to a course there.
no_such_teacher = The school has no teacher of that name.
last_teacher = A class needs a teacher. Add another first, or delete the class.
only_registered_can_join = Only a registered player can ask to join. A guest can register first.
bad_join_code = That code is wrong or has expired. Ask the teacher for another.
not_the_schools_account = The school didn't make this account, so only its owner can do that.
not_in_class = { $id } is not a pupil of this class.
pupil_has_no_card = Only a pupil from a roster has a card. This one signs in another way.
account_kept_by_others = You teach this pupil, but you don't keep their account. Ask the teacher who does, or an admin, to do this or to hand the account on.
give_one_of = Give either `{ $this }` or `{ $that }`.
no_such_class = The school has no such class. Check the code with its teacher.
last_admin = A school needs an admin. Make another first.
only_teacher = You are the only teacher of “{ $class }”. Add another first, or delete the class.
class_is_archived = “{ $class }” is archived. Bring it back first, or choose another class.
already_in_that_class = The pupil is in that class already. Choose another.
gradebook_status = { $title }: status
gradebook_display_name = Display name
namesake = { $name } ({ $handle })

## Setting and correcting work.

title_with_choice = { $game }: { $choice }
title_numbered_level = Level { $number } ({ $name })
title_and_more = { $first } and { $more } more
no_pupils_chosen = Choose at least one pupil, or set it for the whole class.
set_for_whole_class = This work is set for the whole class. Choose the pupils who should have it, or excuse the one who shouldn't.
not_set_for_pupil = This work isn't set for that pupil. Add them to its pupils first.
game_is_fixed_once_started = A pupil has begun this work, so its game and options can't change. Set a new assignment, and delete this one if it was a mistake.
game_is_chosen_in_lms = This work belongs to an activity in the LMS. Choose its game there.
work_is_archived = This class has finished, so its work is closed.
work_was_replaced = Your teacher has changed this activity. Open it again from your course.
warning_not_in_lms = This work is not an activity in your LMS, so its grades stay in Arithmus unless you give it a gradebook column from its page. Pupils find it when they open any Arithmus activity in the course.
you_are_excused = Your teacher says that you don't need to do this one.
warning_due_in_past = The due time has already passed. Nobody can start after it, and answers given after it don't count.
warning_try_needs_extension = The due time has passed, so the pupil also needs an extension to use another try.
warning_less_time_than_class = This gives the pupil less time than the rest of the class.

## Who needs help.

help_one_skill = Got { $right } of the last { $asked } right in “{ $skill }”.
help_many_misses = Got { $right } of the last { $asked } questions right.
help_needs_hints = Got { $right } of the last { $asked } questions right without help, and took hints on { $hinted }.
help_low_grade = Got { $grade } out of 100 in “{ $title }”.
advice_together = Work through a problem together, then set practice in “{ $skill }”.
advice_without_hints = Go over the method, then set practice in “{ $skill }” to be tried without hints.
advice_one_skill_at_a_time = Set practice in one skill at a time, starting with “{ $skill }”, which had the most misses.
