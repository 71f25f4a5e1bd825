classes_year = Curso (marca dónde empieza la práctica)
classes_year_name =
    { $year ->
        [1] Infantil
        [2] 1.º de Primaria
        [3] 2.º de Primaria
        [4] 3.º de Primaria
        [5] 4.º de Primaria
        [6] 5.º de Primaria
        [7] 6.º de Primaria
        [8] 1.º de ESO
        [9] 2.º de ESO
        [10] 3.º de ESO
        [11] 4.º de ESO
        [12] 1.º de Bachillerato
       *[13] 2.º de Bachillerato
    } ({ $youngest } a { $oldest } años)
classes_set_year = Guardar el curso
unplaced_add = Añadir a una clase
unplaced_add_title = Añadir a { $name } a una clase
class_archived_notice = Esta clase está archivada. Sus alumnos no ven las tareas, y las notas ya no cambian.
class_delete_text = Se perderán sus tareas y notas, y el código de clase de las tarjetas dejará de funcionar. Los alumnos conservan sus cuentas. Si quieres conservar las notas, mejor archívala.
teachers_username = Usuario del otro docente
teachers_add = Añadir docente
year_end_heading = Fin de curso
year_end_text = Al pasar al próximo curso se crea una clase nueva, con los mismos docentes y el libro de calificaciones vacío. Al archivar, conservas las notas de este curso y las tareas desaparecen de las listas de los alumnos.
rollover = Pasar al próximo curso
rollover_name = Nombre de la clase del próximo curso
archive_text = Sus tareas desaparecen de las listas de los alumnos, y los intentos sin terminar se quedan con la nota que tienen ahora. Podrás restaurar la clase.
