roller_result = Has sacado { $total }
roller_announcement = Has sacado { $total }.
roller_mark_rerolled = se ha vuelto a lanzar, así que ese número no cuenta
roller_mark_exploded = ha explotado y da otra tirada
odds_average = Media
odds_chart = Gráfico de barras de la tabla de abajo, con tu tirada marcada
