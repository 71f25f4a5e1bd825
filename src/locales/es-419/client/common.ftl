product_title = Arithmus
page_title = { $title } · Arithmus
nav_games = Juegos
nav_history = Historial
nav_progress = Mi progreso
nav_leaderboards = Posiciones
nav_classes = Clases
nav_school = Escuela
nav_sign_out = Cerrar sesión
nav_main = Principal
language = Idioma
language_usual = Automático

back_to_games = Volver a los juegos
nothing_yet = Aún no hay nada aquí.
back_to = Volver a { $name }
ok = Aceptar
cancel = Cancelar
save = Guardar
saved = Guardado
actions = Acciones
edit = Editar
edit_named = Editar: { $name }
copy = Copiar
copy_named = Copiar: { $name }
delete = Eliminar
delete_named = Eliminar: { $name }
delete_title = ¿Eliminar “{ $name }”?
delete_confirm = Eliminar para siempre
percent = { $number }%
percent_under = menos de { $number }%
percent_over = más de { $number }%
in_seconds = { $seconds } s
count_of_total = { $count } de { $total }

grade_none =
    { $status ->
        [not_started] Sin empezar
        [missing] Sin entregar
        [excused] No hay que hacerla
        [not_set] No asignada
       *[other] { $status }
    }
grade_with_status =
    { $status ->
        [finished] { $grade }
        [playing] { $grade } (jugando)
        [quit] { $grade } (abandonada)
        [late] { $grade } (fuera de plazo)
        [unfinished] { $grade } (sin terminar)
       *[other] { $grade } ({ $status })
    }
grade_late_answers =
    { $count ->
        [one] { $count } respuesta llegó tarde y no cuenta. Con ella, la calificación sería { $grade }.
       *[other] { $count } respuestas llegaron tarde y no cuentan. Con ellas, la calificación sería { $grade }.
    }
