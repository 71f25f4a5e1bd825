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
roster_withdraw_join_code = Withdraw the join code
roster_choose_a_name = Choose a name to see a pupil's work, or to rename, move or remove them.
roster_add = Add one pupil
roster_add_confirm = Add the pupil
roster_add_namesake = This class has or had a pupil of that name. Adding makes a second account, for a different child. To bring back one who was taken out, use Put back.
roster_sync = Fetch pupils from the LMS
roster_waiting = Asking to join
roster_answer = Answer
roster_let_in = Let in
request_text = Players choose their own names. Ask the child for their username before you let them in.
request_namesake = A pupil of this name is in the class already.
request_registered = Registered { $day }
request_asked = Asked
request_decline = Decline

removed_heading = Taken out or moved
removed_put_back = Put back
removed_moved = Another class keeps their account
removed_moved_title = Put { $name } back here as well?
removed_moved_text = They will be in both classes, and the other will still look after their card and name. To undo a move, have that class's teacher move them back from the pupil's page instead.
removed_moved_confirm = Have them in both
removed_forget = Forget
removed_forget_title = Forget { $name }?
removed_forget_text = They will leave this list, and the class will lose its record of their facts and mistakes for good. Their account stays.
removed_forget_confirm = Forget for good

pupil_with_username = { $name } ({ $username })
class_with_teachers = { $name } ({ $teachers })
class_without_teacher = { $name } (which has no teacher)
account_kept_here = Kept by this class
account_kept_by = Kept by { $name }
account_kept_by_no_class = Kept by you, outside any class
account_kept_by_others = Not kept by you. An admin can make a new card, or tell you who keeps it.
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
handover_here_text = That is this class. It will keep the accounts of the pupils whom you tick.
handover_kept_by = { $name }, kept by { $keeper }
handover_namesakes =
    That class has a pupil of the same name already as: { $names }. If it is the same child, they will have two accounts there.
handover_all = Tick all
handover_none = Untick all
handover_done =
    { $count ->
        [one] { $count } pupil was handed on
       *[other] { $count } pupils were handed on
    }
handover_done_text =
    Tell them their new class code, { $class_code }. The code on an old card works until that class is deleted.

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
import_fate = What will happen
import_outcome =
    { $outcome ->
        [created] Gets a new account
        [added] Joins with the account that they have
        [unchanged] Already in the class
        [question] Who is this?
       *[other] { $outcome }
    }
import_renaming = Will be renamed from { $before } to { $after }
import_could_be = This could be { $names }.
import_who = Who row { $row } is
import_choose = Choose…
import_new_child = A new child
import_questions =
    { $count ->
        [one] Answer “Who is this?” above, and then you can import.
       *[other] Answer “Who is this?” for { $count } rows above, and then you can import.
    }
import_skipped = Skipped. { $reason }
import_unlisted = These pupils aren't on the list, and stay in the class: { $names }.
import_summary = New: { $created }. Joining: { $added }. Renamed: { $renamed }. Already in the class: { $unchanged }.
import_nothing_new = If one of these is a different child with the same name, choose “A new child” on their row.
import_done = The list was imported
import_problems = Problems
import_problem = Problem
import_refused = The list can't be imported yet. Change how it is read, or settle each problem.
import_remedy = What to do
import_change_above = Change how it is read, above.
import_columns_right = The columns above are right
import_keep = It is a pupil
import_leave_out = Leave it out
import_left_out = You left it out. Tick it to put it back.
import_submit =
    { $count ->
        [one] Import { $count } pupil
       *[other] Import { $count } pupils
    }

reading_of_file = How “{ $name }” was read
reading_of_names = How the names were read
reading_not_found = None found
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
cards_title = Sign-in cards
cards_text =
    Print these now. The secret words are shown only once, but you can always make new ones.
cards_left_out = Others keep these pupils' accounts, so their usernames and secret words stay as they are, and work with this class's code: { $names }.
cards_leave_title = Have you printed the cards?
cards_leave_text = These secret words can't be shown again. Without them, you will have to make new cards.
cards_leave = Leave
cards_stay = Stay here
cards_print = Print
cards_back = Back to the class
cards_address = Go to: { $address }
cards_username = Username: { $username }
cards_secret_words = Secret words: { $words }
