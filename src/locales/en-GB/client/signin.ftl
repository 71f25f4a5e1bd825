## Signing in, and making an account.

signin_title = Welcome to Arithmus!
signin_from_lms = Signing you in…
signin_username = Username
signin_remember = This is my own computer: keep me signed in

signin_guest_heading = Just play
signin_guest_text = Jump straight in. You don't need an account.
signin_guest_submit = Play as a guest

signin_card_heading = I have a class card
signin_class_code = Class code
signin_secret_words = Secret words
signin_card_wrong = That card didn't work. Check each line of it. If it still doesn't, ask your teacher.
signin_card_submit = Join my class

signin_account_heading = I have an account
signin_password = Password
signin_account_submit = Sign in

register_title = Make an account
register_heading = Your details
register_password = Password (8 or more characters)
register_submit = Make my account
