tournament-host = Ein Turnier leiten
tournament-find = Turnier finden
tournament-lead = Alle spielen die ganze Zeit, und niemand scheidet aus. Zum Mitspielen reicht der Code.
tournament-minutes = Minuten
tournament-typed-names = Alle geben ihren Namen ein
tournament-typed-names-more = Sonst bekommen alle einen Tiernamen wie Fuchs 27.
tournament-create = Turnier erstellen
tournament-yours = Deine Turniere
tournament-name = Turnier: { $game }
tournament-mistyped = Das ist kein Code für ein Turnier. Der hat sechs Buchstaben und Ziffern. Vergleiche ihn mit dem Bildschirm der Leitung.

tournament-door =
    { $role ->
        [removed] Die Leitung hat dich aus diesem Turnier entfernt.
        [invited] Das Turnier auch von hier leiten? Das andere Gerät wird um Erlaubnis gefragt.
        [claiming] Prüfe, ob das andere Gerät { $number } zeigt, und erlaube es dort.
        [over] Dieses Turnier ist vorbei.
        [closed] Die Leitung hat die Türen geschlossen. Niemand kann mehr beitreten.
        [knocking] Nenn der Leitung deinen Namen und diese Zahl: { $number }. Sie kann dich mit deinen Punkten hierher holen.
       *[visitor] { room-clock } Ein Sieg bringt 2 Punkte, ein Remis 1.
    }
tournament-knock = Ich habe auf einem anderen Gerät gespielt

tournament-joined = Du bist dabei, { $player }.
tournament-before =
    { $phase ->
        [waiting] Gleich geht es los. Dein Brett erscheint dann hier.
        [paused] Die Leitung hat das Turnier angehalten.
        [closing] Es beginnen keine Runden mehr. Die letzten laufen noch.
        [resting] Drück „Wieder da“ für deinen nächsten Gegner.
       *[running] Deine nächste Runde beginnt gleich.
    }
tournament-ready = Wieder da
tournament-rest = Aussetzen
tournament-rests-next = Nach dieser Runde setzt du aus.
tournament-over = Das Turnier ist vorbei.
tournament-rank =
    { $points ->
        [one] Du bist auf Platz { $rank } von { $players }, mit { $points } Punkt.
       *[other] Du bist auf Platz { $rank } von { $players }, mit { $points } Punkten.
    }
tournament-unranked = Du hast keine Runde gespielt und darum keinen Platz.
tournament-bar = Turnier
tournament-place = Platz { $rank } von { $players }
tournament-points =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
tournament-ends-in = Noch { $time }
tournament-last-rounds = Letzte Runden

standings-title = Tabelle
standings-rank = Platz
standings-name = Name
standings-points = Punkte
standings-played = Runden
standings-you = { $player } (du)
standings-away = { $player } (weg)
standings-podium = Podest
standings-empty = Noch ist niemand beigetreten.
standings-separator = ;

host-join-at = Geh auf { $address } und gib den Code ein
host-time = Restzeit im Turnier
host-state =
    { $phase ->
        [paused] Pause.
        [closing] Es beginnen keine Runden mehr. Die letzten laufen noch.
        [over] Das Turnier ist vorbei.
        [running] Läuft.
       *[waiting] Warten auf den Start.
    }
host-players = Dabei: { $players }
host-doors-closed = Die Türen sind geschlossen.
host-boards = Bretter live
host-start = Start
host-pause = Pause
host-resume = Weiter
host-extend = Fünf Minuten mehr
host-end = Jetzt beenden
host-end-question = Das Turnier jetzt beenden?
host-end-consequence = Es beginnen keine neuen Runden. Laufende können noch zwei Minuten bekommen oder sofort enden. Eine offene Runde zählt als Remis.
host-let-finish = Runden zu Ende spielen
host-stop = Sofort beenden
host-close = Türen schließen
host-open = Türen öffnen
host-download = Ergebnisse speichern
host-again = Wiederholen
host-again-question = Mit denselben Personen wiederholen?
host-again-consequence = Alle haben wieder 0 Punkte und warten auf deinen Start. Speichere vorher die Ergebnisse, wenn du sie behalten willst.
host-top-five = Nur die ersten fünf
host-everyone = Alle zeigen
host-enlarge = Runde zeigen
host-no-round = Diese Person hat noch nicht gespielt.
host-latest-round = Zur neuesten Runde
host-review = Rückblick in neuem Tab
host-manage = Personen
host-player = Person
host-rename = Diesen Namen ersetzen
host-restore = Diesen Namen zurückholen
host-rename-all = Alle Namen ersetzen
host-rename-question = Alle Namen ersetzen ({ $players } insgesamt)?
host-rename-consequence = Alle bekommen einen Tiernamen. Du kannst die Namen zurückholen.
host-restore-all = Alle Namen zurückholen
host-remove = Diese Person entfernen
host-remove-question = { $name } entfernen?
host-remove-consequence = Eine laufende Runde geht verloren. Du kannst die Person mit ihren Punkten wieder hereinlassen.
host-removed = { $name } (entfernt)
host-readmit = Wieder hereinlassen
host-move-field = Zahl auf dem neuen Gerät
host-move = Umziehen
host-manage-more = Ein ersetzter Name wird zum Tiernamen. Ein neues Gerät zeigt seine Zahl nach „Ich habe auf einem anderen Gerät gespielt“.
host-delete = Löschen
host-delete-question = Dieses Turnier löschen?
host-delete-consequence = Namen, Runden und Ergebnisse sind dann für alle weg. Das kannst du nicht rückgängig machen.
host-device-how = Öffne diesen Link auf deinem anderen Gerät. Bevor es leiten darf, wirst du hier gefragt. Der Link darf also ruhig auf den Beamer.
host-claim-title = Darf ein anderes Gerät leiten?
host-claim = Erlaube es nur, wenn dein eigenes Gerät { $number } zeigt.
host-allow = Erlauben
host-deny = Ablehnen

tournament-refusal =
    { $code ->
        [name_taken] So heißt hier schon jemand. Häng einen Buchstaben oder eine Zahl an.
        [name_fixed] Dein Name steht jetzt fest.
        [no_names_here] Hier haben alle einen Tiernamen.
        [doors_closed] Die Leitung hat die Türen geschlossen. Niemand kann mehr beitreten.
        [tournament_full]
            { $most ->
                [one] Das Turnier ist voll. Es hat Platz für { $most } Person.
               *[other] Das Turnier ist voll. Es hat Platz für { $most } Personen.
            }
        [tournament_over] { tournament-over }
        [too_few_players] Ein Turnier braucht mindestens zwei Personen.
        [removed] Die Leitung hat dich aus diesem Turnier entfernt.
        [host_or_player] Ein Browser kann nicht zugleich leiten und spielen. Nimm ein anderes Gerät.
        [too_many_minutes] Länger kann das Turnier nicht werden.
        [no_such_tournament] Es gibt kein Turnier mit diesem Code. Vergleiche ihn mit dem Bildschirm der Leitung. Vielleicht wurde es auch gelöscht.
        [max_tournaments] Mehr Turniere erlaubt dieser Server nicht. Versuch es später nochmal.
        [no_such_device] Kein Gerät zeigt diese Zahl. Prüf sie und versuch es noch mal.
        [max_new_tournaments_per_day] Aus deinem Netz wurden heute zu viele Turniere erstellt. Nimm ein vorhandenes oder versuch es morgen wieder.
       *[unknown] { $other }
    }
