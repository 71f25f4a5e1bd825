puzzle_hint_unranks = Una pista no cuesta puntos, pero esta partida no entrará en la clasificación.
puzzle_digit_enter = Ahora pulsa el { $digit } para ponerlo.
puzzle_unranked = Esta partida no entra en la clasificación. Para entrar hay que jugar con el tiempo normal, sin pistas y con pocos fallos.
