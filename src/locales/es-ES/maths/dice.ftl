dice_too_many_dice = La notación tiene más de 1000 dados.
dice_too_many_sides = Hay un dado de más de 10.000 caras.
dice_too_many_throws = Con las repeticiones y las explosiones habría, de media, más de 100 tiradas para un dado o más de 10.000 en total.
dice_too_many_outcomes = Podría haber más de 20.000 resultados posibles. Usa menos dados o menos caras.
