reverse-name = Inverso
reverse-twist = Pierde quien hace tres en raya.
reverse-lost =
    { $player ->
        [you] Hiciste tres en raya, y por eso pierdes.
       *[other] { player-first } hizo tres en raya, y por eso pierde.
    }

reverse-sentence = Todo al revés: quien hace tres en raya pierde.
reverse-title = Tres en raya inverso: quien hace la línea pierde
reverse-description = Un tres en raya en el que pierde quien hace una línea. Juega contra la máquina o con tus amigos.
reverse-analysis-title = Tres en raya inverso: revisión y análisis
reverse-analysis-description = Revisa una partida de tres en raya inverso: mira quién iba ganando, encuentra la jugada decisiva y prueba las opciones de la máquina.
reverse-rule-loses = Quien hace tres en raya pierde. Aquí perdió la X.
reverse-tip-opening = Empieza en el centro. Todas las demás casillas pierden.
reverse-tip-mirror = Luego responde a cada ficha en la casilla opuesta.
