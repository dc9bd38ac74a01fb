lessons-heading = Aprende jugando
lessons-lead = Cada lección dura uno o dos minutos. Si no fallas, ganas tres estrellas.
lessons-then-puzzles = Prueba lo que aprendiste.

lesson-title =
    { $lesson ->
        [finish] Completa tu línea
        [block] Bloquea su línea
        [opening] La primera jugada
        [fork] Haz una doble amenaza
        [stop-fork] Evita una doble amenaza
        [draw] No pierdas nunca
        [send] Adónde mandas a tu rival
        [free-moves] Jugadas libres
        [giving-up] Ceder un tablero
        [fours] Cuatros y treses abiertos
        [two-threats] Dos amenazas a la vez
        [run] Una serie de cuatros
        [defend] La defensa
       *[winning-line] La línea ganadora
    }
lesson-idea =
    { $lesson ->
        [finish] La X tiene dos en línea.
        [block] La O tiene dos en línea.
        [opening] Empieza la X, y la O responde.
        [fork] Con una jugada, la X consigue dos formas de ganar.
        [stop-fork] La O busca una doble amenaza, así que la X la obliga a bloquear.
        [draw] Si los dos juegan con cuidado, siempre empatan.
        [send] La X juega en una casilla de arriba a la derecha. Mira adónde debe ir la O.
        [free-moves] La X manda a la O a un tablero que ya está ganado.
        [giving-up] La X manda a la O a un tablero donde la O tiene dos en línea.
        [fours] Negro tiene tres en raya, con sitio en los dos extremos.
        [two-threats] Negro hace dos treses abiertos con una sola piedra.
        [run] Blanco tiene un tres abierto, pero Negro lo obliga a bloquear cuatros.
        [defend] Blanco tiene un tres abierto.
       *[winning-line] La X ganó dos tableros pequeños en línea.
    }
lesson-rule =
    { $lesson ->
        [finish] Si tienes dos en línea, juega en la tercera casilla y gana.
        [block] Si tu rival tiene dos en línea, ocupa la tercera casilla. Pero si puedes ganar, gana primero.
        [opening] Ocupa el centro si está libre. Si no, ocupa una esquina.
        [fork] Dos formas de ganar a la vez son una doble amenaza. Tu rival solo puede bloquear una.
        [stop-fork] No le dejes una doble amenaza, u oblígale a bloquear. Mira que su bloqueo no le dé una.
        [draw] En cada turno, piensa: ¿puedo ganar? ¿Debo bloquear? ¿Hago una doble amenaza? ¿Evito una?
        [send] La casilla en la que juegas elige el tablero pequeño donde debe jugar tu rival.
        [free-moves] Si te mandan a un tablero ganado o lleno, juegas donde quieras. Es una jugada libre.
        [giving-up] Mira adónde mandas a tu rival. Si debes ceder un tablero, que no le dé la partida.
        [fours] Eso era un tres abierto. Se hizo un cuatro abierto, y solo se puede bloquear un extremo.
        [two-threats] Busca un punto donde se crucen dos de tus líneas. Solo pueden bloquear una.
        [run] Un cuatro hay que bloquearlo ya. Así, cada cuatro te da otra piedra para preparar el siguiente.
        [defend] Bloquea enseguida un cuatro o un tres abierto, salvo que puedas ganar antes.
       *[winning-line] Con tres tableros pequeños en línea ganas la partida.
    }

lesson-task =
    { $kind ->
        [finish] Gana la partida.
        [block] Bloquea a la O.
        [win-first] ¿Ganar o bloquear?
        [center] Empiezas tú.
        [reply] Responde a la O.
        [fork] Haz una doble amenaza.
        [stop-fork] Evita la doble amenaza.
        [draw] Consigue un empate.
        [send] Elige adónde va la O.
        [take] Gana un tablero.
        [no-free-move] No des una jugada libre.
        [keep] No cedas un tablero.
        [give-up] Elige qué tablero ceder.
        [save] No dejes ganar a la O.
        [win-round] Gana la partida.
        [five] Haz cinco.
        [not-six] Cinco, no seis.
        [open-four] Gana en dos jugadas.
        [two-threes] Gana en tres jugadas.
        [two-fours] Gana en dos jugadas.
        [four-three] Gana en tres jugadas.
        [run] Gana con cuatros.
        [block-four] Evita el cinco.
        [block-three] Evita el cuatro abierto.
        [stop-two] Evita dos amenazas.
        [race] ¿Ganar o bloquear?
       *[win-in-two] Gana en dos jugadas.
    }
lesson-tip =
    { $kind ->
        [finish] Pon tres X en línea.
        [block] La O tiene dos en línea.
        [win-first] Tu rival y tú tienen dos en línea.
        [center] Ocupa la casilla por la que pasan más líneas.
        [reply] ¿Está libre el centro?
        [fork] Busca una casilla que te dé dos formas de ganar, y luego gana.
        [stop-fork] ¿Qué casilla le daría a la O dos formas de ganar?
        [draw] La O nunca se equivoca. Juega toda la partida sin perder.
        [take] Tienes una jugada libre: puedes jugar en cualquier tablero abierto.
        [no-free-move] No mandes a la O a un tablero ganado.
        [keep] No mandes a la O a un tablero donde tenga dos en línea.
        [give-up] No puedes salvar todos los tableros. Asegúrate de que la O no gane la partida.
        [save] A la O solo le falta un tablero pequeño.
        [win-round] Gana el tablero pequeño que completa tres en línea.
        [five] Llevas las negras y tienes cuatro en una línea.
        [not-six] Solo ganan exactamente cinco. Cuenta antes de jugar.
        [open-four] Haz cuatro en raya con los dos extremos libres.
        [two-threes] Haz dos treses abiertos y luego un cuatro abierto.
        [two-fours] Haz dos cuatros con una sola piedra.
        [four-three] Haz un cuatro y un tres abierto con una sola piedra.
        [run] Blanco tiene un tres abierto: haz un cuatro en cada jugada.
        [block-four] Blanco tiene cuatro en una línea.
        [block-three] Un tres abierto puede tener un hueco.
        [stop-two] ¿Dónde haría Blanco dos treses abiertos a la vez?
        [race] Los dos tienen un tres abierto.
       *[win-in-two] Manda a la O a un tablero donde no pueda detenerte.
    }
lesson-send-to = Haz que la O juegue en el tablero { small-board }.
lesson-wrong =
    { $kind ->
        [finish] Podías ganar, pero la O ya te bloqueó.
        [win-first] Podías ganar. Ganar va antes que bloquear.
        [center] La O ocupó el centro. Está en cuatro líneas, más que ninguna otra casilla.
        [fork] No hiciste una doble amenaza, y la O tuvo tiempo de detenerte.
        [send] Mandaste a la O a otro tablero. El lugar de tu casilla indica el lugar del tablero.
        [take] No ganaste ningún tablero pequeño. Busca dos X en línea.
        [no-free-move] Mandaste a la O a un tablero ganado, y pudo jugar donde quiso.
        [keep] Dejaste que la O ganara un tablero pequeño.
        [win-round] Así no haces tres tableros pequeños en línea.
        [five] Podías ganar, y ahora Blanco lo bloqueó.
        [not-six] No eran exactamente cinco, y Blanco bloqueó tu otra línea.
        [open-four] No era un cuatro abierto, y Blanco tuvo tiempo de bloquear.
        [two-threes] Blanco tuvo tiempo de defenderse. Primero dos treses abiertos, luego un cuatro abierto.
        [two-fours] No eran dos cuatros, y Blanco tuvo tiempo de bloquear.
        [four-three] Blanco tuvo tiempo de defenderse. Primero un cuatro y un tres abierto, luego un cuatro abierto.
        [run] Se cortó la serie. Cada cuatro debe preparar el siguiente.
        [block-three] Ahora Blanco tiene un cuatro abierto, y solo puedes bloquear un extremo.
        [stop-two] Ahora Blanco tiene dos treses abiertos, y solo puedes bloquear uno.
        [race] Podías hacer antes un cuatro abierto y ganar.
       *[win-in-two] Tras la respuesta de la O, no puedes ganar con tu próxima jugada.
    }
lesson-missed-finish = Estabas a una jugada de ganar. ¡Mira otra vez!
lesson-lost = La O hizo tres en raya y gana.
lesson-lost-stones = Blanco hizo cinco en raya y gana.
lesson-lost-ultimate = Así la O gana su tercer tablero en raya, y la partida.
lesson-forked = Ahora la O tiene dos formas de ganar, y solo puedes bloquear una.

lesson-named = { $title }.
lesson-watch = Mira.
lesson-now-you = ¡Ahora tú!
lesson-right = ¡Muy bien!
lesson-done = ¡Lección terminada!
lesson-see-why = Mira lo que pasa ahora.
lesson-hint = Prueba { place-at }.
lesson-step =
    { $number ->
        [0] La idea
       *[other] Ejercicio { $number } de { $all }
    }
lesson-stars = Estrellas: { $stars } de { $all }.
lesson-go-on =
    { $by ->
        [keys] Pulsa Enter para seguir.
       *[touch] Toca el tablero para seguir.
    }
lesson-to-next =
    { $by ->
        [keys] Pulsa Enter para la próxima lección.
       *[touch] Toca el tablero para la próxima lección.
    }
lesson-to-puzzles =
    { $by ->
        [keys] Pulsa Enter para ir a los retos.
       *[touch] Toca el tablero para ir a los retos.
    }
