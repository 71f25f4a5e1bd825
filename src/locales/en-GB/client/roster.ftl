## For teachers: a class's pupils, importing a list, and sign-in cards.

roster_heading = Pupils
roster_class_code = Class code: { $class_code }
roster_both_codes = Class code: { $class_code }. Join code: { $join_code }
roster_name = Name
roster_username = Username
roster_account = Account
roster_card = Card
roster_new_card = New card
roster_new_card_for = New card for { $name }
roster_new_cards = New cards for everyone
roster_make_join_code = Make a join code
roster_sync = Fetch pupils from the LMS
roster_waiting = Asking to join
roster_answer = Answer
roster_let_in = Let in

class_with_teachers = { $name } ({ $teachers })
account_kept_here = Kept by this class
account_kept_by = Kept by { $name }
account_kept_by_no_class = Kept by you, outside any class
account_kept_by_others = Kept by others. Ask their own teacher or an admin for a new card.
account_their_own = Their own
account_also_in = Also in { $names }

handover_heading = Hand pupils on
handover_text =
    Next year's teacher makes a class and tells you its class code. The pupils join it with the cards that they have, and that class keeps their accounts from then on.
handover_code = Code of the class to hand on to
handover_submit = Choose who goes
handover_confirm_title = Hand on to { $name }?
handover_confirm_text =
    They stay in this class too, with their grades. Only that class's teachers and admins will be able to make their cards, rename them, erase them or hand them back.
handover_confirm = Hand them on
handover_done = The pupils were handed on.

import_heading = Add pupils
import_file = A class list: Excel or CSV
import_paste = Or type or paste names, one on each line
import_check = Check the names
import_found =
    { $count ->
        [one] { $count } pupil found. Check them, then import.
       *[other] { $count } pupils found. Check them, then import.
    }
import_preview = Preview
import_row = Row
import_wanted = Import
import_row_wanted = Import row { $row }
import_given_name = Given name
import_family_name = Family name
import_will_be = Will be
import_outcome =
    { $outcome ->
        [created] Created
        [added] Added, with the account that they have
        [renamed] Renamed
        [unchanged] Already in the class
        [question] Who is this?
       *[other] { $outcome }
    }
import_renaming = From { $before } to { $after }
import_could_be = This could be { $names }.
import_who = Who row { $row } is
import_choose = Choose…
import_new_child = A new child
import_same_child = { $name } ({ $username })
import_questions =
    { $count ->
        [one] Answer “Who is this?” above, and then you can import.
       *[other] Answer “Who is this?” for { $count } rows above, and then you can import.
    }
import_skipped = Skipped rows
import_skipped_because = Skipped because
import_problems = Problems
import_problem = Problem
import_refused = The list can't be imported yet. Change how it is read, or settle each problem.
import_remedy = What to do
import_keep = It is a pupil
import_leave_out = Leave it out
import_left_out = You left it out. Tick it to put it back.
import_submit =
    { $count ->
        [one] Import { $count } pupil
       *[other] Import { $count } pupils
    }

reading_heading = How the list was read
reading_not_found = Not known
reading_sheet = Sheet
reading_encoding = Encoding
reading_encoding_name =
    { $label ->
        [UTF-8] Unicode (UTF-8)
        [windows-1252] Western European (Windows)
        [macintosh] Western European (Mac)
        [windows-1250] Central European
        [windows-1251] Cyrillic
        [windows-1253] Greek
        [windows-1254] Turkish
        [windows-1255] Hebrew
        [windows-1256] Arabic
        [windows-1257] Baltic
       *[other] { $label }
    }
reading_separator = Between columns
reading_separator_name =
    { $name ->
        [comma] Commas
        [semicolon] Semicolons
        [tab] Tabs
        [pipe] Bars
       *[other] { $name }
    }
reading_heading_row = Headings
reading_row =
    { $number ->
        [0] There are none
       *[other] In row { $number }
    }
reading_columns = Columns
reading_column = Column
reading_headed_column = { $column }: { $heading }
reading_used_as = Used as
reading_use_of = Use of column { $column }
reading_examples = Begins with
reading_use =
    { $use ->
        [ignored] Ignored
        [name] Whole name
        [name_family_first] Whole name, surname first
        [given_name] Given name
        [family_name] Family name
        [second_family_name] Second family name
        [preferred_given_name] Preferred given name
        [preferred_family_name] Preferred family name
        [id] The school's id
        [list_number] List number
        [canvas_id] Canvas id
        [username] Username
        [email] Email
        [role] Role
        [status] Status
        [active] Active (yes or no)
        [left] Has left (yes or no)
        [grade] Grade (blank for adults)
       *[other] { $use }
    }

cards_confirm_title = Make new secret words?
cards_confirm_text = The old cards will stop working.
cards_confirm = Make new cards
cards_cancel = Cancel
cards_title = Sign-in cards
cards_text =
    Print these now. The secret words are shown only once, but you can always make new ones.
cards_left_out = These pupils go on using the cards that they have, since others keep their accounts: { $names }.
cards_print = Print
cards_back = Back to the class
cards_address = Go to: { $address }
cards_username = Username: { $username }
cards_secret_words = Secret words: { $words }
