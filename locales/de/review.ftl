better =
    { $better-square ->
        [top-left] oben links
        [top-middle] oben Mitte
        [top-right] oben rechts
        [middle-left] Mitte links
        [center] die Mitte
        [middle-right] Mitte rechts
        [bottom-left] unten links
        [bottom-middle] unten Mitte
       *[bottom-right] unten rechts
    }
better-first =
    { $better-square ->
        [top-left] Oben links
        [top-middle] Oben Mitte
        [top-right] Oben rechts
        [middle-left] Mitte links
        [center] Die Mitte
        [middle-right] Mitte rechts
        [bottom-left] Unten links
        [bottom-middle] Unten Mitte
       *[bottom-right] Unten rechts
    }
second =
    { $second-square ->
        [top-left] oben links
        [top-middle] oben Mitte
        [top-right] oben rechts
        [middle-left] Mitte links
        [center] die Mitte
        [middle-right] Mitte rechts
        [bottom-left] unten links
        [bottom-middle] unten Mitte
       *[bottom-right] unten rechts
    }
better-squares =
    { $choice ->
        [edges] jedes Randfeld
        [corners] jede Ecke
        [single] { better }
       *[pair] { better } oder { second }
    }
better-squares-first =
    { $choice ->
        [edges] Jedes Randfeld
        [corners] Jede Ecke
        [single] { better-first }
       *[pair] { better-first } oder { second }
    }

hint-wins = { square-first } gewinnt: Das sind drei in einer Reihe.
hint-blocks-and-forks = { square-first } blockt die Reihe von { $other } und baut eine Gabel: zwei Wege zum Sieg.
hint-blocks = { square-first } blockt die Reihe von { $other }.
hint-forks = { square-first } baut eine Gabel: gleich zwei Wege zum Sieg.
hint-forces-win = { square-first } führt sicher zum Sieg, egal was { $other } tut.
hint-prevents-fork = { square-first } verhindert eine Gabel von { $other }.
hint-holds-draw = Spiel { square-the }, dann schaffst du noch ein Remis.
hint-lasts-longest = Spielt { $other } gut, verlierst du, aber { square-the } hält am längsten.
hint-loses-to-fork = Gegen die Gabel von { $other } verliert jeder Zug: { square-first } blockt nur eine Reihe.
hint-loses-anyway = Spielt { $other } gut, verliert jeder Zug. Nimm also ruhig { square-the }.

hint-estimate = Der beste Zug ist wohl { place }.
hint-win =
    { $moves ->
        [one] Spiel { place }, dann gewinnst du.
       *[other] Spiel { place }: Das gewinnt in { $moves } Zügen, egal was { other-name } tut.
    }
hint-draw = Spiel { place }, dann schaffst du noch ein Remis.
hint-loss = Spielt { other-name } gut, verliert jeder Zug. Versuch trotzdem { place }.

# Danach passen nur Verben, die bei „du“ und „er“ gleich lauten: verpasst, vergisst, lässt.
player-plays =
    { $player ->
        [you] Du spielst
       *[other] { player-first } spielt
    }
judged-missed-win = Zug { $number }: { player-plays } { square-the } und verpasst einen Sieg.
judged-missed-block = Zug { $number }: { player-plays } { square-the } und vergisst zu blocken.
judged-allowed-fork = Zug { $number }: { player-plays } { square-the } und lässt eine Gabel zu.
judged-allowed-forced-win = Zug { $number }: { player-plays } { square-the } und lässt einen sicheren Sieg zu.
judged-missed-fork = Zug { $number }: { player-plays } { square-the } und verpasst eine Gabel.
judged-missed-forced-win = Zug { $number }: { player-plays } { square-the } und verpasst einen sicheren Sieg.
judged-slower-win = Zug { $number }: { player-plays } { square-the }. Das gewinnt langsamer als { better-squares }.
judged-best = Zug { $number }: { player-plays } { square-the }, und kein Zug ist besser.
judged-would-have-won = { better-squares-first } hätte gewonnen.
judged-would-have-drawn = { better-squares-first } hätte ein Remis gebracht.
judged-let-off = Der Computer hat das nicht genutzt.
judged-flawless = Niemand hat gepatzt. Das war perfekt.
slip-played = Zug { $number }: { player-plays } { place }.
slip-chose = Die Wahl: { player-plays } { place }.
flaw =
    { $flaw ->
        [missed-win] Hier war ein Sieg möglich.
        [missed-block] Hier hätte man blocken müssen.
        [made-a-line] Das bildet eine Reihe und verliert.
        [left-open-three]
            { $line ->
                [4] So behält { other-name } zwei in einer Reihe, und beide Enden sind frei.
               *[other] So behält { other-name } drei in einer Reihe, und beide Enden sind frei.
            }
        [allowed-double-threat] So bekommt { other-name } gleich zwei Wege zum Sieg.
        [missed-double-threat] Hier waren gleich zwei Wege zum Sieg möglich.
        [allowed-four]
            { $line ->
                [4] Jetzt kann { other-name } drei in einer Reihe bekommen und zum Blocken zwingen.
               *[other] Jetzt kann { other-name } vier in einer Reihe bekommen und zum Blocken zwingen.
            }
        [allowed-open-three]
            { $line ->
                [4] Jetzt kann { other-name } zwei in einer Reihe mit zwei freien Enden bekommen.
               *[other] Jetzt kann { other-name } drei in einer Reihe mit zwei freien Enden bekommen.
            }
        [sent-to-win] So darf { other-name } in ein Brett, das die Runde gewinnt.
        [sent-to-take] So kann { other-name } ein kleines Brett gewinnen.
        [gave-free-choice] So darf { other-name } in jedem offenen Brett spielen.
       *[missed-board] Hier war ein kleines Brett zu gewinnen.
    }
slip-loses =
    { $moves ->
        [one] Dann kann { leader-name } in { $moves } Zug gewinnen.
       *[other] Dann kann { leader-name } in { $moves } Zügen gewinnen.
    }
slip-draws = Das gibt nur ein Remis.
slip-estimate = Die Chancen von { mark-name } sinken von { $before } % auf { $after } %.
slip-better-wins = { place-first } hätte gewonnen.
slip-better-draws = { place-first } hätte ein Remis gebracht.
slip-better-estimate = Besser ist wohl { place }.
lost-here = Hier verliert jeder Zug.
lost-since = Hier verliert jeder Zug: Schau dir Zug { $number } an.
lost-from-the-opening = Hier verliert jeder Zug: Schon der erste hat die Runde entschieden.
turning-none = Kein einzelner Zug hat die Runde entschieden.
reviewing-first = Der Rückblick ist noch nicht fertig. Versuch es gleich nochmal.
reviewing = Die Runde wird geprüft …

outlook-classic-draw = Bestes Spiel führt zum Remis.
outlook-win =
    { $moves ->
        [one] { leader-name } kann den Sieg in { $moves } Zug erzwingen.
       *[other] { leader-name } kann den Sieg in { $moves } Zügen erzwingen.
    }
outlook =
    { $stand ->
        [drawn] Remis bei bestem Spiel
        [won]
            { $moves ->
                [0] { leader-name } gewinnt sofort
               *[other] { leader-name } gewinnt in { $moves }
            }
       *[estimate] { $percent } % für { mark-name }
    }
outlook-sentence =
    { $stand ->
        [drawn] Remis bei bestem Spiel.
        [won]
            { $moves ->
                [0] Jeder Zug bildet eine Reihe.
               *[other] { outlook-win }
            }
        [even] Wohl ausgeglichen: { leader-name } hat { $percent } %.
       *[ahead] { leader-name } liegt wohl vorn, mit { $percent } %.
    }

retry-mistake = Fehler { $number } von { $all }.
retry-posed = Gespielt wurde hier { place }. Finde einen besseren Zug.
retry-checking = Wird geprüft …
retry-wrong = Leider nicht.
retry-better = Besser, aber nicht der beste Zug.
retry-skip = Drück „Vor“, um ihn zu überspringen.
retry-right = Das ist ein guter Zug!
retry-next =
    { $by ->
        [keys] Zum nächsten? Drück Enter.
       *[touch] Zum nächsten? Tippe aufs Brett.
    }
retry-back =
    { $by ->
        [keys] Zurück? Drück Enter.
       *[touch] Zurück? Tippe aufs Brett.
    }
retry-last = Das war der letzte.
retry-none = In dieser Runde gibt es keinen Fehler zu verbessern.

value-verdict =
    { $verdict ->
        [win] Sieg
        [draw] Remis
       *[loss] Verlust
    }
value-length = in { $moves }
value-remark = { value-verdict } { value-length }
value-tag =
    { $tag ->
        [played] gespielt
        [better] besser
        [favored] Favorit
       *[candidate] Kandidat
    }
moves-number = Zug { $number }
moves-list = Züge
moves-grade =
    { $grade ->
        [inaccuracy] kleiner Fehler
        [blunder] großer Fehler
       *[mistake] Fehler
    }
moves-turning-point = { $flag }, Wendepunkt
best-moves = Vorschläge des Computers

chart-name = Wer vorn lag.
chart-ahead = { mark-name } vorn
chart-progress = Rückblick
chart-in-words = Die Kurve in Worten
chart-stand =
    { $stand ->
        [unknown] noch nicht geprüft
        [drawn] Remis bei bestem Spiel
        [won] { leader-name } hat einen sicheren Sieg
        [even] wohl ausgeglichen
       *[ahead] { leader-name } liegt wohl vorn
    }
chart-stretch =
    { $moves ->
        [one] Zug { $to }: { chart-stand }.
       *[other] Züge { $from } bis { $to }: { chart-stand }.
    }

analysis-no-earlier-move = Kein früherer Zug.
analysis-no-later-move = Kein späterer Zug.
analysis-cleared = Das Brett ist geleert. „Zurück“ holt deine Runde wieder.
analysis-brought-back = Die Runde ist wieder da.
analysis-as-played = Zurück in der gespielten Runde.
analysis-empty = Leeres Brett.
analysis-values-hidden = Lösungen ausgeblendet.
analysis-values-shown = Lösungen eingeblendet.
analysis-line-ended = Mehr Züge gibt es nicht zu zeigen.
analysis-opener-switch = Wer beginnt
analysis-opener = { $mark } beginnt
analysis-opener-caption = auf leerem Brett
analysis-play-on = Ab hier spielen
analysis-to-room = Zum Raum
analysis-to-tournament = Zum Turnier
analysis-chances-shown = Die Chancen jedes Zugs stehen auf dem Brett.
analysis-chances-hidden = Die Chancen sind ausgeblendet.
moves-tried = Andere getestete Züge

deeper-stop = Stopp
deeper-begun = Denkt nach …
deeper-thinking = Denkt nach, in Tiefe { $depth }.
deeper-stopped = Angehalten in Tiefe { $depth }.
deeper-finished = Fertig in Tiefe { $depth }.
deeper-failed = Die Suche wurde nicht geladen. Prüfe deine Verbindung und versuch es nochmal.
deeper-best = Am besten: { $name }, { $outlook }.
