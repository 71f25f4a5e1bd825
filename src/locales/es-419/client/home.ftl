home_title = ¡Hola, { $name }!
home_roller_text = Lanza los dados que quieras y mira las probabilidades.

home_work_heading = Tareas de tu maestro
home_work_table = Tareas
home_work = Tarea
home_due = Fecha límite
home_grade = Calificación
home_any_time = Sin fecha
home_earlier_work = Tareas anteriores

home_open_heading = Sigue jugando
home_open_all = Todas mis partidas guardadas

history_all = Todas las partidas
history_saved = Guardadas
history_any_game = Todos los juegos
history_more = Ver partidas anteriores
history_title =
    { $points ->
        [one] { $title }: { $points } punto
       *[other] { $title }: { $points } puntos
    }
history_when =
    { $status ->
        [active] Guardada · { $time }
        [won] Ganada · { $time }
        [lost] Sin oportunidades · { $time }
        [timed_out] Tiempo agotado · { $time }
        [quit] Abandonada · { $time }
       *[completed] Terminada · { $time }
    }

join_heading = Únete a una clase
join_code = Código para unirse
join_submit = Pedir unirme
join_asked_title = ¡Solicitud enviada!
join_asked_text = El maestro de { $class } te dejará entrar.

start_heading = ¿Empezamos?
start_name = Tu nombre
start_age = ¿Cuántos años tienes?
start_initials = Tus tres iniciales
start_add_base_attack = Sumar un ataque base (un d20) a cada tirada
start_clock = Tiempo
start_clock_usual = 10 minutos
start_clock_longer = { $minutes } minutos (sin tabla de posiciones)
start_submit = Empezar
start_just_for_fun = Esta partida es solo para divertirte y no tiene calificación. Las tareas de tu maestro están en la página Juegos.

assignment_state = Esta tarea
assignment_tries_used = Intentos usados
assignment_grade = Tu calificación
assignment_next_try = Empezar intento { $number } de { $total }
assignment_rule =
    { $grading ->
        [first] Solo cuenta tu primer intento.
        [latest] Cuenta tu último intento, aunque otro te haya salido mejor.
       *[best] Cuenta tu mejor intento.
    }
assignment_not_set_title = Aquí no tienes tarea
assignment_not_set = Tu maestro no te asignó esta tarea.
assignment_not_open = Esta tarea no está abierta ahora. Si necesitas más tiempo, habla con tu maestro.
assignment_closed =
    { $status ->
        [excused] Tu maestro dice que no tienes que hacer esta tarea.
        [late] Se acabó el tiempo para esta tarea. Tu maestro puede darte más.
        [quit] Dejaste esta tarea sin terminar. Tu maestro puede darte otro intento.
        [unfinished] Esta clase ya terminó, así que sus tareas están cerradas.
       *[finished] Ya terminaste esta tarea.
    }
