product_name = Arithmus
play_needs_javascript = Estos juegos necesitan JavaScript.

cards_title = Tarjetas para iniciar sesión: { $class }
card_class_code = Código de clase:
card_username = Usuario:
card_secret_words = Palabras secretas:

page_continue = Continuar
page_signing_in = Iniciando tu sesión…
failure_title = Arithmus no pudo abrir esto
failure_for_pupils = Regresa a tu curso y abre la actividad otra vez. Si te sale de nuevo esta página, muéstrasela a tu maestro.
failure_for_teachers = Si eres docente, envía el mensaje de arriba a quien agregó Arithmus a tu LMS. Ahí dice qué ajuste hay que revisar.
new_window_title = Un clic más
new_window_reason = Tu navegador no deja que Arithmus inicie tu sesión dentro de esta página.
new_window_link = Abrir Arithmus en una ventana nueva
new_window_for_teachers = Si eres docente y estás eligiendo contenido, deja esta página abierta. Lo que elijas en la ventana nueva llegará aquí.
registered_title = Arithmus ya está registrado
registered_activate = Ahora actívalo en tu LMS.
registered_add_deployment = Después agrega el ID de despliegue que muestra el LMS, con `arithmus lti add-deployment`.

picker_title = Elige un juego de matemáticas
picker_reopened = Así está la actividad ahora. Si cambias el juego o sus opciones, los alumnos tendrán nuevos intentos. Conservan la calificación del juego anterior hasta que terminen un intento del nuevo.
picker_unknown_name = Estos son los ajustes de una actividad nueva. Si acabas de cambiarle el nombre a una, ábrela primero una vez y aquí aparecerán los suyos.
picker_shared_name = Varias actividades han tenido este nombre, así que puede que estos ajustes sean de otra. Revísalos uno por uno, o cambia el nombre de la actividad y ábrela primero una vez.
picker_game = Juego
picker_level = { $name }: { $description }
picker_numbered_level = { $number }. { $name }: { $description }
picker_not_chosen = Sin elegir
picker_word = { $word ->
    [easy] Fácil
    [medium] Media
    [hard] Difícil
   *[other] { $word }
}
picker_samples = Preguntas de ejemplo
picker_samples_note = Cada alumno recibe las suyas.
picker_due = Fecha límite (opcional)
picker_due_in_past = Esa fecha y hora ya pasaron, así que nadie podrá empezar.
picker_column = Libro de calificaciones del curso
picker_graded = Enviar las calificaciones
picker_ungraded = No incluir esta actividad
picker_no_column = Tu LMS no da una columna del libro de calificaciones a los enlaces que se ponen aquí. Los resultados seguirán estando en Arithmus.
picker_save = Guardar los cambios
picker_own_title = Título (opcional)
picker_attempts = Intentos permitidos
picker_grading = Qué intento cuenta
picker_best = El mejor
picker_first = El primero
picker_latest = El último
picker_add = Agregar al curso
picker_adding = Agregando la actividad a tu curso…
card_left_out = { $name } sigue usando su tarjeta, porque su cuenta no está a tu cargo.
