signin_title = ¡Te damos la bienvenida a Arithmus!
signin_text = Concursos, rompecabezas y dados para mejorar en matemáticas.
signin_from_lms = Iniciando sesión…
signin_username = Usuario
signin_remember = Esta computadora es mía: mantener mi sesión abierta

signin_guest_heading = Solo quiero jugar
signin_guest_text = Empieza ya. Si quieres guardar tus partidas, puedes crear una cuenta después.
signin_guest_submit = Jugar en modo invitado

signin_card_heading = Tengo una tarjeta de clase
signin_class_code = Código de clase
signin_secret_words = Palabras secretas
signin_card_wrong = Esa tarjeta no funcionó. Revisa cada línea. Si sigue sin funcionar, pide ayuda a tu maestro.
signin_card_submit = Entrar a mi clase

signin_account_heading = Tengo una cuenta
signin_password = Contraseña
signin_account_submit = Iniciar sesión

register_title = Crear una cuenta
register_heading = Tus datos
register_password = Contraseña (8 caracteres o más)
register_show_password = Mostrar lo que escribo
register_submit = Crear mi cuenta
register_text = Con una cuenta, tus partidas y puntuaciones estarán aquí cada vez que vuelvas.
register_keeps_games = Conservarás todas tus partidas y puntuaciones.
register_not_now = Ahora no

guest_heading = Modo invitado
guest_lasts_in_tab = Estás en modo invitado, así que tus partidas se perderán cuando cierres esta pestaña o la sesión.
guest_lasts_on_device = Estás en modo invitado, así que tus partidas solo están en este navegador. Se perderán si cierras sesión o pasas mucho tiempo sin entrar.
guest_keep = Crear una cuenta para guardarlas
guest_leave_title = ¿Cerrar sesión y perder tus partidas?
guest_leave_text = En modo invitado no puedes volver a iniciar sesión, así que perderías tus partidas y puntuaciones para siempre.
guest_leave_anyway = Cerrar sesión y perderlas
