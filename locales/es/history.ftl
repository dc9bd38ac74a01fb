history-lead = Tus partidas y tus estadísticas, guardadas en este navegador.
history-empty = Aún no hay nada. Cada partida que termines aparecerá con una imagen y un enlace a su revisión, junto con tus totales contra cada rival.
history-play = Jugar una partida

totals-rival =
    { $rival ->
        [unknown] Partidas antiguas
        [online] Gente en línea
        [two-seats] 2 jugadores, como Jugador 1
       *[two-players] 2 jugadores, con X
    }
totals-wins =
    { $wins ->
        [one] { $wins } ganada
       *[other] { $wins } ganadas
    }
totals-draws =
    { $draws ->
        [one] { $draws } empate
       *[other] { $draws } empates
    }
totals-losses =
    { $losses ->
        [one] { $losses } perdida
       *[other] { $losses } perdidas
    }
totals-counts = { totals-wins }, { totals-draws }, { totals-losses }
totals-tally = Todas las partidas: ficha X { $x }, ficha O { $o }, empates { $draws }.
totals-streak =
    { $streak ->
        [one] Ganaste tu última partida.
       *[other] Llevas { $streak } victorias seguidas.
    }
totals-best-streak =
    { $best ->
        [one] Tu mejor racha es de { $best } victoria.
       *[other] Tu mejor racha es de { $best } victorias.
    }
totals-chart = Victorias, empates y derrotas por rival. La tabla de abajo tiene los mismos números.
totals-table = Ver como tabla
ladder = Escalera
ladder-rung =
    { $rung ->
        [beaten] vencido
        [held] empate
        [next] siguiente
       *[open] aún no
    }
ladder-beat = Siguiente: gana contra { opponent }
ladder-hold = Siguiente: empata con { opponent }
ladder-topped = ¡Has llegado a la cima!
ladder-daily-done = El de hoy está resuelto.
ladder-daily-waits = El de hoy te espera.
ladder-daily-streak = Días seguidos: { $streak }.

rounds-title = Últimas partidas
rounds-rival =
    { $opponent ->
        [online] alguien en línea
        [unknown] la máquina
       *[level] { opponent }
    }
rounds-result =
    { $verdict ->
        [win] Victoria contra { rounds-rival }
        [draw] Empate con { rounds-rival }
       *[loss] Derrota contra { rounds-rival }
    }
rounds-two-players-drew = 2 jugadores: empate
rounds-two-players-won = 2 jugadores: ganó { mark-name }
rounds-named-drew = { $x } empató con { $o }
rounds-named-won = { $winner } le ganó a { $loser }
rounds-match-won = { $winner } le ganó el duelo a { $loser } por { $wins }–{ $losses }
rounds-earlier = Partidas anteriores
rounds-late = Alguien se quedó sin tiempo
rounds-resigned = Alguien se rindió
rounds-agreed = Los jugadores acordaron un empate
rounds-off-the-record = No va a tus estadísticas

habit-title = Para mejorar
habit =
    { $fault ->
        [missed-win] Tu error más común es no ver una victoria.
        [missed-block] Tu error más común es no bloquear.
        [allowed-fork] Tu error más común es permitir una doble amenaza.
        [allowed-forced-win] Tu error más común es permitir una victoria segura.
        [missed-fork] Tu error más común es no ver que puedes hacer una doble amenaza.
       *[missed-forced-win] Tu error más común es dejar escapar una victoria segura.
    }
habit-count =
    { $count ->
        [one] Pasó una vez en tus últimas partidas clásicas.
       *[other] Pasó { $count } veces en tus últimas partidas clásicas.
    }
habit-practice = Practica con los retos «{ goal }»
