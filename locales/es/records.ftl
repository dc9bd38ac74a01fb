paste-title = Pegar una partida
paste-text = Un enlace, una lista de jugadas o SGF
paste-file = O elige un archivo
paste-open = Abrir
paste-loading = Cargando…
paste-not-loaded = No se cargó. Revisa tu conexión y vuelve a intentarlo.
paste-two-ways = Esto se puede leer de dos formas. ¿Cuál es la tuya?
paste-by-board = Tablero y casilla
paste-by-row = Fila y columna
paste-first-move = { mark-name-first } empieza { place-at }.

paste-too-large = Es demasiado grande: una partida ocupa 100 KB como máximo.
paste-no-moves = Ahí no hay jugadas. Pega un enlace a una partida, o jugadas como h8 i9 j10.
paste-only-a-position = Ese enlace tiene una posición, pero no las jugadas que llevaron a ella. Copia el enlace que contiene «actions».
paste-other-game = Ese archivo SGF es de otro juego, como el go.
paste-damaged = Ese archivo está dañado o incompleto.
paste-set-up-midway = Tras la jugada { $number }, ese archivo pone o quita fichas. Aquí una partida solo tiene jugadas.
paste-uneven-setup = Ese archivo coloca una posición a la que no se llega jugando por turnos.
paste-too-many-variations = Ese archivo SGF tiene demasiadas variantes. Guarda solo la principal.
paste-no-such-board = Aquí no hay tableros de { $board }. Los nuestros son cuadrados, de 4×4 a 15×15.
paste-out-of-turn = La jugada { $number } es un pase o está fuera de turno. Aquí los dos bandos siempre se turnan.
paste-not-a-move = La jugada { $number }, «{ $name }», no es una casilla de este tablero ({ $game }, { $size }×{ $size }).
paste-taken = La jugada { $number }, { $name }, va a una casilla que ya está ocupada.
paste-round-over = La jugada { $number }, { $name }, llega con la partida ya terminada.
paste-other-board = Jugada { $number }, { $name }: { mark-name } debe jugar en el tablero { small-board }.
paste-closed = Jugada { $number }, { $name }: el tablero { small-board } está cerrado.

pasted-differs =
    { $recorded ->
        [side] El registro dice que ganó { mark-name }, pero con nuestras reglas no gana aquí.
        [win] El registro dice que alguien ganó, pero con nuestras reglas aquí no gana nadie.
        [draw] El registro dice que hubo empate, pero con nuestras reglas no lo es.
       *[longer] El registro sigue, pero con nuestras reglas una línea más larga también gana, así que la partida termina aquí.
    }
pasted-rows = Aquí la fila 1 está arriba. En los sitios de renju está abajo, así que este tablero es el suyo al revés.
pasted-first-game = Había varias partidas. Esta es la primera.
pasted-other-rules = Esta partida se jugó con reglas distintas de las nuestras.

export-title = Exportar
export-tried = Exportar las jugadas que estás probando, no la partida original
export-link = Enlace
export-list = Lista de jugadas
export-sgf = SGF
export-copy = Copiar
export-save = Guardar
export-copied = Copiado.
