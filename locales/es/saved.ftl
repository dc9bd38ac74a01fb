# Ya lleva «tu», «tus» o el artículo.
stored-data =
    { $data ->
        [score] tu marcador
        [match] tu duelo
        [settings] tus ajustes
        [history] tu historial
        [streak] tu racha diaria
        [undo] la opción de deshacer esto
        [progress] tu progreso en los retos
        [round] tu partida
        [attempt] tu intento del reto
       *[seats] tu lugar en las salas en línea
    }
storage-not-saving =
    { $data ->
        [seats] El almacenamiento está bloqueado o lleno: solo puedes jugar en esta sala mientras esta pestaña siga abierta.
       *[other] El almacenamiento está bloqueado o lleno: no podemos guardar { stored-data }.
    }
storage-newer = Esta página es de una versión antigua, así que no puede guardar { stored-data }. Recárgala.
storage-history-dropped = El almacenamiento está lleno: se borró tu historial de partidas para guardar { stored-data }.
storage-set-aside = Los datos de { stored-data } estaban dañados. Los apartamos y empezamos de cero.

backup-title = Copia de seguridad
backup-lead = Todo esto se guarda solo en este navegador. Una copia de seguridad es un archivo con tus marcadores, puntuaciones, historial, lecciones, retos, racha y ajustes, pero sin tus salas en línea. Al restaurarla, se suma a lo que ya hay aquí.
backup-save = Guardar una copia
backup-choose = Elegir un archivo de copia
backup-saved = La copia está en tus descargas.
backup-saved-in-part = La copia está en tus descargas. Le faltan algunos datos que esta versión no puede leer.
backup-blocked = El almacenamiento está bloqueado, así que este navegador no guarda historial.
backup-no-room = El almacenamiento está bloqueado o lleno.
backup-newer-in-the-way = Una versión más nueva guardó algunos datos de este navegador. Recarga para actualizar.
backup-unchanged = No se cambió nada.
backup-too-large = Ese archivo es demasiado grande: una copia ocupa 2 MB como máximo.
backup-unopened = El navegador no pudo abrir ese archivo.
backup-empty = Ese archivo está vacío.
backup-foreign = Ese archivo no es una copia de seguridad de Tres en raya.
backup-not-unicode = Ese archivo se guardó con una codificación antigua, como Windows-1252, que daña algunas letras. Guárdalo como UTF-8 o elige el original.
backup-damaged = Esa copia está dañada o incompleta.
backup-newer = Esa copia es de una versión más nueva del juego. Recarga para actualizarlo.

restore-question = ¿Restaurar esta copia?
restore-button = Restaurar
restore-saved-on = Guardada el { $date }.
restore-adds = Añade:
restore-adds-settings = Solo añade ajustes.
restore-adds-nothing = No tiene nada que añadir.
restore-rounds =
    { $count ->
        [one] { $count } partida para tu historial.
       *[other] { $count } partidas para tu historial.
    }
restore-counted =
    { $count ->
        [one] { $count } partida para tus marcadores.
       *[other] { $count } partidas para tus marcadores.
    }
restore-rated =
    { $count ->
        [one] { $count } resultado para tus puntuaciones.
       *[other] { $count } resultados para tus puntuaciones.
    }
restore-practice =
    { $count ->
        [one] { $count } reto que ya intentaste.
       *[other] { $count } retos que ya intentaste.
    }
restore-puzzles =
    { $count ->
        [one] { $count } reto resuelto.
       *[other] { $count } retos resueltos.
    }
restore-stars =
    { $count ->
        [one] { $count } estrella de las lecciones.
       *[other] { $count } estrellas de las lecciones.
    }
restore-dailies =
    { $count ->
        [one] { $count } reto diario resuelto.
       *[other] { $count } retos diarios resueltos.
    }
restore-overfull =
    { $most ->
        [one] El historial guarda la última partida.
       *[other] El historial guarda las últimas { $most } partidas.
    }
restore-choose = Los dos tienen algo sin terminar, así que elige con cuál seguir. Si tomas lo de la copia, tienes { days-count } para recuperar lo de este navegador.
days-count =
    { $days ->
        [one] { $days } día
       *[other] { $days } días
    }
restore-rounds-left-out =
    { $count ->
        [one] { $count } partida no se puede leer, así que queda fuera.
       *[other] { $count } partidas no se pueden leer, así que quedan fuera.
    }
restore-games-left-out =
    { $count ->
        [one] { $count } juego no está en esta versión, así que queda fuera.
       *[other] { $count } juegos no están en esta versión, así que quedan fuera.
    }
restore-part =
    { $part ->
        [round] { $game }: una partida sin terminar
       *[match] { $game }: un duelo
    }
restore-part-sentence = { restore-part }.
restore-keep-own = Dejar lo de este navegador
restore-take-incoming = Usar lo de la copia
restore-round = En la jugada { $moves }.
restore-round-dated = En la jugada { $moves }. Se jugó por última vez el { $date }.
restore-done = Copia restaurada.
restore-undo = Deshacer la última restauración
restore-undone = Se deshizo la restauración.
displaced-list = Datos apartados
displaced-lead = Se apartó el { $date } y se guarda hasta el { $until }.
displaced-rounds =
    { $count ->
        [one] { $count } partida de tu historial.
       *[other] { $count } partidas de tu historial.
    }
displaced-counted =
    { $count ->
        [one] { $count } partida de tus marcadores.
       *[other] { $count } partidas de tus marcadores.
    }
displaced-bring-back = Recuperar
displaced-brought-back = Ya se recuperó.

erase-everything = Borrar todo
erase-question = ¿Borrar todo?
erase-consequence = Se borran tus marcadores, puntuaciones, historial, lecciones, retos, racha y ajustes, y todo lo que se apartó al restaurar una copia. En tus salas en línea solo podrás mirar, no jugar. No se puede deshacer.
erase-button = Borrar
erase-done = Se borró todo.
