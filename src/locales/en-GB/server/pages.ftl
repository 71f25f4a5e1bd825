### Pages that the server writes: the frame of /play, sign-in cards and the steps of an LMS launch.

product_name = Arithmus
play_needs_javascript = These games need JavaScript.

cards_title = Sign-in cards for { $class }
card_class_code = Class code:
card_username = Username:
card_secret_words = Secret words:

page_continue = Continue
page_signing_in = Signing you in…
failure_title = Arithmus couldn't open this
failure_for_pupils = Go back to your course and open the activity again. If this page comes back, show it to your teacher.
failure_for_teachers = Teachers: send the sentence above to whoever added Arithmus to your LMS. It names the setting to check.
new_window_title = One more click
new_window_reason = Your browser doesn't let Arithmus sign you in inside this page.
new_window_link = Open Arithmus in a new window
new_window_for_teachers = Teachers: if you are choosing content, keep this page open. Your choice comes back here from the new window.
registered_title = Arithmus is registered
registered_activate = Now activate it in your LMS.
registered_add_deployment = Then add the deployment id that the LMS shows, with `arithmus lti add-deployment`.

picker_title = Choose a maths game
picker_reopened = This is what the activity has now. If you change the game or its options, pupils get new tries. Their grade from the old game stands until a try at the new one is over.
picker_unknown_name = These are the settings for a new activity. If you have just renamed one, open it once first, and its own will be shown here.
picker_shared_name = Several activities have had this name, so these may not be this one's settings. Check each of them, or rename the activity and open it once first.
picker_game = Game
picker_level = { $name }: { $description }
picker_numbered_level = { $number }. { $name }: { $description }
picker_not_chosen = Not chosen
picker_word = { $word ->
    [easy] Easy
    [medium] Medium
    [hard] Hard
   *[other] { $word }
}
picker_samples = Sample questions
picker_samples_note = Each pupil gets their own.
picker_due = Due (optional)
picker_due_in_past = This time has passed, so nobody will be able to start.
picker_column = Course gradebook
picker_graded = Send grades to it
picker_ungraded = Leave this activity out
picker_no_column = Your LMS gives no gradebook column to a link in this place. Results will still be in Arithmus.
picker_save = Save the changes
picker_own_title = Title (optional)
picker_attempts = Tries allowed
picker_grading = Which try counts
picker_best = The best
picker_first = The first
picker_latest = The latest
picker_add = Add to the course
picker_adding = Adding it to your course…
card_left_out = { $name } goes on using their card, since you don't keep their account.
