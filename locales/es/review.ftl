# Estas formas responden a «¿dónde?», y ya llevan «en» si hace falta.
better =
    { $better-square ->
        [top-left] arriba a la izquierda
        [top-middle] arriba al centro
        [top-right] arriba a la derecha
        [middle-left] en medio a la izquierda
        [center] en el centro
        [middle-right] en medio a la derecha
        [bottom-left] abajo a la izquierda
        [bottom-middle] abajo al centro
       *[bottom-right] abajo a la derecha
    }
better-first = Jugar { better }
second =
    { $second-square ->
        [top-left] arriba a la izquierda
        [top-middle] arriba al centro
        [top-right] arriba a la derecha
        [middle-left] en medio a la izquierda
        [center] en el centro
        [middle-right] en medio a la derecha
        [bottom-left] abajo a la izquierda
        [bottom-middle] abajo al centro
       *[bottom-right] abajo a la derecha
    }
better-squares =
    { $choice ->
        [edges] en cualquier lateral
        [corners] en cualquier esquina
        [single] { better }
       *[pair] { better } o { second }
    }
better-squares-first =
    { $choice ->
        [edges] Jugar en cualquier lateral
        [corners] Jugar en cualquier esquina
        [single] { better-first }
       *[pair] { better-first } o { second }
    }

hint-wins = { square-first } ganas: haces tres en raya.
hint-blocks-and-forks = { square-first } bloqueas a { other-name } y haces una doble amenaza: dos formas de ganar.
hint-blocks = { square-first } bloqueas la línea de { other-name }.
hint-forks = { square-first } haces una doble amenaza: dos formas de ganar a la vez.
hint-forces-win = { square-first } vas a ganar, haga lo que haga { other-name }.
hint-prevents-fork = { square-first } evitas una doble amenaza de { other-name }.
hint-holds-draw = Juega { square-at } y aún puedes empatar.
hint-lasts-longest = Si { other-name } juega bien, pierdes, pero { square-at } resistes más.
hint-loses-to-fork = Nada frena la doble amenaza de { other-name }: { square-at } solo bloqueas una línea.
hint-loses-anyway = Si { other-name } juega bien, todo pierde: da igual jugar { square-at } que en otra casilla.

moves-count =
    { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }
hint-estimate = Lo mejor parece jugar { place-at }.
hint-win =
    { $moves ->
        [one] Juega { place-at } para ganar.
       *[other] Juega { place-at } y ganas en { $moves } jugadas, haga lo que haga { other-name }.
    }
hint-draw = Juega { place-at } y aún puedes empatar.
hint-loss = Si { other-name } juega bien, todo pierde, pero prueba { place-at }.

player-played =
    { $player ->
        [you] jugaste
       *[other] { player } jugó
    }
player-missed =
    { $player ->
        [you] no viste
       *[other] no vio
    }
player-allowed =
    { $player ->
        [you] permitiste
       *[other] permitió
    }
judged-move = Jugada { $number }: { player-played } { square-at }
judged-missed-win = { judged-move } y { player-missed } una victoria.
judged-missed-block =
    { $player ->
        [you] { judged-move } y no bloqueaste.
       *[other] { judged-move } y no bloqueó.
    }
judged-allowed-fork = { judged-move } y { player-allowed } una doble amenaza.
judged-allowed-forced-win = { judged-move } y { player-allowed } una victoria segura.
judged-missed-fork = { judged-move } en vez de hacer una doble amenaza.
judged-missed-forced-win =
    { $player ->
        [you] { judged-move } y dejaste escapar la victoria.
       *[other] { judged-move } y dejó escapar la victoria.
    }
judged-slower-win = { judged-move }, pero { better-squares } se ganaba más rápido.
judged-best = { judged-move }, y no hay nada mejor.
judged-would-have-won = { better-squares-first } daba la victoria.
judged-would-have-drawn = { better-squares-first } daba el empate.
judged-let-off = La máquina te perdonó.
judged-flawless = Nadie se equivocó. Fue una partida perfecta.
slip-played = Jugada { $number }: { player-played } { place-at }.
slip-chose = La elección: { player-played } { place-at }.
flaw =
    { $flaw ->
        [missed-win] Así se escapa una victoria.
        [missed-block] Había que bloquear.
        [made-a-line] Eso hace una línea, y pierde.
        [left-open-three]
            { $line ->
                [4] Eso le deja a { other-name } dos en raya con los extremos libres.
               *[other] Eso le deja a { other-name } tres en raya con los extremos libres.
            }
        [allowed-double-threat] Así { other-name } puede tener dos formas de ganar.
        [missed-double-threat] Se podían tener dos formas de ganar.
        [allowed-four]
            { $line ->
                [4] Así { other-name } puede hacer tres en raya y obligar a bloquear.
               *[other] Así { other-name } puede hacer cuatro en raya y obligar a bloquear.
            }
        [allowed-open-three]
            { $line ->
                [4] Así { other-name } puede hacer dos en raya con los extremos libres.
               *[other] Así { other-name } puede hacer tres en raya con los extremos libres.
            }
        [sent-to-win] Así { other-name } puede ir a un tablero donde gana la partida.
        [sent-to-take] Así { other-name } puede ganar un tablero pequeño.
        [gave-free-choice] Así { other-name } puede elegir tablero.
       *[missed-board] Se podía ganar un tablero pequeño.
    }
slip-loses = Luego { leader-name } puede ganar en { moves-count }.
slip-draws = Solo da el empate.
slip-estimate = Las posibilidades de { mark-name } bajan del { $before } % al { $after } %.
slip-better-wins = Jugar { place-at } daba la victoria.
slip-better-draws = Jugar { place-at } daba el empate.
slip-better-estimate = Parece mejor jugar { place-at }.
lost-here = Aquí todas las jugadas pierden.
lost-since = Aquí todas las jugadas pierden: vuelve a mirar la jugada { $number }.
lost-from-the-opening = Aquí todas las jugadas pierden: la apertura ya ganaba.
turning-none = Ninguna jugada decidió la partida por sí sola.
reviewing-first = La revisión aún no ha terminado. Inténtalo en un momento.
reviewing = Revisando la partida…

outlook-classic-draw = Con el mejor juego, hay empate.
outlook-win = { leader-name-first } puede forzar la victoria en { moves-count }.
outlook =
    { $stand ->
        [drawn] empate con el mejor juego
        [won]
            { $moves ->
                [0] { leader-name } gana ya
               *[other] { leader-name } gana en { $moves }
            }
       *[estimate] { $percent } % para { mark-name }
    }
outlook-sentence =
    { $stand ->
        [drawn] Empate con el mejor juego.
        [won]
            { $moves ->
                [0] Cualquier jugada hace una línea.
               *[other] { outlook-win }
            }
        [even] Parece igualado: { leader-name } tiene un { $percent } %.
       *[ahead] { leader-name-first } parece ir ganando, con un { $percent } %.
    }

retry-mistake = Error { $number } de { $all }.
retry-posed = Aquí se jugó { place-at }. Busca una jugada mejor.
retry-checking = Comprobando…
retry-wrong = Esa no es.
retry-better = Es mejor, pero no la mejor.
retry-skip = Pulsa «Adelante» para saltártelo.
retry-right = ¡Buena jugada!
retry-next =
    { $by ->
        [keys] Pulsa Enter para ir al siguiente.
       *[touch] Toca el tablero para ir al siguiente.
    }
retry-back =
    { $by ->
        [keys] Pulsa Enter para volver.
       *[touch] Toca el tablero para volver.
    }
retry-last = Ese era el último.
retry-none = En esta partida no hay errores que corregir.

value-verdict =
    { $verdict ->
        [win] gana
        [draw] empata
       *[loss] pierde
    }
value-length = en { $moves }
value-remark = { value-verdict } { value-length }
value-tag =
    { $tag ->
        [played] se jugó
        [better] mejor
        [favored] favorita
       *[candidate] candidata
    }
moves-number = jugada { $number }
moves-list = Jugadas
moves-grade =
    { $grade ->
        [inaccuracy] error pequeño
        [blunder] error grande
       *[mistake] error
    }
moves-turning-point = { $flag }, jugada decisiva
best-moves = Las opciones de la máquina

chart-name = Quién iba ganando.
chart-ahead = Ventaja de { mark-name }
chart-progress = Revisión
chart-in-words = El gráfico en palabras
chart-stand =
    { $stand ->
        [unknown] aún sin revisar
        [drawn] empate con el mejor juego
        [won] { leader-name } tiene una victoria segura
        [even] parece igualado
       *[ahead] { leader-name } parece ir ganando
    }
chart-stretch =
    { $moves ->
        [one] Jugada { $to }: { chart-stand }.
       *[other] Jugadas { $from } a { $to }: { chart-stand }.
    }

analysis-no-earlier-move = No hay jugada anterior.
analysis-no-later-move = No hay más jugadas.
analysis-cleared = Vaciaste el tablero. Pulsa «Atrás» para recuperar tu partida.
analysis-brought-back = Partida recuperada.
analysis-as-played = De vuelta en la partida original.
analysis-empty = Tablero vacío.
analysis-values-hidden = Respuestas ocultas.
analysis-values-shown = Respuestas a la vista.
analysis-line-ended = No hay más jugadas que mostrar.
analysis-opener-switch = Quién empieza
analysis-opener = Empieza { mark-name }
analysis-opener-caption = con el tablero vacío
analysis-play-on = Jugar desde aquí
analysis-to-room = Volver a la sala
analysis-to-tournament = Volver al torneo
analysis-chances-shown = Las posibilidades de cada jugada están en el tablero.
analysis-chances-hidden = Las posibilidades están ocultas.
moves-tried = Otras jugadas probadas

deeper-stop = Parar
deeper-begun = Pensando…
deeper-thinking = Pensando, a profundidad { $depth }.
deeper-stopped = Parado a profundidad { $depth }.
deeper-finished = Terminado a profundidad { $depth }.
deeper-failed = La búsqueda no se cargó. Revisa tu conexión y vuelve a intentarlo.
deeper-best = La mejor: { $name }, { $outlook }.
