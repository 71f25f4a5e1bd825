### What a race tells a racer or a host who is too early or too late.

race_actions = solo respuestas, porque forma parte de una carrera
race_wait_for_start = La carrera todavía no empieza. Espera a tu maestro.
race_wait_while_paused = La carrera está en pausa. Espera a tu maestro.
race_wait_for_next = Ya respondiste esta pregunta. Espera la siguiente.
race_too_late = Se acabó el tiempo para responder.
race_is_at_own_pace = En esta carrera cada quien va a su ritmo, así que no hay pregunta que cerrar ni que abrir.
race_is_over = Esta carrera ya terminó.
race_has_not_started = Esta carrera todavía no empieza. Iníciala primero.
