secret_copied = Ya lo he copiado
staff_password_set = Se ha cerrado la sesión de { $name }. Ahora debe usar la nueva contraseña.
staff_erase_text = Su cuenta se borra para siempre. Sus clases y las notas se conservan, y puedes poner a otro docente en los ajustes de cada clase.
keys_scope =
    { $scope ->
        [tokens] tokens: iniciar la sesión de los alumnos del centro
        [classes] classes: crear y administrar clases
        [results] results: leer los informes de las clases
        [events] events: seguir los resultados y los cambios de todo el centro
        [staff] staff: iniciar sesión como cualquier docente o administrador que tenga un ID externo
       *[other] { $scope }
    }
keys_whole_school = Dar acceso a todas las clases del centro, no solo a las que cree esta clave
platforms_add_deployment = Añadir un despliegue
platforms_invite_text = Pégalo en la parte del LMS donde se añaden herramientas LTI Advantage. Solo sirve una vez (caduca: { $time }).
audit_action =
    { $action ->
        [card_made] Creó una tarjeta
        [user_renamed] Cambió el nombre
        [user_external_id_set] Cambió el ID externo
        [user_exported] Exportó todos los datos
        [user_erased] Borró definitivamente
        [user_left] Dio de baja
        [user_returned] Readmitió
        [pupil_added] Añadió a una clase
        [pupil_removed] Quitó de una clase
        [pupil_forgotten] Eliminó los resultados de un exalumno
        [pupil_handed_on] Transfirió la cuenta a una clase
        [teacher_added] Añadió a un docente a una clase
        [teacher_removed] Quitó a un docente de una clase
        [allowance_changed] Cambió los intentos, la fecha límite o la exención
        [grading_changed] Cambió cómo se califica una tarea
        [grades_restarted] Reinició las notas
        [gradebook_exported] Descargó el libro de calificaciones
        [assignment_deleted] Eliminó una tarea y sus notas
        [class_archived] Archivó una clase
        [class_restored] Restauró una clase
        [class_deleted] Eliminó una clase y sus notas
        [staff_added] Añadió al personal
        [staff_role_changed] Cambió el rol
        [staff_password_set] Puso una contraseña
        [api_key_created] Creó una clave de API
        [api_key_revoked] Revocó una clave de API
        [parent_token_created] Creó un token para la familia
        [parent_token_revoked] Revocó un token para la familia
        [webhook_created] Creó un webhook
        [webhook_updated] Cambió un webhook
        [webhook_deleted] Eliminó un webhook
        [school_created] Creó el centro
        [school_updated] Cambió los datos del centro
       *[other] { $action }
    }
