lessons-heading = Spielend lernen
lessons-lead = Jede Lektion dauert ein, zwei Minuten. Ohne Fehler bekommst du drei Sterne.
lessons-then-puzzles = Probier aus, was du gelernt hast.

lesson-title =
    { $lesson ->
        [finish] Mach die Reihe voll
        [block] Blocke die Reihe
        [opening] Der erste Zug
        [fork] Bau eine Gabel
        [stop-fork] Stopp eine Gabel
        [draw] Verlier nie
        [send] Wohin ein Zug schickt
        [free-moves] Freie Wahl
        [giving-up] Ein Brett hergeben
        [fours] Vieren und offene Dreien
        [two-threats] Zwei Drohungen zugleich
        [run] Vier auf Vier
        [defend] Verteidigen
       *[winning-line] Die Reihe zum Sieg
    }
lesson-idea =
    { $lesson ->
        [finish] X hat zwei in einer Reihe.
        [block] O hat zwei in einer Reihe.
        [opening] X beginnt, und O antwortet.
        [fork] X bekommt mit einem Zug zwei Wege zum Sieg.
        [stop-fork] O will eine Gabel. Darum droht X, und O muss blocken.
        [draw] Passen beide auf, endet es immer unentschieden. Das heißt Remis.
        [send] X spielt ein Feld oben rechts. Schau, wohin O muss.
        [free-moves] X schickt O in ein Brett, das schon gewonnen ist.
        [giving-up] X schickt O in ein Brett, in dem O zwei in einer Reihe hat.
        [fours] Schwarz hat drei in einer Reihe, mit Platz an beiden Enden.
        [two-threats] Schwarz macht mit einem Stein zwei offene Dreien.
        [run] Weiß hat eine offene Drei, muss aber immer eine Vier von Schwarz blocken.
        [defend] Weiß hat eine offene Drei.
       *[winning-line] X hat zwei kleine Bretter in einer Reihe gewonnen.
    }
lesson-rule =
    { $lesson ->
        [finish] Hast du zwei in einer Reihe, spiel das dritte Feld und gewinne.
        [block] Hat dein Gegner zwei in einer Reihe, nimm das dritte Feld. Aber Gewinnen geht vor.
        [opening] Nimm die Mitte, wenn sie frei ist. Sonst nimm eine Ecke.
        [fork] Zwei Wege zum Sieg auf einmal nennt man Gabel. Dein Gegner kann nur einen blocken.
        [stop-fork] Lass dem Gegner keine Gabel, oder zwing ihn zu einem Block, der ihm keine Gabel bringt.
        [draw] Frag dich immer: Kann ich gewinnen? Muss ich blocken? Eine Gabel bauen? Eine stoppen?
        [send] Dein Feld bestimmt, in welchem kleinen Brett dein Gegner spielen muss.
        [free-moves] Wer in ein gewonnenes oder volles Brett muss, darf überall spielen. Das heißt freie Wahl.
        [giving-up] Schau, wohin du den Gegner schickst. Gib nur ein Brett her, das ihm nicht den Sieg bringt.
        [fours] Das war eine offene Drei. Daraus wurde eine offene Vier, und nur ein Ende lässt sich blocken.
        [two-threats] Such einen Punkt, an dem sich zwei deiner Reihen kreuzen. Nur eine lässt sich blocken.
        [run] Eine Vier muss sofort geblockt werden. So bringt dir jede Vier einen Stein für die nächste.
        [defend] Blocke eine Vier oder eine offene Drei sofort, außer du gewinnst vorher.
       *[winning-line] Drei kleine Bretter in einer Reihe gewinnen die Runde.
    }

lesson-task =
    { $kind ->
        [finish] Gewinne die Runde.
        [block] Stopp die Reihe von O.
        [win-first] Siegen oder blocken?
        [center] Du beginnst.
        [reply] Antworte auf O.
        [fork] Bau eine Gabel.
        [stop-fork] Lass O keine Gabel.
        [draw] Schaff ein Remis.
        [send] Schick O in ein Brett.
        [take] Hol ein kleines Brett.
        [no-free-move] Gib O keine freie Wahl.
        [keep] Gib O kein Brett.
        [give-up] Opfere ein Brett.
        [save] Lass O nicht gewinnen.
        [win-round] Gewinne die Runde.
        [five] Mach fünf.
        [not-six] Fünf, nicht sechs.
        [open-four] Gewinne in zwei Zügen.
        [two-threes] Gewinne in drei Zügen.
        [two-fours] Gewinne in zwei Zügen.
        [four-three] Gewinne in drei Zügen.
        [run] Gewinne mit Vieren.
        [block-four] Verhindere die Fünf.
        [block-three] Stopp die offene Drei.
        [stop-two] Stopp zwei Drohungen.
        [race] Gewinnen oder blocken?
       *[win-in-two] Gewinne in zwei Zügen.
    }
lesson-tip =
    { $kind ->
        [finish] Bring drei X in eine Reihe.
        [block] O hat zwei in einer Reihe.
        [win-first] Ihr habt beide zwei in einer Reihe.
        [center] Nimm das Feld, das auf den meisten Reihen liegt.
        [reply] Ist die Mitte frei?
        [fork] Finde ein Feld, das dir zwei Wege zum Sieg gibt, und gewinne.
        [stop-fork] Welches Feld würde O zwei Wege zum Sieg geben?
        [draw] O macht nie einen Fehler. Spiel die ganze Runde, ohne zu verlieren.
        [take] Du hast freie Wahl und darfst in jedem offenen Brett spielen.
        [no-free-move] Schick O nicht in ein gewonnenes Brett.
        [keep] Schick O nicht in ein Brett, in dem O zwei in einer Reihe hat.
        [give-up] Du kannst nicht jedes Brett retten. Gib eins her, mit dem O nicht die Runde gewinnt.
        [save] O braucht nur noch ein kleines Brett.
        [win-round] Gewinne das kleine Brett, das deine Reihe voll macht.
        [five] Du spielst Schwarz und hast vier auf einer Linie.
        [not-six] Nur genau fünf gewinnen. Zähl vorher nach.
        [open-four] Mach vier in einer Reihe mit zwei freien Enden.
        [two-threes] Mach zwei offene Dreien und dann eine offene Vier.
        [two-fours] Mach mit einem Stein zwei Vieren.
        [four-three] Mach mit einem Stein eine Vier und eine offene Drei.
        [run] Weiß hat eine offene Drei. Mach also mit jedem Zug eine Vier.
        [block-four] Weiß hat vier auf einer Linie.
        [block-three] Eine offene Drei kann eine Lücke haben.
        [stop-two] Wo bekäme Weiß zwei offene Dreien zugleich?
        [race] Ihr habt beide eine offene Drei.
       *[win-in-two] Schick O in ein Brett, in dem dich nichts stoppen kann.
    }
lesson-send-to = O soll im Brett { small-board } spielen.
lesson-wrong =
    { $kind ->
        [finish] Du hättest gewinnen können, aber jetzt hat O geblockt.
        [win-first] Du hättest gewinnen können. Gewinnen geht vor Blocken.
        [center] O hat die Mitte genommen. Nur sie liegt auf vier Reihen.
        [fork] Das war keine Gabel, also hatte O Zeit, dich zu stoppen.
        [send] O musste in ein anderes Brett. Wo dein Feld liegt, liegt auch das Brett.
        [take] Das gewinnt kein kleines Brett. Such zwei X in einer Reihe.
        [no-free-move] Das Brett war schon gewonnen, also durfte O überall spielen.
        [keep] So konnte O ein kleines Brett gewinnen.
        [win-round] Das sind keine drei kleinen Bretter in einer Reihe.
        [five] Du konntest gewinnen, jetzt hat Weiß geblockt.
        [not-six] Das waren nicht genau fünf, und Weiß hat deine andere Reihe geblockt.
        [open-four] Das war keine offene Vier, also konnte Weiß blocken.
        [two-threes] Weiß konnte sich wehren. Erst zwei offene Dreien, dann eine offene Vier.
        [two-fours] Das waren keine zwei Vieren, also konnte Weiß blocken.
        [four-three] Weiß konnte sich wehren. Erst Vier und offene Drei, dann eine offene Vier.
        [run] Die Serie ist gerissen. Jede Vier muss die nächste vorbereiten.
        [block-three] Jetzt hat Weiß eine offene Vier, und du kannst nur ein Ende blocken.
        [stop-two] Jetzt hat Weiß zwei offene Dreien, und du kannst nur eine blocken.
        [race] Du konntest zuerst eine offene Vier machen und gewinnen.
       *[win-in-two] Nach der Antwort von O reicht dein nächster Zug nicht zum Sieg.
    }
lesson-missed-finish = Dir fehlte nur ein Zug zum Sieg. Schau nochmal hin!
lesson-lost = O hat drei in einer Reihe und gewinnt.
lesson-lost-stones = Weiß hat fünf in einer Reihe und gewinnt.
lesson-lost-ultimate = So gewinnt O das dritte kleine Brett in einer Reihe und damit die Runde.
lesson-forked = Jetzt hat O zwei Wege zum Sieg, und du kannst nur einen blocken.

lesson-named = { $title }.
lesson-watch = Schau zu.
lesson-now-you = Jetzt du!
lesson-right = Gut gemacht!
lesson-done = Lektion geschafft!
lesson-see-why = Schau, was jetzt passiert.
lesson-hint = Probier { place }.
lesson-step =
    { $number ->
        [0] Die Idee
       *[other] Aufgabe { $number } von { $all }
    }
lesson-stars = Sterne: { $stars } von { $all }.
lesson-go-on =
    { $by ->
        [keys] Weiter? Drück Enter.
       *[touch] Weiter? Tippe aufs Brett.
    }
lesson-to-next =
    { $by ->
        [keys] Nächste Lektion? Drück Enter.
       *[touch] Nächste Lektion? Tippe aufs Brett.
    }
lesson-to-puzzles =
    { $by ->
        [keys] Zu den Rätseln? Drück Enter.
       *[touch] Zu den Rätseln? Tippe aufs Brett.
    }
