refused_game_over = Esta partida ya ha terminado. Empieza otra.
refused_turn_limit = Esta partida ya ha llegado a sus { $turns } turnos. Abandónala y empieza otra.
refused_between_questions = La siguiente pregunta todavía no ha salido. Espérala, o pídela si tienes el botón Siguiente.
list_decimals = { $earlier }; { $next }
