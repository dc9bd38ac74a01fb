opponent =
    { $opponent ->
        [easy] Leicht
        [casual] Locker
        [rulebook] Regelbuch
        [sharp] Schlau
        [perfect] Perfekt
        [master] Meister
        [1] Winzig
        [3] Scheu
        [5] Pfiffig
        [7] Kühn
        [8] Magier
       *[9] König
    }
opponent-describe =
    { $opponent ->
        [easy] Denkt nur an den eigenen Zug.
        [casual] Denkt auch an deine Antwort.
        [sharp] Denkt drei Züge voraus.
       *[master] Macht nie einen Fehler.
    }
opponent-matched = Passend zu mir
opponent-matched-describe = Wird schwerer, wenn du gewinnst, und leichter, wenn du verlierst.
opponent-strength = Stufe { $rank } von { $all }.
opponent-button = Gegner: { opponent }. Du spielst { mark-name }
opponent-levels = Von leicht bis schwer
opponent-sides = Deine Seite
opponent-side = { $mark } spielen
offer-too-easy = Zu leicht?
offer-too-hard = Zu schwer?
offer-try = Probier „{ opponent }“
offer-only-draws = Immer remis?
offer-try-game = Probier „{ $game }“

turn =
    { $player ->
        [you] Du bist dran.
        [computer] Der Computer ist dran.
       *[name] { $player } ist dran.
    }
result-win =
    { $player ->
        [you] Du gewinnst!
        [computer] Der Computer gewinnt.
       *[name] { $player } gewinnt!
    }
result-draw = Unentschieden.
play-you-against = Du spielst { mark-name } gegen „{ opponent }“.
play-again =
    { $by ->
        [keys] Neue Runde? Drück Enter.
       *[touch] Neue Runde? Tippe aufs Brett.
    }
play-off-the-record = Mit Hilfe zählt die Runde nicht zur Bilanz.
play-can-restore = „Rückgängig“ holt deine offene Runde wieder.
play-retry-begun = Nur zum Üben. Der Spielstand bleibt.
play-retry-ended = Das war nur Übung, der Spielstand bleibt.
play-linked = Runden aus Links zählen nicht zur Bilanz.
play-helped = Mit Hilfe zählt das nicht zur Bilanz.
play-started = Neue Runde.
play-undone =
    { $moves ->
        [one] Ein Zug zurückgenommen.
       *[other] Zug und Antwort zurückgenommen.
    }
play-restored = Deine Runde ist wieder da.
play-hint = Tipp.
play-seeking-hint = Suche einen guten Zug …
play-tally = Spielstand: X { $x }, O { $o }, Remis { $draws }.
play-score-against = Gegen { opponent }: Siege { $wins }, Niederlagen { $losses }, Remis { $draws }.
play-score-reset = Spielstand gelöscht.
play-praise = Gut gespielt!
play-first-win = Dein erster Sieg gegen „{ opponent }“ bringt dir einen Stempel!
play-first-draw = Niemand schlägt „{ opponent }“, also bringt dir dieses Remis einen Stempel!
play-lapse = { mark-name } verlor in Zug { $number } (gepunktet). Besser: voller Ring.

refused-wait = Warte kurz.
refused-round-over = Die Runde ist vorbei.
refused-nothing-to-undo = Nichts zurückzunehmen.
refused-taken = { place-first } ist von { $mark } besetzt.
refused-other-board = Der letzte Zug schickt { $mark } ins Brett { small-board }. Spiel dort.
refused-closed = Das Brett { small-board } ist geschlossen. Wähle ein offenes.

mode-switch = Wer spielt
mode-computer = Computer
mode-two-players = Zu zweit
mode-online = Online
card-name =
    { $player ->
        [you] Du
        [computer] Computer
        [X] Spieler X
        [O] Spieler O
       *[name] { $player }
    }
score = Spielstand
score-wins = Siege { mark-name }
score-draws = Remis
score-won = Gewonnen
score-lost = Verloren
score-drawn = Remis
score-streak = Serie
score-unbeaten = Unbesiegt
score-best = Rekord
score-opponent = Gegner
record-title = Du gegen den Computer
record-all-rounds = Alle Runden
record-reset = Spielstand löschen
record-reset-question = Spielstand löschen?
record-reset-consequence = Alle Zähler und Serien in diesem Spiel gehen auf null, und seine Wertung beginnt von vorn. Das kannst du nicht rückgängig machen.

match-title = Match
match-wins = Siege
match-length = Bis { $target }
match-length-legend = Gespielt wird auf
match-length-choice =
    { $target ->
        [one] { $target } Sieg
       *[other] { $target } Siege
    }
match-name-field = Name für { mark-name } (freiwillig)
animal =
    { $face ->
        [bear] Bär
        [cat] Katze
        [dog] Hund
        [fish] Fisch
        [fox] Fuchs
        [frog] Frosch
        [lion] Löwe
        [mouse] Maus
        [panda] Panda
       *[rabbit] Hase
    }
match-animal-field = Tier für { mark-name }
match-no-animal = Kein Tier
match-start = Match starten
match-save = Speichern
match-start-again = Bei 0:0 neu beginnen
afresh-question = Bei 0:0 neu beginnen?
afresh-consequence = Beide Karten gehen auf null zurück. Eure Runden bleiben im Verlauf.
afresh-button = Neu beginnen
match-end = Match beenden
match-end-question = Das Match beenden?
match-end-consequence = Niemand gewinnt es, und sein Spielstand geht verloren. Die Runden bleiben im Verlauf.
match-ended = Das Match ist beendet.
match-target-refused = { $name } hat schon so viele Siege. Das Match geht also weiter bis { $target }.
match-won = { $name } gewinnt das Match!
match-rematch =
    { $by ->
        [keys] Revanche? Drück Enter.
       *[touch] Revanche? Tippe aufs Brett.
    }
match-score = Match bis { $target }: { $x } { $x-wins }, { $o } { $o-wins }.
