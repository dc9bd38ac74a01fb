puzzle-solved = Gelöst!
puzzle-refuted = Leider nicht.
puzzle-keep-going = Gut. Mach weiter.
puzzle-tap-for-next =
    { $by ->
        [keys] Nächstes Rätsel? Drück Enter.
       *[touch] Nächstes Rätsel? Tippe aufs Brett.
    }
puzzle-tap-to-retry =
    { $by ->
        [keys] Nochmal? Drück Enter.
       *[touch] Nochmal? Tippe aufs Brett.
    }
puzzle-choose-next = Wähle „Weiter“ für ein neues Rätsel.
puzzle-solution = Die Lösung.
puzzle-solution-moves = Deine Züge: { $moves }.
puzzle-solution-ringed = Deine Züge sind eingekreist.
puzzle-choose-retry = Wähle zuerst „Nochmal“.

goal =
    { $goal ->
        [block] Blocken
        [win-in-two] Sieg in 2
        [avoid-fork] Anti-Gabel
       *[win-in-three] Sieg in 3
    }
goal-task =
    { $goal ->
        [block] Blocke die Reihe.
        [win-in-two] Gewinne in zwei Zügen.
        [avoid-fork] Verhindere die Gabel.
       *[win-in-three] Gewinne in drei Zügen.
    }
goal-met =
    { $goal ->
        [block] Du hast die Reihe von { $other } gestoppt.
        [avoid-fork] { $other } hat jetzt keine Gabel.
       *[win] { $other } konnte dich nicht stoppen.
    }
goal-switch = Art des Rätsels
goal-progress = { $solved } von { $all }
puzzle-start = Rätsel { $number } von { $all }. Du bist { $solver }.
puzzle-from-a-link = Züge aus einem Link zählen nicht. Wähle „Nochmal“ und löse es selbst.
puzzle-all-solved = Du hast alle { $all } Rätsel gelöst. Gut gespielt!
puzzle-set-solved = Geschafft: alle { $all } Rätsel der Gruppe „{ goal }“.
puzzle-other-wins = { $other } gewinnt.
puzzle-other-forks = { $other } baut eine Gabel: zwei Wege zum Sieg.
puzzle-other-forces = { $other } kann jetzt den Sieg erzwingen.
puzzle-too-slow = Das gewinnt auch, aber langsamer. { goal-task }
puzzle-other-draws = Jetzt kann { $other } ein Remis schaffen.
progress = Fortschritt
progress-dot = Rätsel { $number }
progress-dot-solved = Rätsel { $number }, gelöst
progress-all = Du hast alle { $all } gelöst. Gut gespielt!
progress-with-this = { $solved } von { $all } gelöst, auch dieses
progress-so-far = { $solved } von { $all } gelöst
progress-reset-question = Fortschritt löschen?
progress-reset-consequence = Alle Rätsel gelten wieder als ungelöst. Das kannst du nicht rückgängig machen.
progress-reset = Fortschritt gelöscht.

forced-task =
    { $moves ->
        [one] Gewinne in einem Zug.
       *[other] Gewinne in { $moves } Zügen.
    }
forced-start = Du bist { solver-name }.
forced-by-threats = Greif mit Vieren und offenen Dreien an.
forced-other-wins = Mit dieser Antwort gewinnt { other-name }.
forced-drawn = Die Runde endet remis.
forced-no-win =
    { $moves ->
        [0] Das war dein letzter Zug, und er gewinnt nicht.
        [one] Nach der Antwort von { other-name } reicht dein letzter Zug nicht zum Sieg.
       *[other] Nach der Antwort von { other-name } reichen deine { $moves } übrigen Züge nicht zum Sieg.
    }
forced-no-win-by-threats = Nach der Antwort von { other-name } gewinnen Vieren und offene Dreien nicht mehr rechtzeitig.

practice-number = Rätsel { $number }
practice-counts = Deine Rätsel
practice-tried = Versucht
practice-new = Noch neu
practice-start-again = Du bist { solver-name }. Dieses kennst du schon, es wird nicht gewertet.
practice-helped = Mit Hilfe ändert sich deine Wertung nicht.
practice-unrated = Nur der erste Versuch ohne Hilfe zählt.
practice-first-try-counted = Dein erster Versuch hat gezählt.
practice-loading = Das Rätsel lädt …
practice-failed = Das Rätsel wurde nicht geladen. Prüfe deine Verbindung und drück „Weiter“.
practice-more = Mehr Rätsel

weekday =
    { $weekday ->
        [1] Montag
        [2] Dienstag
        [3] Mittwoch
        [4] Donnerstag
        [5] Freitag
        [6] Samstag
       *[7] Sonntag
    }
month =
    { $month ->
        [1] Jan.
        [2] Feb.
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] Aug.
        [9] Sept.
        [10] Okt.
        [11] Nov.
       *[12] Dez.
    }
daily-date = { weekday }, { $day }. { month }
daily-switch = Tag
daily-counts = Tagesrätsel
daily-count-solved = Gelöst
daily-warm-up = Ein kurzes Rätsel zum Aufwärmen. Du bist { $solver }.
daily-warmed-up = Jetzt bist du bereit fürs Tagesrätsel.
daily-start-solved = Dieses hast du schon gelöst. Du bist { $solver }.
daily-start-skipped = Du bist { $solver }. Dieser Tag ist wegen deiner Reise ausgefallen, er zählt also noch.
daily-start-late = Du bist { $solver }. Ein früherer Tag zählt nicht zur Serie.
daily-come-back = Morgen gibt es das nächste.
daily-today-to-play = Das Rätsel von heute ist noch offen.
daily-today-ready = Das Rätsel von heute ist auch da.
daily-yesterday-waits = Das ist das Rätsel von heute. Mit „Früher“ löst du das von gestern fertig.
daily-helped = Mit Hilfe zählt es nicht zur Serie.
daily-solved-with-help = Mit Hilfe geschafft.
daily-tries =
    { $tries ->
        [one] Beim ersten Versuch geschafft!
       *[other] In { $tries } Versuchen geschafft.
    }
daily-shared = Tic Tac Toe, Tagesrätsel { $date }: { $game }
daily-shared-tries =
    { $tries ->
        [one] Beim ersten Versuch gelöst!
       *[other] In { $tries } Versuchen gelöst.
    }
daily-shared-with-help = Mit Hilfe gelöst.
daily-shared-streak =
    { $days ->
        [one] { $days } Tag in Folge.
       *[other] { $days } Tage in Folge.
    }
daily-copied = Ergebnis kopiert.
daily-no-earlier = Das ist das erste Tagesrätsel.
daily-no-later = Das nächste Rätsel kommt morgen.
daily-wrong-clock = Das Datum dieses Geräts liegt vor dem ersten Tagesrätsel vom 21. Dezember 2026. Hier ist das erste.
daily-date-malformed = Der Link geht nicht: „date“ muss ein Datum wie 2026-12-22 sein. Hier ist das Rätsel von heute.
daily-date-too-early = Vor dem 21. Dezember 2026 gibt es kein Rätsel. Hier ist das von heute.
daily-date-too-late = Dieser Tag kommt erst noch. Hier ist das Rätsel von heute.
