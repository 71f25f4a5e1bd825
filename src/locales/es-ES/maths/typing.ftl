expression_has_no_remainder = Para que haya resto, hay que dividir un número entero entre otro, sin negativos, como en 17 ÷ 5.
expected_operator = un signo de sumar, restar, multiplicar o dividir
expected_list = de dos a seis números, sin operaciones y separados por punto y coma (enteros mayores que cero, si buscas un divisor o un múltiplo)
answer_needs_remainder = Escribe cuántas veces cabe, luego la palabra «resto» y después lo que sobra.
answer_takes_no_remainder = Este ejercicio no lleva resto. Escribe un número entero, un decimal o una fracción.
feedback_simplest_form = Simplificando al máximo, queda { $simplest }.
answer_wants_decimal = Escribe tu respuesta como decimal, con coma.
