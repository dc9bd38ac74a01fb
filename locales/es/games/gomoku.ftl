gomoku-name = Gomoku
gomoku-name-with-swap = Gomoku con Swap2
gomoku-twist = Ganan exactamente cinco en raya.
gomoku-six = Seis o más en raya no ganan.
stones-cell =
    { $stone ->
        [black] { $name }, negra
       *[white] { $name }, blanca
    }
stones-of =
    { $stone ->
        [black] Piedras negras: { $places }.
       *[white] Piedras blancas: { $places }.
    }
stones-placed =
    { $stone ->
        [black] Piedra negra en { $name }.
       *[white] Piedra blanca en { $name }.
    }
stones-taken =
    { $stone ->
        [black] En { $name } ya hay una piedra negra.
       *[white] En { $name } ya hay una piedra blanca.
    }
stones-tally = Marcador: Jugador 1 lleva { $x }, Jugador 2 lleva { $o }, empates { $draws }.
stones-totals = Todas las partidas: Jugador 1 ganó { $x }, Jugador 2 ganó { $o }, empates { $draws }.
number-the-stones = Numerar las piedras
opponent-seat =
    { $mark ->
        [X] Empiezo yo
       *[O] Empieza el rival
    }
opening-label = Apertura
opening-name =
    { $opening ->
        [free] Libre
       *[swap2] Swap2
    }
swap-always = Aquí el gomoku empieza con Swap2, que es justo para los dos. El tablero explica cada paso.
swap-aim = Swap2: uno pone tres piedras y el otro elige color.
swap-offer =
    { $number ->
        [2] La piedra 2 de 3 es blanca.
       *[other] La piedra 3 de 3 es negra. Luego se elige color, así que conviene dejarlo igualado.
    }
swap-answer =
    { $player ->
        [you] Elige color; sigue Blanco. O pon dos piedras más y que elija tu rival.
       *[name] { player-first } elige color o pone dos piedras más. Sigue Blanco.
    }
swap-counter = La piedra 5 es negra. Luego elige color quien empezó.
swap-last-word =
    { $player ->
        [you] Elige color. Sigue Blanco.
       *[name] { player-first } elige color. Sigue Blanco.
    }
stones-take =
    { $stone ->
        [black] Elegir negras
       *[white] Elegir blancas
    }
stones-choice = «{ $take }»
stones-chosen = Ya se eligieron los colores.
swap-has =
    { $stone ->
        [black] Negras: { player }.
       *[white] Blancas: { player }.
    }
refused-must-choose = Primero elige negras o blancas.
refused-no-choice = Ahora no se elige color.
link-bad-choice = Ese enlace no funciona: jugada { $number }, { $name }: el color solo se elige en Swap2, tras tres piedras o, si no, tras cinco.
paste-bad-choice = La jugada { $number }, { $name }, no encaja en Swap2: el color se elige tras tres piedras o, si no, tras cinco.
pasted-open-in-gomoku = Abrirla como gomoku
gomoku-sentence = Exactamente cinco piedras en raya, en 15×15. La apertura Swap2 lo hace justo.
gomoku-title = Gomoku en línea: cinco en raya, con Swap2
gomoku-description = Juega al gomoku en 15×15: ganan exactamente cinco en raya. Diez niveles, partidas con amigos y apertura Swap2. Gratis y también sin conexión.
gomoku-analysis-title = Gomoku: repaso y análisis
gomoku-analysis-description = Pega o reproduce una partida de gomoku: mira quién iba ganando, encuentra la jugada decisiva y prueba las opciones de la máquina.
gomoku-rule-turns = Por turnos, se pone una piedra donde se cruzan dos líneas. Empieza Negro.
gomoku-rule-swap = Quien empieza pone tres piedras. El otro elige color, o añade dos y le deja elegir.
gomoku-rule-five = Cinco en raya ganan: en horizontal, vertical o diagonal.
gomoku-rule-six = Se pueden poner seis o más, pero no ganan.
gomoku-tip-open-four = Cuatro con los dos extremos libres no se pueden parar. Negro lo logra en cualquier punto marcado.
gomoku-tip-open-three = Por eso, bloquea enseguida un tres abierto. Si Blanco hace aquí su tres, Negro va una jugada por delante.
gomoku-tip-four-three = Haz un cuatro y un tres abierto con una sola piedra. Blanco debe bloquear el cuatro, y luego ya es tarde.
