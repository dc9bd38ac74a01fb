ultimate-name = Ultimate
ultimate-twist = Tu casilla decide dónde juega tu rival.
ultimate-aim = Gana tres tableros en raya.
ultimate-won = Tres tableros forman { $lines }.
ultimate-drawn = Todos los tableros están cerrados y nadie tiene tres en raya.
ultimate-must-play =
    { $player ->
        [you] Debes jugar en el tablero { small-board }.
       *[other] { player-first } debe jugar en el tablero { small-board }.
    }
ultimate-free-choice =
    { $player ->
        [you] Puedes jugar en cualquier tablero abierto.
       *[other] { player-first } puede jugar en cualquier tablero abierto.
    }
ultimate-threatens = { mark-name-first } amenaza con ganar en el tablero { $boards }.
ultimate-cell-won = tablero ganado por { mark-name }
ultimate-cell-drawn = tablero empatado
ultimate-describe =
    { $opponent ->
        [1] Apenas nota cuándo puede ganar un tablero.
        [easy] No se fija adónde te manda.
        [3] Ve tu jugada ganadora, pero planea poco.
        [casual] Distingue una buena jugada de una mala.
        [5] Mira un poco más allá.
        [sharp] Planea unas pocas jugadas por adelantado.
        [7] Planea bastantes jugadas por adelantado.
        [8] Planea con mucha anticipación.
        [9] Casi nunca se le escapa nada.
       *[master] Piensa cerca de un segundo por jugada.
    }

ultimate-sentence = Nueve tableros en uno: cada jugada decide dónde debe jugar el otro bando.
ultimate-title = Tres en raya Ultimate: nueve tableros en uno
ultimate-description = Juega al tres en raya Ultimate: cada jugada manda a tu rival a uno de los nueve tableros pequeños. Contra diez niveles de la máquina o con amigos.
ultimate-analysis-title = Tres en raya Ultimate: revisión y análisis
ultimate-analysis-description = Revisa una partida de tres en raya Ultimate: mira quién iba ganando, encuentra la jugada decisiva y prueba las opciones de la máquina.
ultimate-rule-sends = Tu casilla elige dónde juega tu rival: la superior derecha lo manda al tablero superior derecho.
ultimate-rule-board = Con tres en raya ganas un tablero. Si te mandan a uno ganado o lleno, juega donde quieras.
ultimate-rule-round = Con tres tableros pequeños en raya ganas la partida.
ultimate-tip-free-choice = Piénsalo antes de dejar que tu rival elija. La casilla marcada apunta a un tablero cerrado, así que la O podría jugar donde quisiera.
ultimate-tip-sending = Fíjate adónde mandas a tu rival. La casilla marcada le daría a la X el tablero que completa una fila.
ultimate-tip-lining-up = Busca tableros alineados. La X tiene dos en la fila del medio, y con la casilla marcada gana el tercero.
