assignments_heading = Tareas
assignments_title = Título
assignments_what = Contenido
assignments_due = Fecha límite
assignments_opens_heading = Se abre
assignments_opens = Se abre: { $time }
assignments_level = Nivel { $level } ({ $name })
assignments_length_value =
    { $count ->
        [one] { $count } ejercicio
       *[other] { $count } ejercicios
    }
assignments_tries_value =
    { $count ->
        [one] { $count } intento
       *[other]
            { $grading ->
                [first] { $count } intentos, cuenta el primero
                [latest] { $count } intentos, cuenta el último
               *[best] { $count } intentos, cuenta el mejor
            }
    }
assignments_pupil_count =
    { $count ->
        [one] { $count } alumno
       *[other] { $count } alumnos
    }

assignments_new = Asignar una tarea
assignments_game = Juego
assignments_game_fixed = Alguien ya empezó esta tarea, así que no se pueden cambiar el juego ni sus opciones. Para corregirlos, asigna una tarea nueva y luego elimina esta o marca a los alumnos como exentos.
assignments_game_in_lms = Para cambiar el juego o sus opciones, vuelve a seleccionar el contenido en el LMS.
assignments_length = Número de ejercicios
assignments_seconds = Tiempo límite, en segundos
assignments_title_optional = Título (opcional)
assignments_for = Para quién
assignments_whole_class = Toda la clase
assignments_some_pupils = Solo algunos alumnos
assignments_opens_optional = Se abre (opcional)
assignments_due_optional = Fecha límite (opcional)
assignments_tries = Intentos permitidos
assignments_grading = Qué intento cuenta
assignments_grading_name =
    { $grading ->
        [first] El primero
        [latest] El último
       *[best] El mejor
    }
assignments_submit = Asignar
warnings_title = Se guardó, pero revisa esto

assignments_edit_title = Editar “{ $title }”
assignments_copy_title = Copiar “{ $title }”
assignments_copy_to = A la clase
assignments_copy_confirm = Crear la copia
assignments_delete_started = Hay alumnos que ya trabajaron en esta tarea, y se perderán sus calificaciones en ella.
assignments_delete_unstarted = Nadie la ha empezado.

allowance_tries = Intentos
allowance_tries_used = Lleva { $count } de { $total }
allowance_own_due = Fecha límite: { $time }
allowance_change = Intentos, plazo, exención
allowance_change_for = Intentos, plazo, exención de { $name }
allowance_extra_tries = Intentos extra
allowance_due = Su propia fecha límite (opcional)
allowance_class_due = Fecha límite de la clase: { $time }
allowance_excused = Exentar de esta tarea

questions_heading = Pregunta por pregunta
questions_text =
    { $game ->
        [worksheet] Las primeras respuestas de cada alumno, en el intento que cuenta.
       *[other] Las primeras respuestas de cada alumno, en el intento que cuenta. A cada uno le tocan ejercicios distintos.
    }
questions_number = Pregunta { $number }
questions_earned =
    { $earned ->
        [one] { $earned } de { $answered } obtuvo el punto
       *[other] { $earned } de { $answered } obtuvieron el punto
    }
assignments_tables = Tablas: { $tables }
assignments_next_button = Con botón Siguiente

sets_title = Hojas de ejercicios
sets_text = Guarda aquí tus propias preguntas para imprimirlas o asignarlas a cualquier clase. Para asignar una hoja, elige Hoja de ejercicios como juego de la tarea.
sets_new = Nueva hoja
sets_questions = Preguntas, una en cada línea
sets_how = Por ejemplo: 15% de 40, 3/4 + 1/8, 4^2, ? × 7 = 56, redondea 3.14 a 1 decimal, 17 ÷ 5 con residuo o 17 ÷ 5 como decimal. Para plantear un problema, escribe el enunciado, luego | y luego la operación. Los alumnos solo ven el enunciado.
sets_edit_text = Las tareas que ya asignaste con esta hoja conservan las preguntas anteriores.
sets_from = Preguntas
sets_typed = Escribirlas o pegarlas aquí
sets_number = Número
sets_key =
    { $count ->
        [one] { $count } pregunta, con su respuesta
       *[other] { $count } preguntas, con sus respuestas
    }
sets_delete_text = Las tareas que ya asignaste con ella conservan sus preguntas.
