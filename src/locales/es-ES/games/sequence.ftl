feedback_choose_operation = Quizá has usado otra operación. Vuelve a leer y decide si hay que sumar, restar, multiplicar o dividir.
