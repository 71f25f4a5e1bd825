secret_copy_this = Copia esto
secret_copied = Ya lo copié

staff_heading = Personal
staff_role = Rol
staff_role_name =
    { $role ->
        [teacher] Docente
        [admin] Administrador
       *[other] { $role }
    }
staff_from_lms = Inicia sesión desde el LMS
staff_has_left = { $name } (de baja)
staff_let_back = Readmitir
staff_let_back_named = Readmitir a { $name }
staff_password = Nueva contraseña
staff_password_for = Nueva contraseña para { $name }
staff_password_set = Se cerró la sesión de { $name }. Ahora debe usar la nueva contraseña.
staff_erase_named = Borrar definitivamente a { $name }
staff_erase_text = Su cuenta se borra para siempre. Sus clases y las calificaciones se conservan, y puedes poner a otro docente en los ajustes de cada clase.
staff_new_heading = Nuevo docente o administrador
staff_add = Crear la cuenta

keys_heading = Claves de API
keys_scopes = Permisos
keys_made = Creada
keys_new_heading = Nueva clave
keys_name = Para qué es
keys_scope =
    { $scope ->
        [tokens] tokens: iniciar la sesión de los alumnos de la escuela
        [classes] classes: crear y administrar clases
        [results] results: leer los reportes de las clases
        [events] events: seguir los resultados y los cambios de toda la escuela
        [staff] staff: iniciar sesión como cualquier docente o administrador que tenga un ID externo
       *[other] { $scope }
    }
keys_whole_school = Dar acceso a todas las clases de la escuela, no solo a las que cree esta clave
keys_reach = Clases
keys_all_classes = Todas
keys_own_classes = Las suyas
keys_make = Crear la clave
keys_made_title = La clave para “{ $name }”
keys_made_text = Solo se muestra esta vez. Guárdala como si fuera una contraseña.
keys_replace = Reemplazar
keys_replace_title = ¿Reemplazar “{ $name }”?
keys_replace_text = La nueva clave tendrá las mismas clases que esta. Esta seguirá funcionando hasta que la revoques.
keys_replace_confirm = Crear la nueva clave
keys_revoke = Revocar
keys_revoke_title = ¿Revocar “{ $name }”?
keys_revoke_text = Deja de funcionar de inmediato y se cierran las sesiones iniciadas con ella. Si no la has reemplazado, también dejan de funcionar sus webhooks y sus tokens para familias.
keys_revoke_confirm = Revocar

platforms_tab = LMS
platforms_heading = LMS registrados
platforms_deployments = Despliegues
platforms_no_deployment = Aún no hay, así que se rechazan los accesos
platforms_add_deployment = Agregar un despliegue
platforms_delete_text = Se rechazarán los accesos desde este LMS. Sus clases y cuentas se conservan, pero no quedarán vinculadas si lo registras de nuevo.
platforms_new_heading = Registrar un LMS
platforms_new_text = Moodle y Canvas registran Arithmus con un solo enlace. Si tu LMS no puede hacerlo, regístralo a mano.
platforms_invite = Crear enlace de registro
platforms_invite_title = El enlace de registro
platforms_invite_text = Pégalo en la parte del LMS donde se agregan herramientas LTI Advantage. Solo sirve una vez (vence: { $time }).
platforms_by_hand = Registrar a mano
platforms_give = Primero, pon estas direcciones en el LMS.
platforms_addresses = Direcciones para el LMS
platforms_asks_for = El LMS pide
platforms_address = Dirección
platforms_login = URL de inicio de sesión
platforms_launch = URL de la herramienta, de redirección y de enlace profundo
platforms_keyset = Conjunto de claves públicas
platforms_take = Después, copia los datos que te muestre.
platforms_issuer = ID de la plataforma (emisor)
platforms_client_id = ID de cliente
platforms_deployment = ID de despliegue
platforms_auth_url = URL de autenticación
platforms_token_url = URL del token de acceso
platforms_jwks_url = URL de su conjunto de claves públicas
platforms_audience = Audiencia del token (solo para Brightspace)
platforms_register = Registrar

audit_heading = Registro de auditoría
audit_when = Cuándo
audit_who = Quién
audit_what = Qué hizo
audit_whom = A quién
audit_where = Dónde
audit_everyone = Ver a todos
audit_newest = Más recientes
audit_older = Anteriores
audit_erased = Cuenta borrada
audit_actor =
    { $kind ->
        [api_key] { $name } (clave de API)
       *[other] { $name }
    }
audit_nameless_actor =
    { $kind ->
        [operator] El operador del servidor
       *[other] Cuenta borrada
    }
audit_action =
    { $action ->
        [card_made] Creó una tarjeta
        [user_renamed] Cambió el nombre
        [user_external_id_set] Cambió el ID externo
        [user_exported] Exportó todos los datos
        [user_erased] Borró definitivamente
        [user_left] Dio de baja
        [user_returned] Readmitió
        [pupil_added] Agregó a una clase
        [pupil_removed] Quitó de una clase
        [pupil_forgotten] Eliminó los resultados de un exalumno
        [pupil_handed_on] Transfirió la cuenta a una clase
        [teacher_added] Agregó a un docente a una clase
        [teacher_removed] Quitó a un docente de una clase
        [allowance_changed] Cambió los intentos, la fecha límite o la exención
        [grading_changed] Cambió cómo se califica una tarea
        [grades_restarted] Reinició las calificaciones
        [gradebook_exported] Descargó el libro de calificaciones
        [assignment_deleted] Eliminó una tarea y sus calificaciones
        [class_archived] Archivó una clase
        [class_restored] Restauró una clase
        [class_deleted] Eliminó una clase y sus calificaciones
        [staff_added] Agregó al personal
        [staff_role_changed] Cambió el rol
        [staff_password_set] Puso una contraseña
        [api_key_created] Creó una clave de API
        [api_key_revoked] Revocó una clave de API
        [parent_token_created] Creó un token para la familia
        [parent_token_revoked] Revocó un token para la familia
        [webhook_created] Creó un webhook
        [webhook_updated] Cambió un webhook
        [webhook_deleted] Eliminó un webhook
        [school_created] Creó la escuela
        [school_updated] Cambió los datos de la escuela
       *[other] { $action }
    }
