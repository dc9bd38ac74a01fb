puzzle-solved = ¡Resuelto!
puzzle-refuted = Esa no es.
puzzle-keep-going = Bien. Sigue así.
puzzle-tap-for-next =
    { $by ->
        [keys] Pulsa Enter para ir al siguiente.
       *[touch] Toca el tablero para ir al siguiente.
    }
puzzle-tap-to-retry =
    { $by ->
        [keys] Pulsa Enter para probar otra vez.
       *[touch] Toca el tablero para probar otra vez.
    }
puzzle-choose-next = Elige «Siguiente» para ver otro reto.
puzzle-solution = La solución.
puzzle-solution-moves = Tus jugadas: { $moves }.
puzzle-solution-ringed = Tus jugadas tienen un aro alrededor.
puzzle-choose-retry = Primero elige «Repetir».

goal =
    { $goal ->
        [block] Bloquea
        [win-in-two] Gana en 2
        [avoid-fork] Sin dobles
       *[win-in-three] Gana en 3
    }
goal-task =
    { $goal ->
        [block] Bloquea la línea.
        [win-in-two] Gana en dos jugadas.
        [avoid-fork] Evita la doble amenaza.
       *[win-in-three] Gana en tres jugadas.
    }
goal-met =
    { $goal ->
        [block] Cortaste la línea de { other-name }.
        [avoid-fork] { other-name-first } ya no tiene doble amenaza.
       *[win] { other-name-first } no pudo detenerte.
    }
goal-switch = Tipo de reto
goal-progress = { $solved } de { $all }
puzzle-start = Reto { $number } de { $all }. Eres { solver-name }.
puzzle-from-a-link = Las jugadas de un enlace no cuentan. Pulsa «Repetir» y resuélvelo tú.
puzzle-all-solved =
    { $all ->
        [one] Resolviste el único reto. ¡Bien jugado!
       *[other] Resolviste los { $all } retos. ¡Bien jugado!
    }
puzzle-set-solved = Completaste la serie «{ goal }»: { $all } de { $all }.
puzzle-other-wins = Gana { other-name }.
puzzle-other-forks = { other-name-first } hace una doble amenaza: dos formas de ganar.
puzzle-other-forces = Ahora { other-name } puede forzar la victoria.
puzzle-too-slow = Así también ganas, pero tardas más. { goal-task }
puzzle-other-draws = Ahora { other-name } puede empatar.
progress = Progreso
progress-dot = Reto { $number }
progress-dot-solved = Reto { $number }, resuelto
progress-all = Resolviste { $all } de { $all }. ¡Bien jugado!
progress-with-this = Resueltos: { $solved } de { $all }, este incluido
progress-so-far = Resueltos: { $solved } de { $all }
progress-reset-question = ¿Borrar tu progreso?
progress-reset-consequence = Todos los retos vuelven a estar sin resolver. No se puede deshacer.
progress-reset = Progreso borrado.

forced-task =
    { $moves ->
        [one] Gana con esta jugada.
       *[other] Gana en { $moves } jugadas.
    }
forced-start = Eres { solver-name }.
forced-by-threats = Ataca con cuatros y treses abiertos.
forced-other-wins = { other-name-first } gana con esa respuesta.
forced-drawn = La partida termina en empate.
forced-no-win =
    { $moves ->
        [0] Era tu última jugada, y no ganaste.
        [one] Tras la respuesta de { other-name }, no puedes ganar con tu última jugada.
       *[other] Tras la respuesta de { other-name }, no puedes ganar en las { $moves } jugadas que te quedan.
    }
forced-no-win-by-threats = Tras la respuesta de { other-name }, no ganas a tiempo con cuatros y treses abiertos.

practice-number = Reto { $number }
practice-counts = Tus retos
practice-tried = Intentados
practice-new = Nuevos
practice-start-again = Eres { solver-name }. Ya intentaste este, así que no puntúa.
practice-helped = Con ayuda, este no cambiará tu puntuación.
practice-unrated = Solo puntúa el primer intento sin ayuda.
practice-first-try-counted = Contó tu primer intento.
practice-loading = Buscando un reto…
practice-failed = El reto no se cargó. Revisa tu conexión y pulsa «Siguiente».
practice-more = Más retos

weekday =
    { $weekday ->
        [1] Lunes
        [2] Martes
        [3] Miércoles
        [4] Jueves
        [5] Viernes
        [6] Sábado
       *[7] Domingo
    }
month =
    { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    }
daily-date = { weekday } { $day } de { month }
daily-switch = Día
daily-counts = Retos diarios
daily-count-solved = Resueltos
daily-warm-up = Uno rápido para calentar. Eres { solver-name }.
daily-warmed-up = Ya puedes ir al reto diario.
daily-start-solved = Ya resolviste este. Eres { solver-name }.
daily-start-skipped = Eres { solver-name }. Te saltaste este día al viajar, así que aún cuenta.
daily-start-late = Eres { solver-name }. Un día anterior no suma a tu racha.
daily-come-back = Vuelve mañana para el siguiente.
daily-today-to-play = Aún te falta el reto de hoy.
daily-today-ready = El reto de hoy también está listo.
daily-yesterday-waits = Este es el reto de hoy. Pulsa «Antes» para terminar el de ayer.
daily-helped = Con ayuda, este no sumará a tu racha.
daily-solved-with-help = Lo lograste con ayuda.
daily-tries =
    { $tries ->
        [one] ¡Lo lograste al primer intento!
       *[other] Lo lograste en { $tries } intentos.
    }
daily-shared = Reto diario de Tres en raya, { $date }: { $game }
daily-shared-tries =
    { $tries ->
        [one] ¡Resuelto al primer intento!
       *[other] Resuelto en { $tries } intentos.
    }
daily-shared-with-help = Resuelto con ayuda.
daily-shared-streak =
    { $days ->
        [one] Racha de { $days } día.
       *[other] Racha de { $days } días.
    }
daily-copied = Resultado copiado.
daily-no-earlier = Este es el primer reto diario.
daily-no-later = El siguiente reto llega mañana.
daily-wrong-clock = La fecha de este dispositivo es anterior al primer reto diario, del 21 de diciembre de 2026. Aquí lo tienes.
daily-date-malformed = Ese enlace no funciona: «date» debe ser una fecha como 2026-12-22. Aquí tienes el reto de hoy.
daily-date-too-early = No hay retos antes del primero, del 21 de diciembre de 2026. Aquí tienes el de hoy.
daily-date-too-late = Ese día aún no ha llegado. Aquí tienes el reto de hoy.
