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
pupil_is_shared = This pupil is in another teacher's class too, so only an admin can do that.
