## For teachers: a class's pupils, importing a list, and sign-in cards.

roster_heading = Pupils
roster_class_code = Class code: { $class_code }
roster_both_codes = Class code: { $class_code }. Join code: { $join_code }
roster_name = Name
roster_username = Username
roster_card = Card
roster_new_card = New card
roster_new_card_for = New card for { $name }
roster_new_cards = New cards for everyone
roster_make_join_code = Make a join code
roster_sync = Fetch pupils from the LMS
roster_waiting = Asking to join
roster_answer = Answer
roster_let_in = Let in

import_heading = Add pupils
import_file = A class list: Excel or CSV
import_found =
    { $count ->
        [one] { $count } pupil found. Check them, then import.
       *[other] { $count } pupils found. Check them, then import.
    }
import_preview = Preview
import_row = Row
import_given_name = Given name
import_family_name = Family name
import_will_be = Will be
import_outcome =
    { $outcome ->
        [created] Created
        [added] Added
        [renamed] Renamed
        [unchanged] Unchanged
       *[other] { $outcome }
    }
import_skipped = Skipped rows
import_skipped_because = Skipped because
import_problems = Problems
import_problem = Problem
import_submit =
    { $count ->
        [one] Import { $count } pupil
       *[other] Import { $count } pupils
    }

cards_confirm_title = Make new secret words?
cards_confirm_text = The old cards will stop working.
cards_confirm = Make new cards
cards_cancel = Cancel
cards_title = Sign-in cards
cards_text =
    Print these now. The secret words are shown only once, but you can always make new ones.
cards_print = Print
cards_back = Back to the class
cards_address = Go to: { $address }
cards_username = Username: { $username }
cards_secret_words = Secret words: { $words }
