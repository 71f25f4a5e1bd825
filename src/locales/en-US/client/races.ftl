race_class_answers = What we answered
race_set_together = Work together toward one total
race_show_names = Each student's results, with their name (not for the projector)
race_homework = Assign what was missed as homework
race_homework_is_set = The homework is assigned
race_homework_is_set_text = “{ $title }” is now among the class's assignments. Its page names students, so keep it off the projector.
