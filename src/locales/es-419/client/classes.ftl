classes_title = Clases
classes_heading = Tus clases
classes_class = Clase
classes_code = Código de clase
classes_new_heading = Nueva clase
classes_name = Nombre de la clase
classes_year = Grado escolar (marca dónde empieza la práctica)
classes_no_year = Sin indicar
classes_year_name =
    { $year ->
        [1] Preescolar
        [2] 1.º de primaria
        [3] 2.º de primaria
        [4] 3.º de primaria
        [5] 4.º de primaria
        [6] 5.º de primaria
        [7] 6.º de primaria
        [8] 1.º de secundaria
        [9] 2.º de secundaria
        [10] 3.º de secundaria
        [11] 1.º de bachillerato
        [12] 2.º de bachillerato
       *[13] 3.º de bachillerato
    } ({ $youngest } a { $oldest } años)
classes_set_year = Guardar el grado
classes_locale = Idioma de los alumnos, si no eligen otro
classes_no_locale = El de cada navegador
classes_set_locale = Guardar el idioma
classes_submit = Crear la clase
classes_archived = Clases archivadas

unplaced_heading =
    { $count ->
        [one] { $count } alumno no está en ninguna clase
       *[other] { $count } alumnos no están en ninguna clase
    }
unplaced_table = Alumnos sin clase
unplaced_add = Agregar a una clase
unplaced_add_title = Agregar a { $name } a una clase

tab_pupils = Alumnos
tab_assignments = Tareas
tab_results = Resultados
tab_settings = Ajustes

class_rename = Cambiar el nombre
class_archived_notice = Esta clase está archivada. Sus alumnos no ven las tareas, y las calificaciones ya no cambian.
class_delete = Eliminar la clase
class_delete_text = Se perderán sus tareas y calificaciones, y el código de clase de las tarjetas dejará de funcionar. Los alumnos conservan sus cuentas. Si quieres conservar las calificaciones, mejor archívala.

teachers_heading = Docentes
teachers_username = Usuario de tu colega
teachers_add = Agregar docente
teachers_remove = Quitar
teachers_remove_title = ¿Quitar a { $name } de esta clase?
teachers_remove_text = Ya no verá a estos alumnos ni su trabajo.

year_end_heading = Fin del ciclo escolar
year_end_text = Al pasar al próximo ciclo se crea una clase nueva, con los mismos docentes y el libro de calificaciones vacío. Al archivar, conservas las calificaciones de este ciclo y las tareas desaparecen de las listas de los alumnos.
rollover = Pasar al próximo ciclo
rollover_name = Nombre de la clase del próximo ciclo escolar
rollover_pupils = Pasar a los alumnos, con las tarjetas que ya tienen
rollover_assignments = Copiar las tareas de toda la clase, con fecha de 52 semanas después
rollover_archive = Archivar esta clase
rollover_confirm = Crear la nueva clase
archive = Archivar la clase
archive_title = ¿Archivar “{ $name }”?
archive_text = Sus tareas desaparecen de las listas de los alumnos, y los intentos sin terminar se quedan con la calificación que tienen ahora. Podrás restaurar la clase.
archive_confirm = Archivar
unarchive = Restaurar la clase
