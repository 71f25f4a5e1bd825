roster_heading = Alumnos
roster_class_code = Código de clase: { $class_code }
roster_both_codes = Código de clase: { $class_code }. Código para unirse: { $join_code }
roster_name = Nombre
roster_username = Usuario
roster_account = Cuenta
roster_card = Tarjeta
roster_new_card = Nueva tarjeta
roster_new_card_for = Nueva tarjeta para { $name }
roster_new_cards = Nuevas tarjetas para todos
roster_make_join_code = Crear código para unirse
roster_withdraw_join_code = Retirar código para unirse
roster_choose_a_name = Elige a un alumno para ver su trabajo, corregir su nombre, cambiarlo de clase o quitarlo.
roster_add = Agregar un alumno
roster_add_confirm = Agregar
roster_add_namesake = En esta clase hay o hubo alguien con ese nombre. Si continúas, se crea una segunda cuenta, para otra persona. Para que vuelva alguien a quien se quitó de la clase, usa Reincorporar.
roster_sync = Traer alumnos del LMS
roster_waiting = Solicitudes para unirse
roster_answer = Respuesta
roster_let_in = Admitir
request_text = Cada jugador elige su propio nombre. Antes de admitir a alguien, pregúntale cuál es su usuario.
request_namesake = Ya hay alguien con este nombre en la clase.
request_registered = Registro: { $day }
request_asked = Fecha
request_decline = Rechazar

removed_heading = Bajas y cambios de clase
removed_put_back = Reincorporar
removed_moved = Su cuenta está a cargo de otra clase
removed_moved_title = ¿Reincorporar a { $name } también aquí?
removed_moved_text = Estará en las dos clases, y la otra seguirá a cargo de su tarjeta y su nombre. Si quieres deshacer un cambio de clase, mejor pide al docente de esa clase que lo haga desde la página del alumno.
removed_moved_confirm = Dejar en las dos
removed_forget = Olvidar
removed_forget_title = ¿Olvidar a { $name }?
removed_forget_text = Saldrá de esta lista, y la clase perderá para siempre el registro de sus operaciones básicas y sus errores. Su cuenta se conserva.
removed_forget_confirm = Olvidar para siempre

pupil_with_username = { $name } ({ $username })
class_with_teachers = { $name } ({ $teachers })
class_without_teacher = { $name } (sin docente)
account_kept_here = A cargo de esta clase
account_kept_by = A cargo de { $name }
account_kept_by_no_class = A tu cargo, fuera de las clases
account_kept_by_others = No está a tu cargo. Un administrador puede crear una tarjeta nueva o decirte quién está a cargo.
account_their_own = Cuenta propia
account_also_in = También en { $names }

handover_heading = Transferir alumnos
handover_text = El docente del próximo ciclo escolar crea una clase y te da su código de clase. Los alumnos entran en ella con las tarjetas que ya tienen, y desde entonces esa clase queda a cargo de sus cuentas.
handover_code = Código de la clase que los recibe
handover_submit = Elegir alumnos
handover_confirm_title = ¿Transferir alumnos a { $name }?
handover_confirm_text = También siguen en esta clase, con sus calificaciones. Solo los docentes de esa clase y los administradores podrán crear sus tarjetas, cambiar sus nombres, borrarlos definitivamente o devolverlos a esta clase.
handover_confirm = Transferir
handover_here_text = Es el código de esta clase. Quedará a cargo de las cuentas de los alumnos que marques.
handover_kept_by = { $name }, a cargo de { $keeper }
handover_namesakes = En esa clase ya hay alguien con el mismo nombre que: { $names }. Si es la misma persona, tendrá dos cuentas allí.
handover_all = Marcar todos
handover_none = Desmarcar todos
handover_done =
    { $count ->
        [one] Se transfirió a { $count } alumno
       *[other] Se transfirió a { $count } alumnos
    }
handover_done_text = Diles su nuevo código de clase: { $class_code }. El código de una tarjeta anterior sirve hasta que se elimine la clase de ese código.

import_heading = Agregar alumnos
import_file = Lista de alumnos: Excel o CSV
import_paste = O escribe o pega los nombres, uno en cada línea
import_check = Revisar los nombres
import_found =
    { $count ->
        [one] Se encontró { $count } alumno. Revisa sus datos y luego importa.
       *[other] Se encontraron { $count } alumnos. Revisa sus datos y luego importa.
    }
import_preview = Vista previa
import_row = Fila
import_wanted = Importar
import_row_wanted = Importar la fila { $row }
import_given_name = Nombre
import_family_name = Apellidos
import_fate = Qué pasará
import_outcome =
    { $outcome ->
        [created] Tendrá una cuenta nueva
        [added] Se une con la cuenta que ya tiene
        [unchanged] Ya está en la clase
        [question] ¿Quién es?
       *[other] { $outcome }
    }
import_renaming = Su nombre cambiará de { $before } a { $after }
import_could_be = Podría ser { $names }.
import_who = Quién es la persona de la fila { $row }
import_choose = Elige…
import_new_child = Alguien nuevo
import_questions =
    { $count ->
        [one] Responde arriba a “¿Quién es?” para poder importar.
       *[other] Responde arriba a “¿Quién es?” en { $count } filas para poder importar.
    }
import_skipped = Fila omitida. { $reason }
import_unlisted = Estos alumnos no están en la lista, pero siguen en la clase: { $names }.
import_summary = Nuevos: { $created }. Se unen: { $added }. Cambian de nombre: { $renamed }. Ya en la clase: { $unchanged }.
import_nothing_new = Si alguno es otra persona con el mismo nombre, elige “Alguien nuevo” en su fila.
import_done = Lista importada
import_problems = Problemas
import_problem = Problema
import_refused = Aún no se puede importar la lista. Cambia cómo se lee o resuelve cada problema.
import_remedy = Qué hacer
import_change_above = Cambia arriba cómo se lee.
import_columns_right = Las columnas están bien
import_keep = Es un alumno
import_leave_out = Omitir
import_left_out = Omitiste esta fila. Márcala para incluirla de nuevo.
import_submit =
    { $count ->
        [one] Importar { $count } alumno
       *[other] Importar { $count } alumnos
    }

reading_of_file = Cómo se leyó “{ $name }”
reading_of_names = Cómo se leyeron los nombres
reading_not_found = Sin detectar
reading_sheet = Hoja
reading_encoding = Codificación
reading_encoding_name =
    { $label ->
        [UTF-8] Unicode (UTF-8)
        [windows-1252] Europeo occidental (Windows)
        [macintosh] Europeo occidental (Mac)
        [windows-1250] Centroeuropeo
        [windows-1251] Cirílico
        [windows-1253] Griego
        [windows-1254] Turco
        [windows-1255] Hebreo
        [windows-1256] Árabe
        [windows-1257] Báltico
       *[other] { $label }
    }
reading_separator = Entre columnas
reading_separator_name =
    { $name ->
        [comma] Coma
        [semicolon] Punto y coma
        [tab] Tabulación
        [pipe] Barra vertical
       *[other] { $name }
    }
reading_heading_row = Encabezados
reading_row =
    { $number ->
        [0] No hay
       *[other] En la fila { $number }
    }
reading_columns = Columnas
reading_column = Columna
reading_headed_column = { $column }: { $heading }
reading_used_as = Se usa como
reading_use_of = Uso de la columna { $column }
reading_examples = Empieza con
reading_use =
    { $use ->
        [ignored] No se usa
        [name] Nombre completo
        [name_family_first] Nombre completo, apellidos primero
        [given_name] Nombre
        [family_name] Apellidos o primer apellido
        [second_family_name] Segundo apellido
        [preferred_given_name] Nombre preferido
        [preferred_family_name] Apellido preferido
        [id] ID escolar
        [list_number] Número de lista
        [canvas_id] ID de Canvas
        [username] Usuario
        [email] Correo electrónico
        [role] Rol
        [status] Estado
        [active] Activo (sí o no)
        [left] De baja (sí o no)
        [grade] Grado (en blanco para adultos)
       *[other] { $use }
    }

cards_confirm_title = ¿Crear nuevas palabras secretas?
cards_confirm_text = Las tarjetas anteriores dejarán de funcionar.
cards_confirm = Crear nuevas tarjetas
cards_title = Tarjetas para iniciar sesión
cards_text = Imprímelas ahora. Las palabras secretas solo se muestran una vez, pero siempre puedes crear otras.
cards_left_out = Las cuentas de estos alumnos están a cargo de otras personas, así que sus usuarios y palabras secretas no cambian, y sirven con el código de esta clase: { $names }.
cards_leave_title = ¿Ya imprimiste las tarjetas?
cards_leave_text = Estas palabras secretas no se pueden volver a mostrar. Sin ellas, tendrás que crear tarjetas nuevas.
cards_leave = Salir
cards_stay = Quedarme aquí
cards_print = Imprimir
cards_back = Volver a la clase
cards_address = Página: { $address }
cards_username = Usuario: { $username }
cards_secret_words = Palabras secretas: { $words }
