### Joining a race, and setting homework from it.

bad_race_code = Ninguna carrera tiene ese código. Revísalo en la pantalla e inténtalo de nuevo.
race_removed_you = Tu maestro te sacó de esta carrera.
race_is_for_a_class = Esta carrera es para una sola clase, y tu cuenta no es la de uno de sus alumnos.
race_class_is_archived = La clase de esta carrera está archivada, así que nadie más puede unirse.
race_is_full = Esta carrera está llena: admite { $most } participantes.
race_is_not_over = Primero termina la carrera.
race_nothing_missed = No se falló ninguna pregunta, así que no hay nada que asignar.
race_nobody_missed = Ningún participante de la clase falló esas preguntas. Asígnalas a toda la clase o elige otras.
race_choose_questions = Elige al menos una pregunta, por su número del 1 al { $high }.
race_homework_needs_class = Esta carrera estaba abierta a cualquiera, así que indica para qué clase es la tarea.
race_homework_title = Después de la carrera: { $title }
