signin_remember = Este ordenador es mío: mantener mi sesión abierta
signin_card_wrong = Esa tarjeta no ha funcionado. Revisa cada línea. Si sigue sin funcionar, pide ayuda a tu profe.
signin_card_submit = Entrar en mi clase
