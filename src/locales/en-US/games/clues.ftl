clue_1_09 = How many years does the Earth take to go around the Sun?
clue_1_10 = How many meters make a hundred centimeters?
clue_5_20 = How many millimeters make half a centimeter?
clue_6_05 = What is the highest number you can roll with one ordinary die?
clue_7_10 = How many planets go around the Sun besides Earth?
clue_7_14 = What number does a clock's long hand point to at thirty-five minutes past the hour?
clue_8_26 = How many fourths make two wholes?
