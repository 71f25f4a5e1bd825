race_class_answers = What we answered
race_set_together = Work together toward one total
race_show_names = Each student's results, with their name (not for the projector)
race_homework = Assign what was missed as homework
