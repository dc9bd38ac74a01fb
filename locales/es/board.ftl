# El nombre solo, para listas y etiquetas.
square =
    { $place-square ->
        [top-left] arriba a la izquierda
        [top-middle] arriba al centro
        [top-right] arriba a la derecha
        [middle-left] en medio a la izquierda
        [center] centro
        [middle-right] en medio a la derecha
        [bottom-left] abajo a la izquierda
        [bottom-middle] abajo al centro
       *[bottom-right] abajo a la derecha
    }
# «square-at», «square-first», «place-at» y «place-first» responden a «¿dónde?», y ya llevan «en» si hace falta.
square-at =
    { $place-square ->
        [center] en el centro
       *[other] { square }
    }
square-first =
    { $place-square ->
        [top-left] Arriba a la izquierda
        [top-middle] Arriba al centro
        [top-right] Arriba a la derecha
        [middle-left] En medio a la izquierda
        [center] En el centro
        [middle-right] En medio a la derecha
        [bottom-left] Abajo a la izquierda
        [bottom-middle] Abajo al centro
       *[bottom-right] Abajo a la derecha
    }
# Va detrás de «tablero».
small-board =
    { $place-board ->
        [top-left] superior izquierdo
        [top-middle] superior central
        [top-right] superior derecho
        [middle-left] central izquierdo
        [center] central
        [middle-right] central derecho
        [bottom-left] inferior izquierdo
        [bottom-middle] inferior central
       *[bottom-right] inferior derecho
    }
small-board-first = Tablero { small-board }
# Va detrás de «casilla».
small-board-feminine =
    { $place-board ->
        [top-left] superior izquierda
        [top-middle] superior central
        [top-right] superior derecha
        [middle-left] central izquierda
        [center] central
        [middle-right] central derecha
        [bottom-left] inferior izquierda
        [bottom-middle] inferior central
       *[bottom-right] inferior derecha
    }
in-small-board =
    { $place-square ->
        [center] del tablero { small-board }
       *[other] en el tablero { small-board }
    }
# El código lo muestra solo, en la lista de jugadas y en los diagramas.
place =
    { $place-board ->
        [none] { square }
        [named] { $place-name }
       *[other] { square } { in-small-board }
    }
place-at =
    { $place-board ->
        [none] { square-at }
        [named] en { $place-name }
       *[other] { square-at } { in-small-board }
    }
place-first =
    { $place-board ->
        [none] { square-first }
        [named] En { $place-name }
       *[other] { square-first } { in-small-board }
    }
# Una O sola se oye como la conjunción «o», así que en una frase la ficha lleva artículo.
player =
    { $player ->
        [you] tú
        [computer] la máquina
        [X] la X
        [O] la O
       *[mark] { $player }
    }
player-first =
    { $player ->
        [you] Tú
        [computer] La máquina
        [X] La X
        [O] La O
       *[mark] { $player }
    }
occupant =
    { $mark ->
        [empty] vacía
       *[mark] ficha { $mark }
    }
line =
    { $line ->
        [top-row] la fila de arriba
        [middle-row] la fila del medio
        [bottom-row] la fila de abajo
        [left-column] la columna izquierda
        [middle-column] la columna del medio
        [right-column] la columna derecha
        [falling] la diagonal que baja desde la izquierda
       *[rising] la diagonal que baja desde la derecha
    }

sentences = { $first } { $second }
list-comma = { $others }, { $next }
list-and =
    { $initial ->
        [i] { $others } e { $last }
       *[other] { $others } y { $last }
    }
list-or =
    { $initial ->
        [o] { $others } u { $last }
       *[other] { $others } o { $last }
    }

board-name = Tablero
board-played = { mark-name-first } jugó { place-at }.
board-marks = Fichas de { mark-name }: { $places }.
board-full = El tablero está lleno y nadie hizo una línea.
cell-remark = { $cell }, { $remark }
cell-hint = pista
cell-threat = amenaza
cell-last-move = última jugada
cell-sending = enviando

small-cell = { $name }, { square }, { occupant }
small-row = { $left }, { $middle }, { $right }
small-reading = Fila de arriba: { $top }. Fila del medio: { $middle }. Fila de abajo: { $bottom }.
small-completed = { mark-name-first } jugó { square-at } y completó { $lines }.

nested-cell = { $name }, tablero { small-board }, { square }, { occupant }
nested-heading = { small-board-first }.
nested-none-won = Nadie ha ganado un tablero todavía.
nested-won = { mark-name-first } ganó el tablero { small-board }.
nested-drawn = Hay empate en el tablero { small-board }.
nested-square-next = Ahora pulsa el número de la casilla.

sending-start = La casilla que eliges decide el siguiente tablero.
sending-sent =
    { $player ->
        [you] La casilla { small-board-feminine } te manda al tablero { small-board }.
       *[other] La casilla { small-board-feminine } manda a { player } al tablero { small-board }.
    }

big-cell = { $name }, { occupant }
big-size = { $size }×{ $size }
big-empty = Un tablero vacío de { $size } por { $size }.
big-in-play = { $size } por { $size }.
big-row-empty = La fila { $row } está vacía.
big-row = Fila { $row }.
big-selected = Toca { $name } otra vez para jugar ahí.
big-place = Poner en { $name }
big-size-label = Tamaño del tablero
big-type-label = Escribir jugada
big-type-prompt = Escribe una columna y una fila, de a1 a { $last }.
big-no-such-square = No existe la casilla «{ $typed }». Van de a1 a { $last }.

scene-3d = 3D
scene-loading = Cargando el tablero 3D…
scene-unsupported = El 3D necesita WebGL2, y este navegador no lo tiene. Puedes seguir en el tablero plano.
scene-not-loaded = El tablero 3D no se cargó. Puedes seguir en el tablero plano.
scene-lost = El 3D dejó de funcionar. Puedes seguir en el tablero plano.
