# Avec sa préposition, pour suivre « jouer » ou « la case ».
square =
    { $place-square ->
        [top-left] en haut à gauche
        [top-middle] en haut au milieu
        [top-right] en haut à droite
        [middle-left] au milieu à gauche
        [center] au centre
        [middle-right] au milieu à droite
        [bottom-left] en bas à gauche
        [bottom-middle] en bas au milieu
       *[bottom-right] en bas à droite
    }
square-first =
    { $place-square ->
        [top-left] En haut à gauche
        [top-middle] En haut au milieu
        [top-right] En haut à droite
        [middle-left] Au milieu à gauche
        [center] Au centre
        [middle-right] Au milieu à droite
        [bottom-left] En bas à gauche
        [bottom-middle] En bas au milieu
       *[bottom-right] En bas à droite
    }
# Suit toujours « grille » ou « case ».
small-board =
    { $place-board ->
        [top-left] en haut à gauche
        [top-middle] en haut au milieu
        [top-right] en haut à droite
        [middle-left] au milieu à gauche
        [center] du centre
        [middle-right] au milieu à droite
        [bottom-left] en bas à gauche
        [bottom-middle] en bas au milieu
       *[bottom-right] en bas à droite
    }
small-board-first =
    { $place-board ->
        [top-left] En haut à gauche
        [top-middle] En haut au milieu
        [top-right] En haut à droite
        [middle-left] Au milieu à gauche
        [center] Du centre
        [middle-right] Au milieu à droite
        [bottom-left] En bas à gauche
        [bottom-middle] En bas au milieu
       *[bottom-right] En bas à droite
    }
place =
    { $place-board ->
        [none] { square }
        [named] { $place-name }
       *[other] { square } dans la grille { small-board }
    }
place-at =
    { $place-board ->
        [none] { square }
        [named] en { $place-name }
       *[other] { square } dans la grille { small-board }
    }
place-first =
    { $place-board ->
        [none] La case { square }
        [named] La case { $place-name }
       *[other] La case { square } de la grille { small-board }
    }
player =
    { $player ->
        [you] toi
        [computer] l’ordinateur
       *[mark] { $player }
    }
player-first =
    { $player ->
        [you] Tu
        [computer] L’ordinateur
       *[mark] { $player }
    }
# Le sujet et son auxiliaire, devant un participe passé.
player-has =
    { $player ->
        [you] tu as
       *[other] { player } a
    }
occupant =
    { $mark ->
        [empty] vide
       *[mark] { $mark }
    }
line =
    { $line ->
        [top-row] la rangée du haut
        [middle-row] la rangée du milieu
        [bottom-row] la rangée du bas
        [left-column] la colonne de gauche
        [middle-column] la colonne du milieu
        [right-column] la colonne de droite
        [falling] la diagonale partant d’en haut à gauche
       *[rising] la diagonale partant d’en haut à droite
    }

sentences = { $first } { $second }
list-comma = { $others }, { $next }
list-and = { $others } et { $last }
list-or = { $others } ou { $last }

board-name = Grille
board-played = { mark-name } a joué { place-at }.
board-marks = Cases de { $mark } : { $places }.
board-full = La grille est pleine, et personne n’a fait de ligne.
cell-remark = { $cell }, { $remark }
cell-hint = indice
cell-threat = menace
cell-last-move = dernier coup
cell-sending = envoi en cours

small-cell = { $name }, { square }, { occupant }
small-row = { $left }, { $middle }, { $right }
small-reading = Rangée du haut : { $top }. Rangée du milieu : { $middle }. Rangée du bas : { $bottom }.
small-completed = { $mark } a joué { square } et a complété { $lines }.

nested-cell = { $name }, grille { small-board }, case { square }, { occupant }
nested-heading = Grille { small-board }.
nested-none-won = Aucune grille n’est encore gagnée.
nested-won = { $mark } a gagné la grille { small-board }.
nested-drawn = Égalité dans la grille { small-board }.
nested-square-next = Tape maintenant le chiffre de la case.

sending-start = La case que tu choisis décide de la grille suivante.
sending-sent =
    { $player ->
        [you] La case { small-board } t’envoie dans la grille { small-board }.
       *[other] La case { small-board } envoie { player } dans la grille { small-board }.
    }

big-cell = { $name }, { occupant }
big-size = { $size }×{ $size }
big-empty = Une grille vide de { $size } sur { $size }.
big-in-play = { $size } sur { $size }.
big-row-empty = La rangée { $row } est vide.
big-row = Rangée { $row }.
big-selected = Touche encore { $name } pour y jouer.
big-place = Poser en { $name }
big-size-label = Taille de la grille
big-type-label = Taper un coup
big-type-prompt = Tape une colonne et une rangée, de a1 à { $last }.
big-no-such-square = Il n’y a pas de case « { $typed } ». Elles vont de a1 à { $last }.

scene-3d = 3D
scene-loading = Chargement de la grille 3D…
scene-unsupported = La 3D a besoin de WebGL2, que ce navigateur n’a pas. Tu peux continuer sur la grille plate.
scene-not-loaded = La grille 3D ne s’est pas chargée. Tu peux continuer sur la grille plate.
scene-lost = La 3D ne marche plus. Tu peux continuer sur la grille plate.
