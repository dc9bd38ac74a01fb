square =
    { $place-square ->
        [top-left] oben links
        [top-middle] oben Mitte
        [top-right] oben rechts
        [middle-left] Mitte links
        [center] Mitte
        [middle-right] Mitte rechts
        [bottom-left] unten links
        [bottom-middle] unten Mitte
       *[bottom-right] unten rechts
    }
# Als Subjekt oder Objekt.
square-the =
    { $place-square ->
        [center] die Mitte
       *[other] { square }
    }
# Auf die Frage „wo?“.
square-at =
    { $place-square ->
        [top-middle] oben in der Mitte
        [middle-left] links in der Mitte
        [center] in der Mitte
        [middle-right] rechts in der Mitte
        [bottom-middle] unten in der Mitte
       *[other] { square }
    }
square-first =
    { $place-square ->
        [top-left] Oben links
        [top-middle] Oben Mitte
        [top-right] Oben rechts
        [middle-left] Mitte links
        [center] Die Mitte
        [middle-right] Mitte rechts
        [bottom-left] Unten links
        [bottom-middle] Unten Mitte
       *[bottom-right] Unten rechts
    }
# Steht immer nach „Brett“ oder „Feld“.
small-board =
    { $place-board ->
        [top-left] oben links
        [top-middle] oben Mitte
        [top-right] oben rechts
        [middle-left] Mitte links
        [center] in der Mitte
        [middle-right] Mitte rechts
        [bottom-left] unten links
        [bottom-middle] unten Mitte
       *[bottom-right] unten rechts
    }
small-board-first = Brett { small-board }
place =
    { $place-board ->
        [none] { square-the }
        [named] { $place-name }
       *[other] { square-the } im Brett { small-board }
    }
place-first =
    { $place-board ->
        [none] { square-first }
        [named] { $place-name }
       *[other] { square-first } im Brett { small-board }
    }
# Im Akkusativ.
player =
    { $player ->
        [you] dich
        [computer] den Computer
       *[mark] { $player }
    }
player-first =
    { $player ->
        [you] Du
        [computer] Der Computer
       *[mark] { $player }
    }
occupant =
    { $mark ->
        [empty] leer
       *[mark] { $mark }
    }
line =
    { $line ->
        [top-row] die obere Zeile
        [middle-row] die mittlere Zeile
        [bottom-row] die untere Zeile
        [left-column] die linke Spalte
        [middle-column] die mittlere Spalte
        [right-column] die rechte Spalte
        [falling] die Diagonale von oben links
       *[rising] die Diagonale von oben rechts
    }

sentences = { $first } { $second }
list-comma = { $others }, { $next }
list-and = { $others } und { $last }
list-or = { $others } oder { $last }

board-name = Brett
board-played = { mark-name } spielt { place }.
board-marks = { $mark } hat { $places }.
board-full = Das Brett ist voll, und niemand hat eine Reihe.
cell-remark = { $cell }, { $remark }
cell-hint = Tipp
cell-threat = Drohung
cell-last-move = letzter Zug
cell-sending = wird gesendet

small-cell = { $name }, { square }, { occupant }
small-row = { $left }, { $middle }, { $right }
small-reading = Obere Zeile: { $top }. Mittlere Zeile: { $middle }. Untere Zeile: { $bottom }.
small-completed = { $mark } spielt { square-the } und macht { $lines } voll.

nested-cell = { $name }, Brett { small-board }, Feld { square }, { occupant }
nested-heading = { small-board-first }.
nested-none-won = Noch ist kein Brett gewonnen.
nested-won = { $mark } hat das Brett { small-board } gewonnen.
nested-drawn = Das Brett { small-board } ist remis.
nested-square-next = Drück jetzt die Ziffer für das Feld.

sending-start = Dein Feld bestimmt, welches Brett als Nächstes dran ist.
sending-sent = Das Feld { small-board } schickt { player } ins Brett { small-board }.

big-cell = { $name }, { occupant }
big-size = { $size }×{ $size }
big-empty = Ein leeres Brett, { $size } mal { $size }.
big-in-play = { $size } mal { $size }.
big-row-empty = Zeile { $row } ist leer.
big-row = Zeile { $row }.
big-selected = Tippe nochmal auf { $name }, um dort zu spielen.
big-place = Auf { $name } setzen
big-size-label = Brettgröße
big-type-label = Zug eingeben
big-type-prompt = Gib Spalte und Zeile ein, von a1 bis { $last }.
big-no-such-square = Das Feld „{ $typed }“ gibt es nicht. Die Felder gehen von a1 bis { $last }.

scene-3d = 3D
scene-loading = Das 3D-Brett lädt …
scene-unsupported = 3D braucht WebGL2, und das fehlt diesem Browser. Du kannst auf dem flachen Brett weiterspielen.
scene-not-loaded = Das 3D-Brett wurde nicht geladen. Du kannst auf dem flachen weiterspielen.
scene-lost = 3D geht nicht mehr. Du kannst auf dem flachen Brett weiterspielen.
