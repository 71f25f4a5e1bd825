## For admins: staff, API keys and the LMS.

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
        [classes] classes: make and manage its own classes
        [results] results: read its own classes' reports
       *[other] { $scope }
    }
keys_make = Make the key
keys_made_title = The key for “{ $name }”
keys_made_text = It is shown only now. Keep it as you would a password.
keys_replace = Replace
keys_replace_title = Replace “{ $name }”?
keys_replace_text = The new key will share this one's classes. This one goes on working until you revoke it.
keys_replace_confirm = Make the new key
keys_revoke = Revoke
keys_revoke_title = Revoke “{ $name }”?
keys_revoke_text = It stops working at once, and the pupils whom it signed in are signed out.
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
