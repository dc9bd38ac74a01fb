history-lead = Deine Runden und deine Bilanz, gespeichert in diesem Browser.
history-empty = Noch ist hier nichts. Jede Runde, die du zu Ende spielst, erscheint mit Bild und Link zum Rückblick, dazu deine Bilanz gegen jeden Gegner.
history-play = Eine Runde spielen

totals-rival =
    { $rival ->
        [unknown] Ältere Runden
        [online] Leute online
        [two-seats] Zu zweit, als Spieler 1
       *[two-players] Zu zweit, als X
    }
totals-counts = { $wins } gewonnen, { $draws } remis, { $losses } verloren
totals-tally = Alle Runden: X { $x }, O { $o }, Remis { $draws }.
totals-streak =
    { $streak ->
        [one] Du hast deine letzte Runde gewonnen.
       *[other] Du hast { $streak } Runden in Folge gewonnen.
    }
totals-best-streak =
    { $best ->
        [one] Deine beste Serie: { $best } Sieg.
       *[other] Deine beste Serie: { $best } Siege.
    }
totals-chart = Siege, Remis und Niederlagen je Gegner. Die Tabelle darunter zeigt dieselben Zahlen.
totals-table = Als Tabelle
ladder = Leiter
ladder-rung =
    { $rung ->
        [beaten] besiegt
        [held] remis
        [next] jetzt
       *[open] offen
    }
ladder-beat = Nächstes Ziel: Sieg gegen „{ opponent }“
ladder-hold = Nächstes Ziel: Remis gegen „{ opponent }“
ladder-topped = Du bist ganz oben!
ladder-daily-done = Das heutige ist gelöst.
ladder-daily-waits = Das heutige wartet.
ladder-daily-streak = Tage in Folge: { $streak }.

rounds-title = Letzte Runden
rounds-rival =
    { $opponent ->
        [online] jemanden online
        [unknown] den Computer
       *[level] „{ opponent }“
    }
rounds-result =
    { $verdict ->
        [win] Sieg gegen { rounds-rival }
        [draw] Remis gegen { rounds-rival }
       *[loss] Niederlage gegen { rounds-rival }
    }
rounds-two-players-drew = Zu zweit: Remis
rounds-two-players-won = Zu zweit: Sieg für { mark-name }
rounds-named-drew = Remis zwischen { $x } und { $o }
rounds-named-won = Sieg für { $winner } gegen { $loser }
rounds-match-won = { $winner } gewinnt das Match gegen { $loser } mit { $wins }:{ $losses }
rounds-earlier = Frühere Runden
rounds-late = Einer Seite ging die Zeit aus
rounds-resigned = Eine Seite hat aufgegeben
rounds-agreed = Beide einigten sich auf ein Remis
rounds-off-the-record = Zählt nicht zur Bilanz

habit-title = Zum Üben
habit =
    { $fault ->
        [missed-win] Dein häufigster Fehler: Du verpasst einen Sieg.
        [missed-block] Dein häufigster Fehler: Du vergisst zu blocken.
        [allowed-fork] Dein häufigster Fehler: Du lässt eine Gabel zu.
        [allowed-forced-win] Dein häufigster Fehler: Du lässt einen sicheren Sieg zu.
        [missed-fork] Dein häufigster Fehler: Du verpasst eine Gabel.
       *[missed-forced-win] Dein häufigster Fehler: Du verpasst einen sicheren Sieg.
    }
habit-count =
    { $count ->
        [one] Das ist in deinen letzten klassischen Runden einmal passiert.
       *[other] Das ist in deinen letzten klassischen Runden { $count }-mal passiert.
    }
habit-practice = Übe mit den Rätseln „{ goal }“
