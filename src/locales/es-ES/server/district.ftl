say_which_school = Con una clave de distrito hay que indicar el centro, como en `?school_id=`. `GET /v1/schools` da la lista.
not_a_school_id = Debe ser el `id` de un centro. Con `GET /v1/schools?external_id=` puedes buscarlo por tu propio ID.
school_has_a_district = Ese centro pertenece a otro distrito.
several_such_schools = Hay varios centros con ese nombre. Indica su ID, que aparece en `arithmus school list`.
school_is_in_use = El centro todavía tiene clases o cuentas, o es el centro predeterminado del servidor.
class_comes_from_import = La importación del distrito crea las clases del próximo curso y archiva esta.
id_is_in_another_school = Ese ID ya existe en otro centro del distrito, así que no se ha creado ninguna cuenta. Para crear una segunda, envía `create` con el valor true.
unknown_external_id = Nadie con ese rol tiene ese `external_id`, y no se ha creado ninguna cuenta.
id_in_several_schools = Ese ID tiene cuenta en varios centros del distrito. Indica cuál con `?school_id=`.
user_has_left = Según los registros del centro, esta persona está dada de baja. Pregunta en secretaría.
no_teacher_with_id = Nadie del personal del centro tiene ese ID.
no_such_assignment = Esa tarea no existe en tus centros.
launch_link_used = Este enlace ya se ha usado o ha caducado.
parent_token_ended = Este token para familias ha caducado o se ha revocado. Pide otro al centro.
no_such_event = Ese evento no está en el registro de eventos. Puede que haya caducado o que se haya borrado definitivamente junto con su usuario.
webhook_too_slow = El receptor no ha respondido en 10 segundos.
import_broke_off = La importación se ha quedado a medias. Lo guardado se conserva y, si vuelves a subir el archivo, continuará.
import_large_loss = { $school } perdería { $lost } de sus { $of } { $what ->
        [pupils] alumnos
        [teachers] docentes
        [classes] clases
       *[other] matrículas
    }, así que no se importa nada. Si la exportación está completa, envíala con `allow_large_losses=true`.
oneroster_too_large = Al descomprimirlo, el zip ocupa más de { $mib } MiB. Exporta menos centros a la vez.
oneroster_too_many_rows = { $file } tiene más de { $most } filas. Exporta menos centros a la vez.
oneroster_too_many_schools = La exportación tiene más de { $most } centros. Exporta menos a la vez.
oneroster_rounded_id = Una hoja de cálculo ha redondeado el `sourcedId` de la fila { $row } de { $file }. Envía la exportación sin abrirla.
oneroster_in_no_school = El usuario no está actualmente en ningún centro de la exportación, así que no se le crea una cuenta.
oneroster_unknown_school = El centro de la clase no está en orgs.csv, así que se ha omitido la clase.
oneroster_unknown_enrolment = La clase o el usuario no está en la exportación, así que se ha omitido la fila.
oneroster_role_differs = El rol del usuario no es el que le da esta fila, así que se ha omitido la fila.
