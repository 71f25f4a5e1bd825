roster_add = Añadir un alumno
roster_add_confirm = Añadir
roster_add_namesake = En esta clase hay o ha habido alguien con ese nombre. Si continúas, se crea una segunda cuenta, para otra persona. Para que vuelva alguien a quien se quitó de la clase, usa Reincorporar.
roster_sync = Obtener alumnos del LMS
handover_text = El docente del próximo curso crea una clase y te da su código de clase. Los alumnos entran en ella con las tarjetas que ya tienen, y desde entonces esa clase queda a cargo de sus cuentas.
handover_confirm_text = También siguen en esta clase, con sus notas. Solo los docentes de esa clase y los administradores podrán crear sus tarjetas, cambiar sus nombres, borrarlos definitivamente o devolverlos a esta clase.
handover_done =
    { $count ->
        [one] Se ha transferido a { $count } alumno
       *[other] Se ha transferido a { $count } alumnos
    }
import_heading = Añadir alumnos
import_found =
    { $count ->
        [one] Se ha encontrado { $count } alumno. Revisa sus datos y luego importa.
       *[other] Se han encontrado { $count } alumnos. Revisa sus datos y luego importa.
    }
import_left_out = Has omitido esta fila. Márcala para incluirla de nuevo.
reading_of_file = Cómo se ha leído “{ $name }”
reading_of_names = Cómo se han leído los nombres
reading_examples = Empieza por
reading_use =
    { $use ->
        [ignored] No se usa
        [name] Nombre completo
        [name_family_first] Nombre completo, apellidos primero
        [given_name] Nombre
        [family_name] Apellidos o primer apellido
        [second_family_name] Segundo apellido
        [preferred_given_name] Nombre preferido
        [preferred_family_name] Apellido preferido
        [id] ID escolar
        [list_number] Número de lista
        [canvas_id] ID de Canvas
        [username] Usuario
        [email] Correo electrónico
        [role] Rol
        [status] Estado
        [active] Activo (sí o no)
        [left] De baja (sí o no)
        [grade] Curso (en blanco para adultos)
       *[other] { $use }
    }
cards_leave_title = ¿Has imprimido las tarjetas?
