pupil_grades = Calificaciones
pupil_earlier_class = Asignada en { $class }
pupil_weeks = Semana a semana
pupil_week = Semana del
pupil_questions = Preguntas
pupil_right = Aciertos a la primera
pupil_hinted = Pistas
pupil_answers = Respuestas, desde la más reciente
pupil_answers_in = Respuestas en “{ $title }”. Calificación: { $grade }
pupil_more_answers = Ver respuestas anteriores
pupil_everything = Todo su trabajo

answer_question = Pregunta
answer_given = Respuesta
answer_time = Tiempo
answer_when = Cuándo
answer_right = ✓ { $answer }
answer_wrong = ✗ { $answer } en vez de { $right_answer }
answer_no_mark = ✗ { $answer }
answer_hinted = Con pista
answer_second_go = No fue a la primera
answer_timed_out = Tiempo agotado
answer_practice = Pregunta de práctica
answer_late = Fuera de plazo

pupil_edit = Nombre, idioma y tiempo
pupil_edit_time = Dar más tiempo
pupil_extra_seconds = Segundos extra en cada rompecabezas que asignes
pupil_no_locale = El de la clase
pupil_export = Descargar todos sus datos
pupil_export_file = alumno.json

pupil_move = Cambiar de clase
pupil_move_title = Cambiar de clase a { $name }
pupil_move_to = A la clase
pupil_move_colleague = La clase de otro docente
pupil_move_code = Código de esa clase (pídeselo a su docente)
pupil_move_history = Pasar también sus respuestas y calificaciones
pupil_move_check = Siguiente
pupil_move_confirm_title = ¿Cambiar a { $name } a la clase “{ $class }”?
pupil_move_own_text = Su tarjeta seguirá funcionando. Si vuelve a esta clase, recupera las calificaciones que tiene aquí.
pupil_move_colleague_text = Su tarjeta seguirá funcionando. Solo los docentes de esa clase y los administradores podrán deshacer el cambio.
pupil_move_confirm = Cambiar

pupil_remove = Quitar de la clase
pupil_remove_title = ¿Quitar a { $name } de la clase?
pupil_remove_text = Ya no aparecerá en tus reportes ni podrá iniciar sesión, a menos que esté en otra clase. Con Reincorporar, vuelve con todo su trabajo.
pupil_remove_confirm = Quitar

pupil_erase = Borrar
pupil_erase_title = ¿Borrar definitivamente a { $name }?
pupil_erase_text = Su cuenta, sus partidas y sus calificaciones se borran para siempre, en todas las clases. Esto no se puede deshacer.
pupil_erase_other_classes = También está en { $names }.
pupil_erase_confirm = Borrar definitivamente
