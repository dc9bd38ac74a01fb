vanishing-name = Infinito
vanishing-twist = Tu cuarta ficha borra la primera.
vanishing-out-of-moves = Pasaron cien jugadas sin ninguna línea.
vanishing-repeated = La misma posición salió tres veces.
vanishing-going = La { $mark } que está { square-at } va a desaparecer.
vanishing-gone = { square-first } desapareció una { $mark }.
vanishing-cell-going = a punto de desaparecer

vanishing-sentence = Solo tres fichas por bando: la cuarta quita la más antigua.
vanishing-title = Tres en raya infinito: solo tres fichas por bando
vanishing-description = Un tres en raya en el que tu cuarta ficha quita la más antigua, así que el tablero nunca se llena. Juega contra la máquina o con tus amigos.
vanishing-analysis-title = Tres en raya infinito: revisión y análisis
vanishing-analysis-description = Revisa una partida de tres en raya infinito: mira quién iba ganando, encuentra la jugada decisiva y prueba las opciones de la máquina.
vanishing-rule-three = Solo conservas tres fichas. La más antigua se ve más tenue.
vanishing-rule-fourth = Cuando pones la cuarta, la más antigua desaparece.
vanishing-tip-opening = Empieza en un lateral. Con juego perfecto, así se gana.
vanishing-tip-oldest = No cuentes con tu ficha más antigua. La casilla marcada parece hacer línea, pero antes desaparece la X de arriba a la izquierda.
