## For admins: staff, API keys, the LMS and the audit log.

secret_copy_this = Copy this
secret_copied = I have copied it

staff_heading = Staff
staff_role = Role
staff_role_name =
    { $role ->
        [teacher] Teacher
        [admin] Admin
       *[other] { $role }
    }
staff_from_lms = Signs in from the LMS
staff_has_left = { $name } (has left)
staff_let_back = Let back in
staff_let_back_named = Let back in: { $name }
staff_password = New password
staff_password_for = New password for { $name }
staff_password_set = { $name } has been signed out, and must use the new password.
staff_erase_named = Erase { $name }
staff_erase_text = Their account goes for good. Their classes and grades stay, and you can give each class another teacher in its settings.
staff_new_heading = A new teacher or admin
staff_add = Make the account

keys_heading = API keys
keys_scopes = Scopes
keys_made = Made
keys_new_heading = A new key
keys_name = What it is for
keys_scope =
    { $scope ->
        [tokens] tokens: sign the school's pupils in
        [classes] classes: make and manage classes
        [results] results: read classes' reports
        [events] events: follow the whole school's results and changes
        [staff] staff: sign in as any teacher or admin who has an external id
       *[other] { $scope }
    }
keys_whole_school = Reach all the school's classes, not only those that it makes
keys_reach = Classes
keys_all_classes = All
keys_own_classes = Its own
keys_make = Make the key
keys_made_title = The key for “{ $name }”
keys_made_text = It is shown only now. Keep it as you would a password.
keys_replace = Replace
keys_replace_title = Replace “{ $name }”?
keys_replace_text = The new key will share this one's classes. This one goes on working until you revoke it.
keys_replace_confirm = Make the new key
keys_revoke = Revoke
keys_revoke_title = Revoke “{ $name }”?
keys_revoke_text = It stops working at once, and those whom it signed in are signed out. Unless you have replaced it, its webhooks and its parents' tokens stop too.
keys_revoke_confirm = Revoke it

platforms_tab = LMS
platforms_heading = Registered LMSs
platforms_deployments = Deployments
platforms_no_deployment = None yet, so launches are refused
platforms_add_deployment = Add a deployment
platforms_delete_text = Launches from it will be refused. Its classes and accounts stay, but registering it again won't reach them.
platforms_new_heading = Register an LMS
platforms_new_text = Moodle and Canvas register Arithmus from one link. For an LMS that can't, register it by hand.
platforms_invite = Make a registration link
platforms_invite_title = The registration link
platforms_invite_text = Paste it where the LMS adds an LTI Advantage tool. It works once, until { $time }.
platforms_by_hand = Register by hand
platforms_give = First give the LMS these addresses.
platforms_addresses = Addresses for the LMS
platforms_asks_for = It asks for
platforms_address = Address
platforms_login = Login URL
platforms_launch = Tool, redirect and deep linking URL
platforms_keyset = Public keyset
platforms_take = Then copy the details that it shows you.
platforms_issuer = Platform id (issuer)
platforms_client_id = Client id
platforms_deployment = Deployment id
platforms_auth_url = Authentication URL
platforms_token_url = Access token URL
platforms_jwks_url = Its public keyset URL
platforms_audience = Token audience (only for Brightspace)
platforms_register = Register it

audit_heading = Audit log
audit_when = When
audit_who = Who
audit_what = Did what
audit_whom = To whom
audit_where = Where
audit_everyone = Show everyone
audit_newest = Newest
audit_older = Older
audit_erased = Someone erased
audit_actor =
    { $kind ->
        [api_key] { $name } (API key)
       *[other] { $name }
    }
audit_nameless_actor =
    { $kind ->
        [operator] The server's operator
       *[other] Someone erased
    }
audit_action =
    { $action ->
        [card_made] Made a card
        [user_renamed] Renamed
        [user_external_id_set] Changed the external id
        [user_exported] Exported all the data
        [user_erased] Erased
        [user_left] Marked as having left
        [user_returned] Let back in
        [pupil_added] Put in a class
        [pupil_removed] Took out of a class
        [pupil_forgotten] Deleted a past pupil's results
        [pupil_handed_on] Handed the account to a class
        [teacher_added] Gave a class a teacher
        [teacher_removed] Took a teacher off a class
        [allowance_changed] Changed tries, due time or excusal
        [grading_changed] Changed how work is graded
        [grades_restarted] Started grades afresh
        [gradebook_exported] Downloaded the gradebook
        [assignment_deleted] Deleted work and its grades
        [class_archived] Archived a class
        [class_restored] Brought a class back
        [class_deleted] Deleted a class and its grades
        [staff_added] Added to the staff
        [staff_role_changed] Changed the role
        [staff_password_set] Set a password
        [api_key_created] Made an API key
        [api_key_revoked] Revoked an API key
        [parent_token_created] Made a parent's token
        [parent_token_revoked] Revoked a parent's token
        [webhook_created] Made a webhook
        [webhook_updated] Changed a webhook
        [webhook_deleted] Deleted a webhook
        [school_created] Made the school
        [school_updated] Changed the school
       *[other] { $action }
    }
