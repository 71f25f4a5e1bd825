only_district_keys = Eso solo se puede hacer con una clave de distrito. El operador del servidor la crea con `arithmus district add`.
say_which_school = Con una clave de distrito hay que indicar la escuela, como en `?school_id=`. `GET /v1/schools` da la lista.
not_a_school_id = Debe ser el `id` de una escuela. Con `GET /v1/schools?external_id=` puedes buscarla por tu propio ID.
no_such_district = Ese distrito no existe. `arithmus district list` muestra los que hay.
no_such_district_key = Ningún distrito tiene esa clave. `arithmus district list` muestra los ID de las claves.
district_exists = Ese distrito ya existe. `arithmus district key` le crea otra clave.
school_has_a_district = Esa escuela pertenece a otro distrito.
several_such_schools = Hay varias escuelas con ese nombre. Indica su ID, que aparece en `arithmus school list`.
school_is_in_use = La escuela todavía tiene clases o cuentas, o es la escuela predeterminada del servidor.
id_comes_from_import = Este ID viene de la importación del distrito, así que solo un administrador puede cambiarlo.
class_comes_from_import = La importación del distrito crea las clases del próximo ciclo escolar y archiva esta.

id_is_in_another_school = Ese ID ya existe en otra escuela del distrito, así que no se creó ninguna cuenta. Para crear una segunda, envía `create` con el valor true.
unknown_external_id = Nadie con ese rol tiene ese `external_id`, y no se creó ninguna cuenta.
id_is_of_staff = Ese ID es de alguien del personal. Envía `role` con el valor `teacher` para esa persona, o `player` para un alumno con el mismo ID.
id_in_several_schools = Ese ID tiene cuenta en varias escuelas del distrito. Indica cuál con `?school_id=`.
user_has_left = Según los registros de la escuela, esta persona está dada de baja. Pregunta en la dirección.
no_teacher_with_id = Nadie del personal de la escuela tiene ese ID.
no_such_assignment = Esa tarea no existe en tus escuelas.
launched_by_its_lms = Esa tarea pertenece a un LMS y solo se puede abrir desde allí.
work_is_not_theirs = Ese usuario no es docente de la clase de esta tarea ni la tiene asignada.
launch_link_used = Este enlace ya se usó o venció.
too_many_parent_tokens = Un alumno puede tener como máximo { $most } tokens para familias. Revoca uno primero.
parent_token_ended = Este token para familias venció o fue revocado. Pide otro a la escuela.
parent_token_only_reads = Un token para familias solo sirve para `GET /v1/child/progress`.
needs_parent_token = Hace falta un token para familias, que se obtiene con `POST /v1/users/{"{"}id{"}"}/parent-tokens`.

too_many_webhooks = Puede haber como máximo { $most } webhooks. Elimina uno primero.
webhook_is_disabled = El webhook está desactivado. Actívalo primero.
no_such_event = Ese evento no está en el registro de eventos. Puede que haya vencido o que se haya borrado definitivamente junto con su usuario.
webhook_not_a_url = Debe ser una URL http o https.
webhook_address_not_allowed = { $address } no es una dirección HTTPS pública. El operador puede permitir su red con ARITHMUS_WEBHOOK_PRIVATE_NETWORKS.
webhook_too_slow = El receptor no respondió en 10 segundos.
webhook_unreachable = No se puede conectar con el receptor: { $cause }.

too_many_imports = Ya hay { $most } importaciones en espera. Deja que termine una, o elimínala.
import_broke_off = La importación se quedó a medias. Lo guardado se conserva y, si vuelves a subir el archivo, continuará.
import_id_of_another = Un alumno con otro nombre tiene este ID. Lo pierde, y para esta fila se crea una cuenta nueva. Si son la misma persona, corrige el nombre antes de importar.
import_id_of_another_class = Una clase con otros docentes tiene este ID. Lo pierde, y para esta fila se crea una clase nueva. Si son la misma clase, quítale esos docentes antes de importar.
import_large_loss = { $school } perdería { $lost } de sus { $of } { $what ->
        [pupils] alumnos
        [teachers] docentes
        [classes] clases
       *[other] inscripciones
    }, así que no se importa nada. Si la exportación está completa, envíala con `allow_large_losses=true`.
oneroster_not_a_zip = El archivo no es un zip que se pueda abrir. Envía la exportación tal cual, completa y sin contraseña.
oneroster_too_large = Al descomprimirlo, el zip ocupa más de { $mib } MiB. Exporta menos escuelas a la vez.
oneroster_too_many_rows = { $file } tiene más de { $most } filas. Exporta menos escuelas a la vez.
oneroster_too_many_schools = La exportación tiene más de { $most } escuelas. Exporta menos a la vez.
oneroster_lacks_file = Al zip le falta { $file }. Debe tener orgs.csv, users.csv, classes.csv y enrollments.csv y, en la versión 1.2, también roles.csv.
oneroster_file_twice = El zip tiene más de un { $file }. Envía las exportaciones de una en una.
oneroster_lacks_column = A la primera fila de { $file } le falta el encabezado `{ $column }`.
oneroster_delta = Según el manifiesto, { $file }.csv solo tiene los cambios. Exporta en modo completo (bulk), que incluye todas las filas.
oneroster_no_schools = Ninguna fila de orgs.csv es del tipo `school`.
oneroster_broken_row = La fila { $row } de { $file } no cuadra con los encabezados. Puede que el archivo esté incompleto o que le sobren unas comillas o un separador.
oneroster_bad_id = El `sourcedId` de la fila { $row } de { $file } debe tener de 1 a { $most } caracteres.
oneroster_rounded_id = Una hoja de cálculo redondeó el `sourcedId` de la fila { $row } de { $file }. Envía la exportación sin abrirla.
oneroster_bad_date = El valor de `{ $column }` en la fila { $row } de { $file } debe tener la forma 2027-01-31. Puede que una hoja de cálculo lo haya cambiado.
oneroster_id_twice = Las filas { $first } y { $row } de { $file } tienen el mismo `sourcedId`, pero nombres distintos.
oneroster_wrong_encoding = El nombre de la fila { $row } de users.csv sale con caracteres extraños al leerlo como { $encoding }. Exporta en UTF-8 o indica la codificación del archivo con `?encoding=`.
oneroster_name_garbled = El nombre tiene caracteres extraños. Revísalo en el sistema del que viene la exportación.
oneroster_name_unusable = El nombre falta o no se puede usar. Si la cuenta ya existe, conserva su nombre; si no, no se crea.
oneroster_student_and_parent = El usuario aparece como alumno y como padre o madre a la vez, así que no se le crea una cuenta.
oneroster_in_no_school = El usuario no está actualmente en ninguna escuela de la exportación, así que no se le crea una cuenta.
oneroster_unknown_school = La escuela de la clase no está en orgs.csv, así que se omitió la clase.
oneroster_unknown_enrolment = La clase o el usuario no está en la exportación, así que se omitió la fila.
oneroster_role_differs = El rol del usuario no es el que le da esta fila, así que se omitió la fila.
oneroster_class_too_large = La clase tiene más de { $most } alumnos, así que sus miembros se quedan como estaban.
