tournament-host = Organizar un torneo
tournament-find = Buscar un torneo
tournament-lead = Todo el mundo juega todo el tiempo y no hay eliminaciones. Para jugar solo hace falta el código.
tournament-minutes = Minutos
tournament-typed-names = Cada participante escribe su nombre
tournament-typed-names-more = Si no, recibe un nombre de animal, como Zorro 27.
tournament-create = Crear un torneo
tournament-yours = Tus torneos
tournament-name = Torneo: { $game }
tournament-mistyped = Ese no es un código de torneo: son seis caracteres, entre letras y números. Compáralo con la pantalla de quien organiza.

tournament-door =
    { $role ->
        [removed] Quien organiza te sacó de este torneo.
        [invited] ¿Organizar este torneo también desde aquí? Se pedirá permiso en el otro dispositivo.
        [claiming] Comprueba que el otro dispositivo muestra { $number } y da permiso allí.
        [over] Este torneo ya terminó.
        [closed] Quien organiza cerró las puertas, así que nadie más puede unirse.
        [knocking] Di tu nombre y este número a quien organiza: { $number }. Puede pasarte aquí, con tus puntos.
       *[visitor] { room-clock } Ganar vale 2 puntos y empatar, 1.
    }
tournament-knock = Estaba jugando en otro dispositivo

tournament-joined = Ya estás dentro, { $player }.
tournament-before =
    { $phase ->
        [waiting] El torneo empezará pronto. Tu tablero aparecerá aquí.
        [paused] Quien organiza puso el torneo en pausa.
        [closing] No empezarán más partidas. Están terminando las últimas.
        [resting] Pulsa «Ya volví» para tener tu próximo rival.
       *[running] Tu próxima partida empieza pronto.
    }
tournament-ready = Ya volví
tournament-rest = Descansar
tournament-rests-next = Tu descanso empieza después de esta partida.
tournament-over = El torneo terminó.
tournament-rank = Estás en el puesto { $rank } de { $players }, con { tournament-points }.
tournament-unranked = No jugaste ninguna partida, así que no tienes puesto.
tournament-bar = Torneo
tournament-place = Puesto { $rank } de { $players }
tournament-points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
tournament-ends-in = Quedan { $time }
tournament-last-rounds = Últimas partidas

standings-title = Clasificación
standings-rank = Puesto
standings-name = Nombre
standings-points = Puntos
standings-played = Partidas
standings-you = { $player } (tú)
standings-away = { $player } (ausente)
standings-podium = Podio
standings-empty = Aún no se ha unido nadie.
standings-separator = ;

host-join-at = Entra en { $address } y escribe el código
host-time = Tiempo restante del torneo
host-state =
    { $phase ->
        [paused] En pausa.
        [closing] No empezarán más partidas. Están terminando las últimas.
        [over] El torneo terminó.
        [running] En marcha.
       *[waiting] Esperando para empezar.
    }
host-players = Participantes: { $players }
host-doors-closed = Las puertas están cerradas.
host-boards = Tableros en vivo
host-start = Empezar
host-pause = Pausar
host-resume = Reanudar
host-extend = Añadir cinco minutos
host-end = Terminar ya
host-end-question = ¿Terminar el torneo ahora?
host-end-consequence = No empezarán más partidas. Las que están en marcha pueden tener dos minutos más, o parar ya. Una partida sin terminar cuenta como empate.
host-let-finish = Dejar que terminen
host-stop = Parar ya
host-close = Cerrar las puertas
host-open = Abrir las puertas
host-download = Descargar resultados
host-again = Repetir el torneo
host-again-question = ¿Repetirlo con las mismas personas?
host-again-consequence = Todo el mundo vuelve a 0 puntos y espera a que empieces. Descarga antes los resultados si quieres guardarlos.
host-top-five = Solo los cinco primeros
host-everyone = Mostrar a todos
host-enlarge = Mostrar una partida
host-no-round = Esta persona aún no ha jugado.
host-latest-round = Ir a su última partida
host-review = Revisarla en otra pestaña
host-manage = Participantes
host-player = Participante
host-rename = Cambiar este nombre
host-restore = Devolver este nombre
host-rename-all = Cambiar todos los nombres
host-rename-question = ¿Cambiar todos los nombres ({ $players } en total)?
host-rename-consequence = Cada persona recibe un nombre de animal. Puedes devolver los nombres.
host-restore-all = Devolver todos los nombres
host-remove = Sacar a esta persona
host-remove-question = ¿Sacar a { $name }?
host-remove-consequence = Pierde la partida que esté jugando. Puedes dejar que vuelva, con sus puntos.
host-removed = { $name } (fuera)
host-readmit = Dejar que vuelva
host-move-field = Número en su nuevo dispositivo
host-move = Pasar
host-manage-more = Los nombres se cambian por nombres de animal. Un dispositivo nuevo muestra su número tras «Estaba jugando en otro dispositivo».
host-delete = Eliminar
host-delete-question = ¿Eliminar este torneo?
host-delete-consequence = Sus nombres, partidas y resultados se borran para todo el mundo. No se puede deshacer.
host-device-how = Abre este enlace en tu otro dispositivo. Te pediremos permiso aquí antes de dejarle organizar, así que puedes mostrarlo en el proyector sin riesgo.
host-claim-title = ¿Dejar que otro dispositivo organice?
host-claim = Permítelo solo si tu propio dispositivo muestra { $number }.
host-allow = Permitir
host-deny = Rechazar

players-count =
    { $most ->
        [one] { $most } participante
       *[other] { $most } participantes
    }
tournament-refusal =
    { $code ->
        [name_taken] Alguien ya tiene ese nombre aquí. Añade una letra o un número al tuyo.
        [name_fixed] Tu nombre ya no se puede cambiar.
        [no_names_here] Aquí todo el mundo tiene un nombre de animal.
        [doors_closed] Quien organiza cerró las puertas, así que nadie más puede unirse.
        [tournament_full] Este torneo está lleno. Admite hasta { players-count }.
        [tournament_over] { tournament-over }
        [too_few_players] Un torneo necesita al menos dos participantes.
        [removed] Quien organiza te sacó de este torneo.
        [host_or_player] Un mismo navegador no puede organizar y jugar. Usa otro dispositivo.
        [too_many_minutes] El torneo no se puede alargar más.
        [no_such_tournament] No hay ningún torneo con ese código. Compáralo con la pantalla de quien organiza. También puede que lo haya eliminado.
        [max_tournaments] Este servidor no admite más torneos. Inténtalo más tarde.
        [no_such_device] Ningún dispositivo muestra ese número. Compruébalo y vuelve a intentarlo.
        [max_new_tournaments_per_day] Hoy se crearon demasiados torneos desde tu red. Usa uno que ya tengas o vuelve a intentarlo mañana.
       *[unknown] { $other }
    }
