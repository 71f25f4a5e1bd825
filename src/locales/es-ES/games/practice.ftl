practice_option_year = El curso aproximado en que empieza un alumno nuevo, de 1 a 13 según la numeración de Inglaterra: 1 es Infantil; de 2 a 7, Primaria; de 8 a 11, ESO; 12 y 13, Bachillerato. Si se omite, el de su clase.
practice_label_year = Curso en que empieza un alumno nuevo (escribe de 2 a 7 para 1.º a 6.º de Primaria, y de 8 a 11 para la ESO)
practice_summary = { $topic } ({ $progress })
