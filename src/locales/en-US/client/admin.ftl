keys_scope =
    { $scope ->
        [tokens] tokens: sign the school's students in
        [classes] classes: make and manage classes
        [results] results: read classes' reports
        [events] events: follow the whole school's results and changes
        [staff] staff: sign in as any teacher or admin who has an external ID
       *[other] { $scope }
    }
platforms_issuer = Platform ID (issuer)
platforms_client_id = Client ID
platforms_deployment = Deployment ID
audit_action =
    { $action ->
        [card_made] Made a card
        [user_renamed] Renamed
        [user_external_id_set] Changed the external ID
        [user_exported] Exported all the data
        [user_erased] Erased
        [user_left] Marked as having left
        [user_returned] Let back in
        [pupil_added] Put in a class
        [pupil_removed] Took out of a class
        [pupil_forgotten] Deleted a past student's results
        [pupil_handed_on] Handed the account to a class
        [teacher_added] Gave a class a teacher
        [teacher_removed] Took a teacher off a class
        [allowance_changed] Changed tries, due date or excusal
        [grading_changed] Changed how work is graded
        [grades_restarted] Restarted grades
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
