person-generated =
    { $face ->
        [bear] Bär { $number }
        [cat] Katze { $number }
        [dog] Hund { $number }
        [fish] Fisch { $number }
        [fox] Fuchs { $number }
        [frog] Frosch { $number }
        [lion] Löwe { $number }
        [mouse] Maus { $number }
        [panda] Panda { $number }
        [rabbit] Hase { $number }
       *[other] Spieler { $number }
    }
person-with-mark = { $name } ({ mark-name })
person-field = Dein Name

lobby-title = Online spielen
lobby-game = Spiel
lobby-seek = Gegner finden
lobby-seek-more =
    { $seconds ->
        [one] Spiel mit jemandem, den du nicht kennst. Du hast { $seconds } Sekunde pro Zug. Dein Gegner sieht nur deinen Tiernamen.
       *[other] Spiel mit jemandem, den du nicht kennst. Du hast { $seconds } Sekunden pro Zug. Dein Gegner sieht nur deinen Tiernamen.
    }
lobby-stranger = Mit jemand Neuem
lobby-create = Link erstellen
lobby-create-more = Schick ihn jemandem und spielt los, sobald er geöffnet wird.
lobby-clock = Uhr
lobby-no-clock = Ohne Uhr
lobby-seconds = { $seconds } s pro Zug
lobby-code = Code oder Link
lobby-open = Öffnen
lobby-not-a-code = Das ist kein Code und kein Link zu einem Raum oder Turnier. Schau, ob ein Buchstabe fehlt oder falsch ist.
lobby-awaited = Du bist dran
lobby-rooms = Deine Räume
lobby-remembered = Du siehst deine Räume so, wie sie zuletzt waren.
lobby-card = Mit { $player }. { $standing }
lobby-card-details = { $game } · { $date }
lobby-remove = Entfernen
lobby-removed = Raum entfernt. Du kannst dort nicht mehr spielen.
lobby-mistyped =
    { $days ->
        [one] Das ist kein Code für einen Raum. Vielleicht ist der Link falsch geschrieben oder abgeschnitten. Räume laufen auch nach { $days } Tag ohne Zug ab.
       *[other] Das ist kein Code für einen Raum. Vielleicht ist der Link falsch geschrieben oder abgeschnitten. Räume laufen auch nach { $days } Tagen ohne Zug ab.
    }
lobby-unjoined = Noch ist niemand beigetreten.
lobby-moved-on = Dieses Spiel ist in einen neuen Raum umgezogen.

search-headline = Suche Gegner …
search-goes-on = Die Suche läuft noch.
search-crowd = Gerade im Spiel: { $playing }. Es warten, dich mitgezählt: { $waiting }.
search-elsewhere = Jemand wartet auf { $game }.
search-switch = Mitspielen
search-other-left = Dein Gegner ist gerade gegangen. Du hast deinen Platz wieder.

device-title = Auf anderem Gerät weiterspielen
device-how =
    { $minutes ->
        [one] Öffne dort diesen Link. Er geht nur einmal und gilt { $minutes } Minute. Wer ihn öffnet, kann für dich spielen, also behalte ihn für dich.
       *[other] Öffne dort diesen Link. Er geht nur einmal und gilt { $minutes } Minuten. Wer ihn öffnet, kann für dich spielen, also behalte ihn für dich.
    }
device-invited = Als { $player } weiterspielen?
device-invited-more = Dann können beide Geräte diese Seite spielen.
device-added = Jetzt spielt auch ein anderes Gerät für dich.
device-undo = Widerrufen
device-undone = Das andere Gerät spielt nicht mehr für dich.
device-spent =
    { $minutes ->
        [one] Der Link wurde schon benutzt oder ist über { $minutes } Minute alt. Erstelle auf deinem anderen Gerät einen neuen.
       *[other] Der Link wurde schon benutzt oder ist über { $minutes } Minuten alt. Erstelle auf deinem anderen Gerät einen neuen.
    }

connection-opening = Verbinde …
connection-live = Verbunden
connection-lost = Verbinde neu …
connection-none = Nicht verbunden
connection-needed = Dafür brauchst du eine Verbindung. Versuch es, wenn sie wieder da ist.
connection-back = Wieder verbunden.
connection-unreachable = Der Server ist nicht erreichbar. Verbinde neu …
connection-blocked = Dieses Netz blockiert das Online-Spiel. Versuch ein anderes, oder bitte die, die es betreiben, WebSockets zu erlauben.
connection-absent = Dieser Server hat gerade keine Online-Räume.
connection-unrecognized = Der Server kennt die Adresse dieser Website nicht. Wer ihn betreibt, muss den Proxy den Host-Header weitergeben lassen oder --site-url setzen.
connection-too-new = Dieser Raum braucht eine neuere Version des Spiels. Lade dafür die Seite neu.

room-bar = Raum
room-title = { $standing } { $game } | Tic Tac Toe
room-role =
    { $role ->
        [watching] Du schaust zu
        [invited] Du bist eingeladen
       *[mark] Du bist { role-name }
    }
room-role-sentence = { room-role }.
room-company =
    { $company ->
        [unjoined] Dein Gast fehlt noch
        [here] { $player } ist da
        [away] { $player } ist weg
        [both] Beide sind da
       *[nobody] Niemand ist am Brett
    }
room-company-sentence = { $company }.
room-paired = Du spielst { mark-name } gegen { $player }.
room-resigned =
    { $player ->
        [you] Du hast aufgegeben.
       *[name] { $player } hat aufgegeben.
    }
room-ran-out =
    { $player ->
        [you] Deine Zeit ist um.
       *[name] Die Zeit von { $player } ist um.
    }
room-called-off = Die Runde fällt aus.
room-agreed = Beide waren einverstanden.
room-cut-short =
    { $ending ->
        [called_off]
            { $player ->
                [you] Du hast den ersten Zug verpasst, also gewinnt niemand.
               *[name] { $player } hat den ersten Zug verpasst, also gewinnt niemand.
            }
        [tournament_over] Das Turnier wurde beendet.
        [agreement] { room-agreed }
       *[cancelled] Jemand ist vor dem Start gegangen.
    }
room-clock =
    { $seconds ->
        [one] Pro Zug gibt es { $seconds } Sekunde.
       *[other] Pro Zug gibt es { $seconds } Sekunden.
    }
room-time-left =
    { $seconds ->
        [one] Noch { $seconds } Sekunde.
       *[other] Noch { $seconds } Sekunden.
    }
room-paused = Die Leitung hat die Uhren gestoppt.
room-untimed = Für diesen Zug läuft keine Uhr.
room-invited = { $player } lädt dich zu „{ $game }“ ein.
room-press-join = Drück „Beitreten“ und spiel als { mark-name }.
room-send-the-link = Schick den Link an deinen Gast. Der Raum wartet so lange.
room-asked-again = Warte, ob { $player } nochmal spielt.
room-friend-asks-again = { $player } will nochmal spielen.
room-friend-joined = { $player } ist beigetreten.
room-place-free = Der Platz von { mark-name } ist wieder frei.
room-place-gone = Dein Platz in diesem Raum wurde dir entzogen.
room-too-late = Dein Zug kam erst an, als die Zeit schon um war.
room-remembered = Du siehst den Raum, wie er zuletzt war.
room-unsent =
    { $wish ->
        [move] Dein Zug ist noch nicht gesendet.
        [resign] „Aufgeben“ ist noch nicht gesendet.
        [again] Sobald du verbunden bist, fragst du nach einer neuen Runde.
        [name] Dein neuer Name wartet aufs Senden.
       *[join] Sobald du verbunden bist, trittst du bei.
    }
room-only-here = Nur dieser Computer kann den Link öffnen. Öffne die Website über ihre Netzwerkadresse oder starte den Server mit --site-url.
room-other-joined = Jemand anderes ist beigetreten, du schaust zu.
room-watching = Du schaust zu und kannst hier nicht spielen.
room-join-first = Drück zuerst „Beitreten“.
room-not-your-turn = Du bist nicht dran.
room-goes-on = Die Runde ist noch nicht vorbei.
room-seatless = Dein Spiel? Wähle „Auf anderem Gerät weiterspielen“ in deinem ersten Browser, oder bitte dein Gegenüber um „In neuen Raum umziehen“.
room-new = Neuer Raum
room-carry-over = In neuen Raum umziehen
room-ask-for-link = Frag dein Gegenüber nach dem Link.
room-invitation = Jemanden einladen
room-qr-code = QR-Code des Links
room-resign-question = Diese Runde aufgeben?
room-resign-consequence = Dann gewinnt die andere Seite.
aside-said = { $player }: { aside-reaction }
aside-taken-back = Der Zug ist zurückgenommen.
aside-decline = Nein, danke
aside-agree =
    { $what ->
        [takeback] Erlauben
       *[draw] Remis annehmen
    }
aside-standing =
    { $state ->
        [takeback] { $player } möchte einen Zug zurücknehmen.
        [draw] { $player } bietet ein Remis an.
        [waiting] { $player } hat noch nicht geantwortet. Ihr könnt weiterspielen.
       *[declined] { $player } möchte lieber weiterspielen.
    }
aside-propose =
    { $what ->
        [takeback] Um Rücknahme bitten
       *[draw] Remis anbieten
    }
aside-reaction =
    { $what ->
        [hello] Hallo!
        [nice] Guter Zug!
        [oops] Hoppla!
       *[thanks] Gutes Spiel!
    }

room-refusal =
    { $code ->
        [no_seat] { room-watching }
        [seat_taken] Jemand anderes war schneller, du schaust zu.
        [not_your_turn] { room-not-your-turn }
        [illegal_move] Dieser Zug ist nicht erlaubt.
        [stale] Die Runde war schon weiter, das zählt also nicht.
        [round_over] { refused-round-over }
        [round_goes_on] { room-goes-on }
        [nobody_joined] { lobby-unjoined }
        [turned_away] Diesem Gerät wurde der Platz im Raum entzogen, du schaust zu.
        [already_played] Dafür ist es zu spät, das Spiel läuft schon.
        [spent_key] { device-spent }
        [blank_name] Dieser Name ist leer. Gib einen Namen ein oder schreib gar nichts hinein.
        [long_name] Der Name ist zu lang. Er darf { $most } Zeichen haben.
        [no_such_room]
            { $days ->
                [one] Diesen Raum gibt es nicht. Vielleicht ist der Link falsch geschrieben oder abgeschnitten, oder der Raum ist nach { $days } Tag ohne Zug abgelaufen.
               *[other] Diesen Raum gibt es nicht. Vielleicht ist der Link falsch geschrieben oder abgeschnitten, oder der Raum ist nach { $days } Tagen ohne Zug abgelaufen.
            }
        [database] Die Datenbank des Servers ist ausgefallen oder voll. Versuch es gleich nochmal.
        [max_messages_per_minute] Zu viele Nachrichten in einer Minute. Mach etwas langsamer.
        [max_new_rooms_per_minute] Zu viele neue Räume aus deinem Netz. Versuch es in einer Minute nochmal.
        [max_rooms] Mehr Räume erlaubt dieser Server nicht. Versuch es später nochmal.
        [max_sockets_per_address] Zu viele Verbindungen aus deinem Netz. Schließ ein paar Tabs.
        [max_sockets] Mehr Verbindungen erlaubt dieser Server nicht.
        [max_watchers] Mehr Leute können in diesem Raum nicht zuschauen.
        [other_protocol] Diese Seite und der Server haben verschiedene Versionen. Lade die Seite neu.
        [newer_room] Dieser Raum stammt aus einer neueren Version des Spiels. Lade die Seite neu.
        [too_late] { room-too-late }
        [cannot_propose] Darum kannst du gerade nicht bitten.
       *[unknown] { $message }
    }

invitation-title = Du bist zu Tic Tac Toe eingeladen: { $game }
invitation-description = Öffne den Link und drück „Beitreten“. Es kostet nichts, und du brauchst kein Konto.

no-rooms-export = Diese Kopie der Website ist statisch und hat keinen Server für Online-Räume.
no-rooms-no-scripts = Dieser Server wurde ohne die Skripte des Spiels gebaut, die für Online-Räume nötig sind.
no-rooms-no-database = Dieser Server läuft ohne Datenbank und hat darum keine Online-Räume.
