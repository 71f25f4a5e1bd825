school_keeps_account = Tu centro se encarga de esta cuenta. Pregúntale a tu profe.
no_such_key = El centro no tiene esa clave.
no_such_school = Ese centro no existe. Añádelo con `arithmus school add`.
bad_staff_role = Debe ser `teacher` o `admin`. Los alumnos se añaden con una lista de alumnos.
