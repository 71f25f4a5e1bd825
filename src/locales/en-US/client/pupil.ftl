pupil_earlier_class = Assigned in { $class }
pupil_everything = All of this student's work
answer_second_go = Not the first try
pupil_extra_seconds = Extra seconds in each puzzle that you assign
pupil_export_file = student.json
