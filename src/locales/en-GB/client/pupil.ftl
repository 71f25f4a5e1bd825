## For teachers: one pupil's page.

pupil_grades = Grades
pupil_earlier_class = Set in { $class }
pupil_weeks = Week by week
pupil_week = Week of
pupil_questions = Asked
pupil_right = Right first time
pupil_hinted = Hints
pupil_answers = Answers, newest first
pupil_answers_in = Answers in “{ $title }”. Grade: { $grade }
pupil_more_answers = Show earlier answers
pupil_everything = All of this pupil's work

answer_question = Question
answer_given = Answer
answer_time = Time
answer_when = When
answer_right = ✓ { $answer }
answer_wrong = ✗ { $answer }, not { $right_answer }
answer_no_mark = ✗ { $answer }
answer_hinted = After a hint
answer_second_go = Not the first go
answer_timed_out = Out of time
answer_practice = Practice question
answer_late = Late

pupil_edit = Name, language and time
pupil_edit_time = Give more time
pupil_extra_seconds = Extra seconds in each puzzle that you set
pupil_no_locale = The class's
pupil_export = Download all their data
pupil_export_file = pupil.json

pupil_move = Move to another class
pupil_move_title = Move { $name }
pupil_move_to = To the class
pupil_move_colleague = A colleague's class
pupil_move_code = Its class code, which its teacher can tell you
pupil_move_history = Take their answers and grades with them
pupil_move_check = Next
pupil_move_confirm_title = Move { $name } to { $class }?
pupil_move_own_text = Their card will still work. If you move them back, their grades here come back too.
pupil_move_colleague_text = Their card will still work. Only that class's teachers and admins will be able to move them back.
pupil_move_confirm = Move them

pupil_remove = Take out of the class
pupil_remove_title = Take { $name } out of the class?
pupil_remove_text = They leave your reports, and can't sign in unless they are in another class. You can put them back with all their work.
pupil_remove_confirm = Take them out

pupil_erase = Erase
pupil_erase_title = Erase { $name }?
pupil_erase_text = Their account, games and grades go for good, in every class. This can't be undone.
pupil_erase_other_classes = They are also in { $names }.
pupil_erase_confirm = Erase for good
