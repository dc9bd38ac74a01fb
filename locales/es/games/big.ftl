big-name = Tableros grandes
big-name-with-board =
    { $line ->
        [4] Cuatro en raya, { $size }×{ $size }
       *[5] Cinco en raya, { $size }×{ $size }
    }
big-twist =
    { $line ->
        [4] Gana quien hace cuatro en raya.
       *[5] Gana quien hace cinco en raya.
    }
big-won = La línea va de { $from } a { $to }.
big-threatens = { mark-name-first } amenaza con ganar en { $places }.
big-describe =
    { $opponent ->
        [1] Hace sus líneas y casi nunca mira las tuyas.
        [easy] Muchas veces no ve tus líneas.
        [3] Bloquea un cuatro, pero no mira más allá.
        [casual] No se le escapa una victoria ni un bloqueo.
        [5] También piensa en tu respuesta.
        [sharp] Ve venir las dobles amenazas y crea las suyas.
        [7] Planea algunas amenazas por adelantado.
        [8] Planea muchas amenazas por adelantado.
        [9] Casi nunca se le escapa nada.
       *[master] Piensa cerca de un segundo por jugada.
    }

big-sentence = Cuatro o cinco en raya, en tableros de 4×4 hasta 15×15.
big-title = Tres en raya grande: cuatro o cinco en raya, de 4×4 a 15×15
big-description = Juega al cuatro en raya en 4×4, 5×5 o 6×6, o al cinco en raya (gomoku) en 10×10 o 15×15. Contra diez niveles de la máquina o con amigos.
big-analysis-title = Tres en raya grande: revisión y análisis
big-analysis-description = Revisa una partida en tablero grande: mira quién iba ganando, encuentra la jugada decisiva y prueba las opciones de la máquina.
big-rule-line =
    { $line ->
        [4] Ganas con cuatro en raya o más, en fila o en columna.
       *[5] Ganas con cinco en raya o más, en fila o en columna.
    }
big-rule-diagonal = En diagonal también ganas.
big-tip-open-four = Un cuatro con los dos extremos libres es imparable. La X lo consigue en cualquiera de las dos casillas marcadas.
big-tip-open-three = Por eso, bloquea enseguida un tres abierto. Si la O hace aquí su propio tres, la X le lleva una jugada de ventaja.
big-tip-two-threes = Haz dos treses abiertos con una sola ficha. Tu rival solo puede bloquear uno.
