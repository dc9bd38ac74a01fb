sheet-print = Imprimir esta hoja
sheet-answers = Respuestas: dobla o recorta esta parte

sheet-never-lose = No pierdas nunca
sheet-never-lose-lead = Rodea cada casilla que logre lo que se pide. Puede haber más de una.
sheet-task =
    { $aim ->
        [win] Juega la { $mark }. Gana ya.
        [fork] Juega la { $mark }. Haz una doble amenaza.
       *[safe] Juega la { $mark }. No pierdas.
    }

sheet-minimax = Piensa como una máquina
sheet-minimax-lead = Le toca a la X. Imagina una X en cada casilla vacía y, después, el mejor juego de ambos bandos. Escribe allí +1 si gana la X, 0 si hay empate y −1 si gana la O. Rodea el valor más alto.

sheet-tournament = Mi torneo
sheet-tournament-lead = Rellena una fila después de cada partida. Una victoria vale 2 puntos y un empate, 1. A igualdad de puntos, va delante quien tiene más victorias.
sheet-question =
    { $sum ->
        [points] Ganas 4 partidas, empatas 3 y pierdes 2. ¿Cuántos puntos tienes?
        [tie] Zorro tiene 3 victorias. Oso tiene 2 victorias y 2 empates. ¿Quién va delante?
       *[ways] Tienes 6 puntos tras 4 partidas. ¿Cuáles fueron tus resultados? Encuentra las dos maneras.
    }
sheet-answer =
    { $sum ->
        [points] 11 puntos.
        [tie] Zorro. Ambos tienen 6 puntos, y Zorro tiene más victorias.
       *[ways] 3 victorias y una derrota, o 2 victorias y 2 empates.
    }
