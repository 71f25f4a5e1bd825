### Messages that earlier versions stored, and that no code uses now.

lms_no_grade_to_send = The pupil is excused or not set this work, so there is no grade to send. Any that the LMS has already must be cleared there.
lms_no_column = The LMS gave this activity no gradebook column. Let it accept grades from the tool, then launch it again.
