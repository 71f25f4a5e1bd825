connection_lost = No hay conexión. Seguiremos en cuanto vuelva.

error_page = No se pudo abrir la página
error_try_again = Reintentar
error_unexpected = Algo salió mal. Vuelve a cargar la página.
error_out_of_date = Alguien cambió esto mientras lo tenías abierto. Vuelve a cargar la página e inténtalo de nuevo.
error_quoted = “{ $words }”
error_in_field = { $label }: { $words }
error_on_row = Fila { $row }: { $words }

slip_missing = Primero completa esto.
slip_too_short = Debe tener al menos { $least } caracteres.
slip_too_small = Debe ser { $least } o más.
slip_too_big = No puede ser más de { $most }.
slip_unreadable =
    { $type ->
        [number] Escribe un número entero, con cifras.
        [datetime-local] Indica la fecha y la hora.
        [url] Escribe la dirección completa, empezando por https://.
       *[other] Revisa lo que escribiste.
    }

error_wait_seconds =
    { $seconds ->
        [one] un segundo
       *[other] { $seconds } segundos
    }
error_wait_minutes =
    { $minutes ->
        [one] un minuto
       *[other] { $minutes } minutos
    }
error_with_code =
    { $code ->
        [offline] No pudimos conectar con Arithmus. Revisa tu conexión e inténtalo de nuevo.
        [unknown_game] Este juego no se puede jugar aquí.
        [not_found] No lo encontramos. Puede que se haya eliminado o que sea de otra persona.
        [rate_limited] ¡Son muchas cosas a la vez! Espera { $wait } e inténtalo de nuevo.
        [too_many_attempts] Hubo demasiados intentos fallidos. Espera { $wait } e inténtalo de nuevo.
        [too_many_open_sessions] Tienes demasiadas partidas guardadas para empezar otra. Termina o abandona alguna: están en Historial.
        [attempt_in_progress] Ya empezaste esta tarea. Vuelve a cargar la página para continuar.
        [unauthenticated] Tu sesión se cerró. Vuelve a iniciar sesión.
        [invalid_token] Tu sesión se cerró. Vuelve a iniciar sesión.
        [token_expired] Tu sesión se cerró. Vuelve a iniciar sesión.
        [version_mismatch] Esta partida avanzó en otra ventana. Vuelve a cargar la página.
        [stale_question] Esta partida avanzó en otra ventana. Vuelve a cargar la página.
        [body_too_large] Es demasiado grande para enviarlo. Prueba con un archivo más pequeño o con menos texto.
        [refused] El envío se rechazó antes de llegar a Arithmus. Si era un archivo, prueba con uno más pequeño.
        [request_timeout] La conexión está demasiado lenta. Inténtalo de nuevo.
        [busy] Arithmus está ocupado y no se hizo ningún cambio. Inténtalo de nuevo en un momento.
        [overloaded] Arithmus está ocupado y no se hizo ningún cambio. Inténtalo de nuevo en un momento.
        [database_unavailable] Arithmus no puede guardar ni consultar nada ahora. Inténtalo de nuevo en un momento.
       *[other] Algo falló en Arithmus. Inténtalo de nuevo y, si sigue pasando, avisa a la persona que lo administra.
    }
