article-contents = Contenido
article-back = Volver al tablero
article-free = El juego es gratis y no necesitas cuenta.

diagram-marked =
    { $claim ->
        [win] Casillas marcadas para ganar: { $places }.
        [block] Casillas marcadas para bloquear: { $places }.
        [draw] Casillas marcadas como seguras: { $places }.
        [fork] Casillas marcadas para hacer una doble amenaza: { $places }.
        [threats] Casillas marcadas como amenazas: { $places }.
        [loss] Casillas marcadas como perdedoras: { $places }.
       *[other] Casillas marcadas: { $places }.
    }
diagram-analyze = Analizar: { $caption }
diagram-line =
    { $line ->
        [top-row] La fila de arriba: tres X.
        [middle-row] La fila del medio: tres X.
        [bottom-row] La fila de abajo: tres X.
        [left-column] La columna izquierda: tres X.
        [middle-column] La columna del medio: tres X.
        [right-column] La columna derecha: tres X.
        [falling] La diagonal que baja desde la izquierda: tres X.
       *[rising] La diagonal que baja desde la derecha: tres X.
    }
diagram-reach = La X está { square-at } y comparte línea con estas casillas: { $places }.
lines-count =
    { $lines ->
        [one] { $lines } línea
       *[other] { $lines } líneas
    }
diagram-reach-caption =
    { $kind ->
        [center] El centro: { lines-count }.
        [corner] Una esquina: { lines-count }.
       *[edge] Un lateral: { lines-count }.
    }

diagram-try = Prueba una jugada
diagram-back = Un paso atrás
diagram-reset = Reiniciar el diagrama
diagram-forward = Un paso adelante
diagram-tried =
    { $verdict ->
        [win] Jugar { square-at } lleva a la victoria.
        [draw] Jugar { square-at } lleva al empate.
       *[loss] Jugar { square-at } lleva a la derrota.
    }
diagram-answer = { mark-name-first } responde { square-at }.

tree-root = Le toca a la X.
tree-move = { mark-name-first } juega { square-at }.
tree-won = Gana { mark-name }.
tree-drawn = Empate.
tree-score = Valor:
tree-no-score = Aún sin valor.
tree-choice =
    { $choice ->
        [highest] La X elige el valor más alto:
        [lowest] La O elige el valor más bajo:
       *[only] Solo hay una jugada, así que su valor pasa arriba:
    }

caption-cats-game = Un empate: el tablero lleno y ninguna línea.
caption-win-before-block = La O está a punto de ganar, pero la X llega antes.
caption-must-block = La O debe ocupar la esquina de arriba a la derecha.
caption-center-given-up = La O no ocupó el centro. Ahora la X tiene una victoria segura.
caption-early-edge = La O respondió al centro con un lateral. Ahora la X tiene una victoria segura.
caption-after-center = Tras el centro, ocupa cualquier esquina.
caption-after-corner = Tras una esquina, solo te salva el centro.
caption-after-edge = Tras un lateral: el centro, una esquina vecina o el lateral opuesto.
caption-fork-available = La X puede hacer una doble amenaza en cualquiera de las dos casillas marcadas.
caption-fork-made = La X tiene dos formas de ganar, y la O solo puede bloquear una.
caption-fork-coming = La X quiere la esquina de abajo a la izquierda. Estas cuatro jugadas son seguras.
caption-forced-into-fork = La amenaza equivocada: el bloqueo de la X es justo la doble amenaza que la O temía.
caption-opposite-corners = La O debe jugar en un lateral.
caption-corner-taken = La O ocupó una esquina. La X bloquea y, con la misma jugada, hace una doble amenaza.
caption-trap-sprung = Dos amenazas a la vez, y Metódico pierde.
