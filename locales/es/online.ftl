person-generated =
    { $face ->
        [bear] Oso { $number }
        [cat] Gato { $number }
        [dog] Perro { $number }
        [fish] Pez { $number }
        [fox] Zorro { $number }
        [frog] Rana { $number }
        [lion] León { $number }
        [mouse] Ratón { $number }
        [panda] Panda { $number }
        [rabbit] Conejo { $number }
       *[other] Jugador { $number }
    }
person-with-mark = { $name } ({ mark-alone })
person-field = Tu nombre

seconds-count =
    { $seconds ->
        [one] { $seconds } segundo
       *[other] { $seconds } segundos
    }
minutes-count =
    { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }
characters-count =
    { $most ->
        [one] { $most } carácter
       *[other] { $most } caracteres
    }

lobby-title = Jugar en línea
lobby-game = Juego
lobby-seek = Buscar rival
lobby-seek-more = Juega con alguien que no conoces. Tienes { seconds-count } por jugada. Solo verá tu nombre de animal.
lobby-stranger = Con alguien nuevo
lobby-create = Crear un enlace
lobby-create-more = Envíaselo a alguien y juega cuando lo abra.
lobby-clock = Reloj
lobby-no-clock = Sin reloj
lobby-seconds = { $seconds } s por jugada
lobby-code = Código o enlace
lobby-open = Abrir
lobby-not-a-code = Eso no es un código, ni un enlace a una sala o a un torneo. Mira si falta alguna letra o está mal escrita.
lobby-awaited = Te esperan
lobby-rooms = Tus salas
lobby-remembered = Ves tus salas como estaban la última vez.
lobby-card = Con { player }. { $standing }
lobby-card-details = { $game } · { $date }
lobby-remove = Quitar
lobby-removed = Quitaste la sala. Ya no puedes jugar en ella.
lobby-mistyped = Ese no es el código de una sala. Puede que el enlace esté mal escrito o incompleto. Además, las salas caducan tras { days-count } sin jugadas.
lobby-unjoined = Aún no se ha unido nadie.
lobby-moved-on = Esta partida pasó a otra sala.

search-headline = Buscando rival…
search-goes-on = Seguimos buscando rival.
search-crowd = Jugando ahora: { $playing }. En espera, contándote a ti: { $waiting }.
search-elsewhere = Alguien espera para jugar a { $game }.
search-switch = Jugar
search-other-left = Esa persona acaba de irse. Recuperas tu lugar.

device-title = Continuar en otro dispositivo
device-how = Abre este enlace allí. Sirve una sola vez y dura { minutes-count }. Quien lo abra podrá jugar por ti, así que no lo compartas.
device-invited = ¿Continuar como { player }?
device-invited-more = Así los dos dispositivos podrán jugar con este bando.
device-added = Ahora otro dispositivo también juega con tu bando.
device-undo = Deshacer
device-undone = El otro dispositivo ya no juega con tu bando.
device-spent = Ese enlace ya se usó o tiene más de { minutes-count }. Crea uno nuevo en tu otro dispositivo.

connection-opening = Conectando…
connection-live = Con conexión
connection-lost = Reconectando…
connection-none = Sin conexión
connection-needed = Para eso hace falta conexión. Inténtalo cuando vuelva.
connection-back = Volvió la conexión.
connection-unreachable = No se puede llegar al servidor. Reconectando…
connection-blocked = Esta red bloquea el juego en línea. Prueba con otra, o pide a quien la administra que permita WebSockets.
connection-absent = Este servidor no tiene salas en línea por ahora.
connection-unrecognized = El servidor no conoce la dirección de este sitio. Quien lo administra debe hacer que el proxy reenvíe la cabecera Host, o definir --site-url.
connection-too-new = Esta sala necesita una versión más nueva del juego. Recarga para actualizarlo.

room-bar = Sala
room-title = { $standing } { $game } | Tres en raya
room-role =
    { $role ->
        [watching] Estás mirando
        [invited] Te invitaron
       *[mark] Eres { role-name }
    }
room-role-sentence = { room-role }.
room-company =
    { $company ->
        [unjoined] Esperando a alguien
        [here] { player-first } está aquí
        [away] { player-first } no está
        [both] Ambos están aquí
       *[nobody] No hay jugadores aquí
    }
room-company-sentence = { $company }.
room-paired = Eres { mark-name }, contra { player }.
room-resigned =
    { $player ->
        [you] Te rendiste.
       *[name] { player-first } se rindió.
    }
room-ran-out =
    { $player ->
        [you] Te quedaste sin tiempo.
       *[name] { player-first } se quedó sin tiempo.
    }
room-called-off = Partida anulada.
room-agreed = Los dos lo han acordado.
room-cut-short =
    { $ending ->
        [called_off]
            { $player ->
                [you] No hiciste tu primera jugada a tiempo, así que nadie gana.
               *[name] { player-first } no hizo su primera jugada a tiempo, así que nadie gana.
            }
        [tournament_over] El torneo terminó.
        [agreement] { room-agreed }
       *[cancelled] Alguien se fue antes de empezar.
    }
room-clock = Hay { seconds-count } por jugada.
room-time-left =
    { $seconds ->
        [one] Queda { $seconds } segundo.
       *[other] Quedan { $seconds } segundos.
    }
room-paused = Quien organiza detuvo los relojes.
room-untimed = Esta jugada no tiene límite de tiempo.
room-invited = { player-first } te invita a jugar: { $game }.
room-press-join = Pulsa «Unirme» para jugar con { mark-name }.
room-send-the-link = Envía el enlace a quien quieras. La sala espera a que llegue.
room-asked-again = Esperando a que { player } acepte otra partida.
room-friend-asks-again = { player-first } quiere otra partida.
room-friend-joined = { player-first } se unió.
room-place-free = El lugar de { mark-name } vuelve a estar libre.
room-place-gone = Te quitaron tu lugar en esta sala.
room-too-late = Tu jugada llegó cuando ya se había acabado el tiempo.
room-remembered = Ves la sala como estaba la última vez.
room-unsent =
    { $wish ->
        [move] Tu jugada aún no se ha enviado.
        [resign] Tu rendición aún no se ha enviado.
        [again] Pedirás otra partida cuando haya conexión.
        [name] Tu nuevo nombre está pendiente de envío.
       *[join] Te unirás cuando haya conexión.
    }
room-only-here = Solo este equipo puede abrir este enlace. Abre el sitio con su dirección de red, o inicia el servidor con --site-url.
room-other-joined = Se unió otra persona, así que estás mirando.
room-watching = Estás mirando, así que no puedes jugar en esta sala.
room-join-first = Primero pulsa «Unirme».
room-not-your-turn = No es tu turno.
room-goes-on = Esta partida aún no ha terminado.
room-seatless = ¿Es tu partida? Elige «Continuar en otro dispositivo» en el navegador con el que te uniste, o pide a tu rival «Pasar a otra sala».
room-new = Nueva sala
room-carry-over = Pasar a otra sala
room-ask-for-link = Pide el enlace a tu rival.
room-invitation = Invita a alguien
room-qr-code = Código QR del enlace
room-resign-question = ¿Te rindes en esta partida?
room-resign-consequence = La ganará tu rival.
aside-said = { player-first }: { aside-reaction }
aside-taken-back = Jugada deshecha.
aside-decline = No, gracias
aside-agree =
    { $what ->
        [takeback] Permitirlo
       *[draw] Aceptar empate
    }
aside-standing =
    { $state ->
        [takeback] { player-first } pide deshacer una jugada.
        [draw] { player-first } ofrece un empate.
        [waiting] Esperando la respuesta de { player }. La partida sigue.
       *[declined] { player-first } prefiere seguir jugando.
    }
aside-propose =
    { $what ->
        [takeback] Pedir deshacer
       *[draw] Ofrecer empate
    }
aside-reaction =
    { $what ->
        [hello] ¡Hola!
        [nice] ¡Buena jugada!
        [oops] ¡Uy!
       *[thanks] ¡Buena partida!
    }

room-refusal =
    { $code ->
        [no_seat] { room-watching }
        [seat_taken] Otra persona se unió antes, así que estás mirando.
        [not_your_turn] { room-not-your-turn }
        [illegal_move] Esa jugada no está permitida.
        [stale] La partida ya había avanzado, así que eso no contó.
        [round_over] { refused-round-over }
        [round_goes_on] { room-goes-on }
        [nobody_joined] { lobby-unjoined }
        [turned_away] A este dispositivo le quitaron su lugar en la sala, así que estás mirando.
        [already_played] Es tarde para eso: la partida ya empezó.
        [spent_key] { device-spent }
        [blank_name] Ese nombre está en blanco. Escribe un nombre o deja el cuadro vacío.
        [long_name] Ese nombre es demasiado largo. Puede tener hasta { characters-count }.
        [no_such_room] Esa sala no existe. Puede que el enlace esté mal escrito o incompleto, o que la sala haya caducado tras { days-count } sin jugadas.
        [database] La base de datos del servidor está caída o llena. Inténtalo en un momento.
        [max_messages_per_minute] Demasiados mensajes en un minuto. Ve un poco más despacio.
        [max_new_rooms_per_minute] Demasiadas salas nuevas desde tu red. Inténtalo en un minuto.
        [max_rooms] Este servidor no admite más salas. Inténtalo más tarde.
        [max_sockets_per_address] Demasiadas conexiones desde tu red. Cierra algunas pestañas.
        [max_sockets] Este servidor no admite más conexiones.
        [max_watchers] Esta sala no admite más público.
        [other_protocol] Esta página y el servidor son de versiones distintas. Recarga para actualizarla.
        [newer_room] Esta sala es de una versión más nueva del juego. Recarga para actualizar.
        [too_late] { room-too-late }
        [cannot_propose] Ahora no puedes pedir eso.
       *[unknown] { $message }
    }

invitation-title = Te invitan a jugar al tres en raya: { $game }
invitation-description = Abre el enlace y pulsa «Unirme». Es gratis y no necesitas cuenta.

no-rooms-export = Esta copia del sitio es estática, así que no tiene un servidor para las salas en línea.
no-rooms-no-scripts = Este servidor se compiló sin los scripts del juego, y las salas en línea los necesitan.
no-rooms-no-database = Este servidor funciona sin base de datos, así que no tiene salas en línea.
