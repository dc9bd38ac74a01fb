link-not-a-square = Ese enlace no funciona: «{ $name }» no es una casilla del 1 al 9.
link-not-a-nested-move = Ese enlace no funciona: jugada { $number }, { $name }: una jugada son dos cifras del 1 al 9, tablero y casilla.
link-not-a-big-move = Ese enlace no funciona: jugada { $number }, { $name }: un tablero de { $size }×{ $size } no tiene esa casilla.
link-too-long =
    { $most ->
        [one] Ese enlace no funciona: «{ $key }» es demasiado largo (más de { $most } carácter).
       *[other] Ese enlace no funciona: «{ $key }» es demasiado largo (más de { $most } caracteres).
    }
link-taken = Ese enlace no funciona: la jugada { $number } va a la casilla { $name }, que ya está ocupada.
link-round-over = Ese enlace no funciona: la jugada { $number } llega con la partida ya terminada.
link-other-board = Ese enlace no funciona: jugada { $number }, { $name }: { mark-name } debe jugar en el tablero { small-board }.
link-closed = Ese enlace no funciona: jugada { $number }, { $name }: el tablero { small-board } está cerrado.
link-not-one-of = Ese enlace no funciona: «{ $key }» debe ser { $spellings }.
link-only = Ese enlace no funciona: aquí «{ $key }» solo puede ser { $least }.
link-out-of-range = Ese enlace no funciona: «{ $key }» debe ser un número del { $least } al { $most }.
link-own-round-stays = En este tablero sigue tu propia partida.
