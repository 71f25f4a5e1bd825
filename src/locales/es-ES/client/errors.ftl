error_page = No se ha podido abrir la página
error_unexpected = Algo ha ido mal. Vuelve a cargar la página.
error_out_of_date = Alguien ha cambiado esto mientras lo tenías abierto. Vuelve a cargar la página e inténtalo de nuevo.
slip_unreadable =
    { $type ->
        [number] Escribe un número entero, con cifras.
        [datetime-local] Indica la fecha y la hora.
        [url] Escribe la dirección completa, empezando por https://.
       *[other] Revisa lo que has escrito.
    }
error_with_code =
    { $code ->
        [offline] No hemos podido conectar con Arithmus. Revisa tu conexión e inténtalo de nuevo.
        [unknown_game] Este juego no se puede jugar aquí.
        [not_found] No lo encontramos. Puede que se haya eliminado o que sea de otra persona.
        [rate_limited] ¡Son muchas cosas a la vez! Espera { $wait } e inténtalo de nuevo.
        [too_many_attempts] Ha habido demasiados intentos fallidos. Espera { $wait } e inténtalo de nuevo.
        [too_many_open_sessions] Tienes demasiadas partidas guardadas para empezar otra. Termina o abandona alguna: están en Historial.
        [attempt_in_progress] Ya has empezado esta tarea. Vuelve a cargar la página para continuar.
        [unauthenticated] Tu sesión se ha cerrado. Vuelve a iniciar sesión.
        [invalid_token] Tu sesión se ha cerrado. Vuelve a iniciar sesión.
        [token_expired] Tu sesión se ha cerrado. Vuelve a iniciar sesión.
        [version_mismatch] Esta partida ha avanzado en otra ventana. Vuelve a cargar la página.
        [stale_question] Esta partida ha avanzado en otra ventana. Vuelve a cargar la página.
        [body_too_large] Es demasiado grande para enviarlo. Prueba con un archivo más pequeño o con menos texto.
        [refused] El envío se ha rechazado antes de llegar a Arithmus. Si era un archivo, prueba con uno más pequeño.
        [request_timeout] La conexión va demasiado lenta. Inténtalo de nuevo.
        [busy] Arithmus está ocupado y no se ha hecho ningún cambio. Inténtalo de nuevo en un momento.
        [overloaded] Arithmus está ocupado y no se ha hecho ningún cambio. Inténtalo de nuevo en un momento.
        [database_unavailable] Arithmus no puede guardar ni consultar nada ahora. Inténtalo de nuevo en un momento.
       *[other] Algo ha fallado en Arithmus. Inténtalo de nuevo y, si sigue pasando, avisa a la persona que lo administra.
    }
