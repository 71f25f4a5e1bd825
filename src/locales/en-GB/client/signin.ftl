## Signing in, and making an account.

signin_title = Welcome to Arithmus!
signin_text = Quizzes, puzzles and dice that make you better at maths.
signin_from_lms = Signing you in…
signin_username = Username
signin_remember = This is my own computer: keep me signed in

signin_guest_heading = Just play
signin_guest_text = Jump straight in. If you want to keep your games, you can make an account later.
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
register_show_password = Show what I typed
register_submit = Make my account
register_text = With an account, your games and scores are here whenever you come back.
register_keeps_games = All your games and scores will come with you.
register_not_now = Not now

## A guest has no way to sign in again.

guest_heading = Playing as a guest
guest_lasts_in_tab = You are a guest, so your games will be lost when you close this tab or sign out.
guest_lasts_on_device = You are a guest, so your games are only in this browser. They will be lost if you sign out or stay away for long.
guest_keep = Make an account to keep them
guest_leave_title = Sign out and lose your games?
guest_leave_text = A guest can't sign back in, so your games and scores would be gone for good.
guest_leave_anyway = Sign out and lose them
