battle_over = ¡La batalla ha terminado!
battle_rolled = Has lanzado { $dice }
