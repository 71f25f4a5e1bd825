report_won = ¡Has ganado!
report_completed = ¡Has terminado!
report_timed_out = ¡Se ha acabado el tiempo!
report_grade = Nota
report_grade_so_far = Nota hasta ahora
report_out_of_100 = { $grade } sobre 100
report_work_stands = Tu nota en “{ $title }”: { $grade }
