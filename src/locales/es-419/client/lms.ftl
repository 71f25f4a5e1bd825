nav_activity = Esta actividad
back_to_activity = Volver a la actividad
launch_over_title = Vuelve a tu curso
launch_over_text = Para continuar, abre otra vez esta actividad desde tu curso.
portal_over_title = Vuelve al sitio de tu escuela
portal_over_text = Para continuar, abre esto otra vez desde el sitio de tu escuela.
preview = Vista previa
preview_notice = Esta es una vista previa. No se califica.
preview_for_visitor = No estás en la lista de alumnos de este curso, así que verás una vista previa que no se califica.
assignment_needs_launch = Para jugar, abre esta actividad desde tu curso.
assignment_replaced = Tu maestro cambió esta actividad. Ábrela otra vez desde tu curso.
assignment_begun_heading = La partida que empezaste
assignment_begun_text = Tu maestro cambió esta actividad después de que empezaste. Todavía puedes terminar tu partida, y contará hasta que acabes un intento del juego nuevo.
assignment_earlier_grade = Tu maestro cambió esta actividad. Conservas tu calificación de { $grade } hasta que termines o abandones un intento del juego nuevo.

unsent_heading = Calificaciones que el LMS aún no tiene
unsent_table = Calificaciones por enviar
unsent_assignment = Tarea
unsent_status = Estado
unsent_status_name =
    { $status ->
        [pending] Pendiente
        [refused] Rechazada
       *[other] { $status }
    }
unsent_reason = Motivo
unsent_resend = Reenviar

linked_heading = En tu LMS
linked_activity = Los alumnos solo pueden jugar esta actividad si la abren en el curso. Elige allí el juego.
linked_set_here = Esta tarea se asignó aquí y no es una actividad del curso. Los alumnos la encuentran al abrir allí cualquier actividad de Arithmus.
linked_graded = Sus calificaciones van al libro de calificaciones del curso.
linked_ungraded = No tiene columna en el libro de calificaciones del curso, así que sus calificaciones se quedan aquí.
linked_not_in_gradebook = No está en el libro de calificaciones del curso
linked_replaced = Esta es una versión anterior de una actividad, y ya nadie puede empezarla. La versión actual está en las tareas de la clase.
linked_earlier = El juego se cambió cuando los alumnos ya habían empezado. Cada alumno conserva en el LMS su calificación del juego anterior hasta que acabe un intento de este.
linked_delete = El curso conserva las calificaciones que ya tiene y también la actividad, que empezará de cero la próxima vez que se abra. Para quitarla, elimínala en el LMS.
linked_add_column = Agregar columna de calificaciones
linked_add_column_text = El curso tendrá una columna de 0 a 100, que cuenta para el total a menos que lo cambies allí. Se enviarán a ella las calificaciones que haya hasta ahora.
linked_add_column_confirm = Agregar la columna

afresh = Empezar de cero
afresh_one_title = ¿Empezar “{ $title }” de cero?
afresh_all_title = ¿Empezar de cero todas las actividades de este curso?
afresh_text = Usa esto después de reiniciar el curso. Todos recuperan todos sus intentos. Se quitan las exenciones, las prórrogas y la fecha límite, si ya pasó. Los resultados que hay hasta ahora se quedan aquí como versión anterior, pero ya no van al libro de calificaciones del curso. Esto no se puede deshacer. Las tareas que asignaste en Arithmus no cambian: cópialas para asignarlas de nuevo.
afresh_confirm = Empezar de cero
