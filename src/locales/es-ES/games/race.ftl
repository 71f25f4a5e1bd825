race_wait_for_start = La carrera todavía no ha empezado. Espera a tu profe.
race_wait_while_paused = La carrera está en pausa. Espera a tu profe.
race_wait_for_next = Ya has respondido a esta pregunta. Espera a la siguiente.
race_too_late = Se ha acabado el tiempo para responder.
race_is_at_own_pace = En esta carrera cada uno va a su ritmo, así que no hay pregunta que cerrar ni que abrir.
race_is_over = Esta carrera ya ha terminado.
race_has_not_started = Esta carrera todavía no ha empezado. Iníciala primero.
