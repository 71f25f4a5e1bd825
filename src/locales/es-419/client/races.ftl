## Joining a race.

race_join_heading = Unirse a una carrera
race_code = Código de la carrera
race_join = ¡A correr!
race_join_named = Ir a la carrera: { $title }
race_in_history = Carrera

## A racer's screen.

race_you_are_in = ¡Ya estás dentro!
race_lobby_text = Busca tu apodo en la pantalla grande. La carrera empieza cuando tu maestro lo diga.
race_paused = En pausa
race_paused_text = Atiende a tu maestro. No se pierde nada de lo que escribiste.
race_question_number = Pregunta { $number } de { $length }
race_send = Enviar
race_answer_sent = ¡Respuesta enviada!
race_answer_was_late = Tu respuesta a la pregunta { $number } llegó demasiado tarde para contar.
race_answered_already = Ya habías respondido la pregunta { $number }. Cuenta tu primera respuesta.
race_may_be_put_back = Si te readmiten, esta página continuará sola.
race_you_got_it = ¡Acertaste!
race_not_this_time = Esta vez no
race_no_answer = Sin respuesta
race_you_finished = ¡Llegaste a la meta!
race_your_score = Tus aciertos: { $correct } de { $length }.
race_your_place = ¡Tu posición: { $place }!
race_over = ¡Qué carrera!

## What the class sees.

race_how_to_join = Entra a { $address } y escribe el código
race_late_code = Código: { $code }
race_is_locked = La carrera está cerrada, así que nadie más puede unirse.
race_nobody_yet = Todavía no hay participantes.
race_racer_count =
    { $count ->
        [one] Hay { $count } participante
       *[other] Hay { $count } participantes
    }
race_go = ¡Vamos, vamos!
race_have_answered = Respuestas recibidas: { $done } de { $racers }
race_have_finished = Respuestas: { $answers } de { $most } · En la meta: { $done } de { $racers }
race_goal_ahead = Entre todos: { $correct } de { $goal }
race_goal_reached = ¡Lo logramos! Nuestro objetivo era { $goal } y llevamos { $correct }.
race_leaders = A la cabeza
race_winners = El podio
race_more_level =
    { $count ->
        [one] ¡Hay un participante más con el mismo resultado!
       *[other] ¡Hay { $count } participantes más con el mismo resultado!
    }
race_right_count =
    { $count ->
        [one] { $count } acierto
       *[other] { $count } aciertos
    }
race_class_answers = Lo que respondimos
race_mistake = { $answer } · { $name }
race_other_answers = Otras respuestas
race_numbered = { $number }. { $prompt }
race_step_number = Paso { $number } de { $total }
race_step_back = Paso anterior
race_step_on = Paso siguiente
race_moves_on_in = Seguimos en

## The host's buttons.

race_start = Iniciar la carrera
race_close = Mostrar la respuesta
race_next = Siguiente pregunta
race_last_step = Ir a la meta
race_pause = Pausar
race_resume = Reanudar
race_finish = Terminar la carrera
race_finish_title = ¿Terminar la carrera ahora?
race_finish_text = Las respuestas que ya hay se conservan, pero nadie podrá dar más.
race_lock = Cerrar la entrada
race_unlock = Abrir la entrada
race_full_screen = Pantalla completa
race_leave = Salir
race_racers = Participantes
race_remove = Sacar
race_remove_named = Sacar a { $nickname }
race_remove_text = Si sacas a alguien, conserva sus respuestas y puedes readmitirlo.
race_put_back = Readmitir
race_put_back_named = Readmitir a { $nickname }

## Making races, and looking back at them.

race_races = Carreras
race_about = Toda la clase responde las mismas preguntas a la vez, con apodos. Los aciertos cuentan más que la rapidez.
race_yours = Tus carreras
race_earlier = Mostrar carreras anteriores
race_new = Nueva carrera
race_open = Abrir la carrera
race_for_anyone = Cualquiera con el código
race_usual_difficulty = Variada, e igual para todos
race_pace = Ritmo
race_pace_name =
    { $pace ->
        [host] Una pregunta a la vez
       *[own] Cada quien a su ritmo
    }
race_set_timer = Usar cronómetro
race_set_seconds = Segundos por pregunta
race_set_auto_advance = Avanzar automáticamente cuando todos hayan respondido
race_set_review_seconds = Segundos que se muestra cada respuesta al avanzar automáticamente
race_set_standings = Mostrar a los cinco primeros
race_set_together = Sumar entre todos hacia un objetivo
race_set_goal = Aciertos que hay que reunir entre todos (opcional)
race_state = Estado
race_status =
    { $status ->
        [lobby] Sin iniciar
        [finished] Terminada
       *[other] En marcha
    }
race_projector = Mostrar en el proyector
race_delete_text = Se pierden sus posiciones y resultados. Cada participante conserva su partida, que sigue contando en los informes de su clase.
race_back = Volver a las carreras
race_see_results = Resultados y tarea
race_download = Descargar los resultados
race_show_names = Resultados de cada alumno, con su nombre (no los proyectes)
race_racer = Participante
race_place = Lugar
race_right = Aciertos
race_wrong_ones = Preguntas falladas
race_unanswered_ones = Sin responder
race_absent = No participaron: { $names }
race_each_question = Pregunta por pregunta
race_homework = Asignar de tarea lo que se falló
race_homework_question = { $number }. { $prompt } (aciertos: { $correct } de { $racers })
race_homework_missers = Quienes fallaron alguna de estas
race_homework_is_set = Tarea asignada
race_homework_is_set_text = “{ $title }” ya está entre las tareas de la clase. Su página muestra nombres de alumnos, así que no la proyectes.
race_homework_open = Abrir su página
