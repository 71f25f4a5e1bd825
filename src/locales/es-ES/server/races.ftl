race_removed_you = Tu profe te ha sacado de esta carrera.
race_nothing_missed = No se ha fallado ninguna pregunta, así que no hay nada que mandar.
race_nobody_missed = Ningún participante de la clase ha fallado esas preguntas. Mándalas a toda la clase o elige otras.
