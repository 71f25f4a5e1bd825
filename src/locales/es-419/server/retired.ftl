lms_no_grade_to_send = El alumno está exento o no tiene asignada esta tarea, así que no hay calificación que enviar. Si el LMS ya tiene una, hay que quitarla allí.
lms_no_column = El LMS no le dio a esta actividad una columna en el libro de calificaciones. Permite que acepte calificaciones de la herramienta y vuelve a abrirla.
