race_lobby_text = Busca tu apodo en la pantalla grande. La carrera empieza cuando lo diga tu profe.
race_paused_text = Atiende a tu profe. No se pierde nada de lo que has escrito.
race_answer_was_late = Tu respuesta a la pregunta { $number } ha llegado demasiado tarde para contar.
race_you_got_it = ¡Has acertado!
race_you_finished = ¡Has llegado a la meta!
race_how_to_join = Entra en { $address } y escribe el código
race_goal_reached = ¡Lo hemos conseguido! Nuestro objetivo era { $goal } y llevamos { $correct }.
race_leaders = En cabeza
race_class_answers = Lo que hemos respondido
race_pace_name =
    { $pace ->
        [host] Pregunta a pregunta
       *[own] Cada uno a su ritmo
    }
race_place = Puesto
race_homework = Mandar como tarea lo que se ha fallado
