### Classes, pupils, set work and the gradebook.

bad_year = The year must be from 2000 to 2999.
due_before_opening = It must be after `opens_at`.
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
