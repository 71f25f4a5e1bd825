pupil_grades = Notas
pupil_answers_in = Respuestas en “{ $title }”. Nota: { $grade }
pupil_move_history = Pasar también sus respuestas y notas
pupil_move_own_text = Su tarjeta seguirá funcionando. Si vuelve a esta clase, recupera las notas que tiene aquí.
pupil_remove_text = Ya no aparecerá en tus informes ni podrá iniciar sesión, a menos que esté en otra clase. Con Reincorporar, vuelve con todo su trabajo.
pupil_erase_text = Su cuenta, sus partidas y sus notas se borran para siempre, en todas las clases. Esto no se puede deshacer.
