home_work_heading = Tareas de tu profe
home_grade = Nota
history_title =
    { $points ->
        [one] { $title } ({ $points } punto)
       *[other] { $title } ({ $points } puntos)
    }
join_asked_text = El profe de { $class } te dejará entrar.
start_clock_longer = { $minutes } minutos (sin clasificación)
start_just_for_fun = Esta partida es solo para divertirte y no tiene nota. Las tareas de tu profe están en la página Juegos.
assignment_grade = Tu nota
assignment_not_set = Tu profe no te ha asignado esta tarea.
assignment_not_open = Esta tarea no está abierta ahora. Si necesitas más tiempo, habla con tu profe.
assignment_closed =
    { $status ->
        [excused] Tu profe dice que no tienes que hacer esta tarea.
        [late] Se ha acabado el tiempo para esta tarea. Tu profe puede darte más.
        [quit] Has dejado esta tarea sin terminar. Tu profe puede darte otro intento.
        [unfinished] Esta clase ya ha terminado, así que sus tareas están cerradas.
       *[finished] Ya has terminado esta tarea.
    }
