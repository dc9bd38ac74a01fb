classic-name = Clásico
classic-heading = Tres en raya clásico
classic-twist = Gana quien hace tres en raya.
classic-describe =
    { $opponent ->
        [easy] Juega casi al azar y suele olvidarse de bloquear.
        [casual] Juega bien, pero a veces se olvida de bloquear.
        [rulebook] Siempre bloquea, pero cae en las dobles amenazas.
        [sharp] A veces falla, pero no se le escapa una victoria ni un bloqueo.
       *[perfect] Nunca pierde. ¿Podrás empatar?
    }

classic-sentence = Tres en raya en un tablero de tres por tres. Aprende a no perder nunca.
classic-title = Tres en raya: juega contra la máquina o con amigos
classic-description = Juega al tres en raya (gato, tatetí o triqui) contra la máquina o con amigos. Gratis, sin cuenta, sin anuncios y sin conexión.
classic-analysis-title = Tablero de análisis de tres en raya: adónde lleva cada jugada
classic-analysis-description = Juega con los dos bandos y mira si cada jugada gana, empata o pierde. Recorre una partida, encuentra el error y comparte cualquier posición.
