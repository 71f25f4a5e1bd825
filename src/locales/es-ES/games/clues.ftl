clue_3_03 = ¿Cuántas patas tiene un trípode?
clue_7_28 = ¿Cuántas patas tienen en total un gato y un trípode?
clue_8_03 = ¿Cuántos lados tiene un octógono?
