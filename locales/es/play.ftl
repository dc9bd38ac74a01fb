opponent =
    { $opponent ->
        [easy] Fácil
        [casual] Relajado
        [rulebook] Metódico
        [sharp] Astuto
        [perfect] Perfecto
        [master] Maestro
        [1] Peque
        [3] Tímido
        [5] Listo
        [7] Audaz
        [8] Mago
       *[9] Rey
    }
opponent-describe =
    { $opponent ->
        [easy] Solo piensa en su propia jugada.
        [casual] También piensa en tu respuesta.
        [sharp] Piensa tres jugadas por adelantado.
       *[master] Nunca se equivoca.
    }
opponent-matched = A mi nivel
opponent-matched-describe = Más difícil si ganas, más fácil si pierdes.
opponent-strength = Nivel { $rank } de { $all }.
opponent-button = Rival: { opponent }. Juegas con { mark-name }
opponent-levels = De más fácil a más difícil
opponent-sides = Tu bando
opponent-side = Con { mark-name }
offer-too-easy = ¿Muy fácil?
offer-too-hard = ¿Muy difícil?
offer-try = Prueba con { opponent }
offer-only-draws = ¿Solo empates?
offer-try-game = Prueba { $game }

turn =
    { $player ->
        [you] Te toca.
        [computer] Le toca a la máquina.
       *[name] Le toca a { player }.
    }
result-win =
    { $player ->
        [you] ¡Ganaste!
        [computer] Gana la máquina.
       *[name] ¡Gana { player }!
    }
result-draw = Empate.
play-you-against = Eres { mark-name }, contra { opponent }.
play-again =
    { $by ->
        [keys] Pulsa Enter para jugar otra.
       *[touch] Toca el tablero para jugar otra.
    }
play-off-the-record = Con ayuda, esta partida no irá a tus estadísticas.
play-can-restore = «Deshacer» recupera tu partida sin terminar.
play-retry-begun = Esto es práctica. El marcador no cambia.
play-retry-ended = Era práctica, así que el marcador no cambia.
play-linked = Las partidas de un enlace no van a tus estadísticas.
play-helped = Tuviste ayuda: no va a tus estadísticas.
play-started = Nueva partida.
play-undone =
    { $moves ->
        [one] Deshiciste una jugada.
       *[other] Deshiciste tu jugada y la respuesta.
    }
play-restored = Recuperaste tu partida.
play-hint = Pista.
play-seeking-hint = Buscando una buena jugada…
play-tally = Marcador: ficha X { $x }, ficha O { $o }, empates { $draws }.
play-score-against = Contra { opponent }: ganadas { $wins }, perdidas { $losses }, empates { $draws }.
play-score-reset = Marcador borrado.
play-praise = ¡Bien jugado!
play-first-win = ¡Tu primera victoria contra { opponent } te da un sello!
play-first-draw = Nadie puede ganar a { opponent }, ¡así que este empate te da un sello!
play-lapse = { mark-name } perdió en la jugada { $number } (puntos). Prueba el aro liso.

refused-wait = Espera un momento.
refused-round-over = La partida ya terminó.
refused-nothing-to-undo = No hay nada que deshacer.
refused-taken = { place-first } ya hay una { $mark }.
refused-other-board = La última jugada mandó a { mark-name } al tablero { small-board }. Juega ahí.
refused-closed = El tablero { small-board } está cerrado. Elige uno abierto.

mode-switch = Quién juega
mode-computer = Máquina
mode-two-players = 2 jugadores
mode-online = En línea
card-name =
    { $player ->
        [you] Tú
        [computer] Máquina
        [X] Jugador X
        [O] Jugador O
       *[name] { $player }
    }
score = Marcador
score-wins = Victorias { mark-alone }
score-draws = Empates
score-won = Ganadas
score-lost = Perdidas
score-drawn = Empates
score-streak = Racha
score-unbeaten = Sin perder
score-best = Récord
score-opponent = Rival
record-title = Tú contra la máquina
record-all-rounds = Todas las partidas
record-reset = Borrar marcador
record-reset-question = ¿Borrar el marcador?
record-reset-consequence = Todos los totales y las rachas de este juego vuelven a cero, y su puntuación empieza de nuevo. No se puede deshacer.

match-title = Duelo
match-wins = Ganadas
match-length = Duelo a { $target }
match-length-legend = Gana quien llegue a
match-length-choice =
    { $target ->
        [one] { $target } victoria
       *[other] { $target } victorias
    }
match-name-field = Nombre de { mark-name } (opcional)
animal =
    { $face ->
        [bear] Oso
        [cat] Gato
        [dog] Perro
        [fish] Pez
        [fox] Zorro
        [frog] Rana
        [lion] León
        [mouse] Ratón
        [panda] Panda
       *[rabbit] Conejo
    }
match-animal-field = Animal de { mark-name }
match-no-animal = Sin animal
match-start = Empezar el duelo
match-save = Guardar cambios
match-start-again = Volver a empezar 0–0
afresh-question = ¿Volver a empezar 0–0?
afresh-consequence = Las dos tarjetas vuelven a cero. Las partidas siguen en el Historial.
afresh-button = Volver a empezar
match-end = Terminar este duelo
match-end-question = ¿Terminar este duelo?
match-end-consequence = Nadie lo gana y se pierde su marcador. Sus partidas siguen en el Historial.
match-ended = El duelo terminó.
match-target-refused = { $name } ya tiene esas victorias, así que el duelo sigue siendo a { $target }.
match-won = ¡{ $name } gana el duelo!
match-rematch =
    { $by ->
        [keys] Pulsa Enter para la revancha.
       *[touch] Toca el tablero para la revancha.
    }
match-score = Duelo a { $target }: { $x } { $x-wins }, { $o } { $o-wins }.
