assignments_game_fixed = Alguien ya ha empezado esta tarea, así que no se pueden cambiar el juego ni sus opciones. Para corregirlos, asigna una tarea nueva y luego elimina esta o marca a los alumnos como exentos.
warnings_title = Se ha guardado, pero revisa esto
assignments_delete_started = Hay alumnos que ya han trabajado en esta tarea, y se perderán sus notas en ella.
allowance_excused = Eximir de esta tarea
questions_earned =
    { $earned ->
        [one] { $earned } de { $answered } ha conseguido el punto
       *[other] { $earned } de { $answered } han conseguido el punto
    }
sets_title = Fichas
sets_text = Guarda aquí tus propias preguntas para imprimirlas o asignarlas a cualquier clase. Para asignar una ficha, elige Ficha como juego de la tarea.
sets_new = Nueva ficha
sets_how = Por ejemplo, “15% de 40”, “3/4 + 1/8”, “4^2”, “? × 7 = 56”, “redondea 3,14 a 1 decimal”, “17 : 5 con resto” o “17 : 5 como decimal”, sin las comillas. Para plantear un problema, escribe el enunciado, luego | y luego la operación. Los alumnos solo ven el enunciado.
sets_edit_text = Las tareas que ya has asignado con esta ficha conservan las preguntas anteriores.
sets_delete_text = Las tareas que ya has asignado con ella conservan sus preguntas.
