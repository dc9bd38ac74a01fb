paste-title = Runde einfügen
paste-text = Ein Link, eine Zugliste oder SGF
paste-file = Oder wähle eine Datei
paste-open = Öffnen
paste-loading = Lädt …
paste-not-loaded = Das wurde nicht geladen. Prüfe deine Verbindung und versuch es nochmal.
paste-two-ways = Das lässt sich auf zwei Arten lesen. Welche meinst du?
paste-by-board = Brett und Feld
paste-by-row = Zeile und Spalte
paste-first-move = { $mark } spielt zuerst { place }.

paste-too-large = Das ist zu groß: Eine Runde hat höchstens 100 KB.
paste-no-moves = Darin stehen keine Züge. Füge einen Link zu einer Runde ein oder Züge wie h8 i9 j10.
paste-only-a-position = Der Link enthält eine Stellung, aber nicht die Züge dorthin. Kopiere den Link, in dem „actions“ steht.
paste-other-game = Die SGF-Datei gehört zu einem anderen Spiel, etwa Go.
paste-damaged = Die Datei ist beschädigt oder abgeschnitten.
paste-set-up-midway = Nach Zug { $number } fügt die Datei Zeichen hinzu oder entfernt welche. Hier besteht eine Runde nur aus Zügen.
paste-uneven-setup = Die Datei baut eine Stellung auf, die beim abwechselnden Ziehen nicht entstehen kann.
paste-too-many-variations = Die SGF-Datei hat zu viele Varianten. Speichere nur die Hauptvariante.
paste-no-such-board = Ein Brett der Größe { $board } gibt es hier nicht. Unsere sind quadratisch, von 4×4 bis 15×15.
paste-out-of-turn = Bei Zug { $number } setzt jemand aus oder ist nicht dran. Hier wird immer abwechselnd gespielt.
paste-not-a-move = Zug { $number }, „{ $name }“, ist kein Feld auf diesem Brett ({ $game }, { $size }×{ $size }).
paste-taken = Zug { $number }, { $name }, geht auf ein Feld, das schon besetzt ist.
paste-round-over = Zug { $number }, { $name }, kommt nach dem Ende der Runde.
paste-other-board = Zug { $number }, { $name }: { $mark } muss im Brett { small-board } spielen.
paste-closed = Zug { $number }, { $name }: Das Brett { small-board } ist geschlossen.

pasted-differs =
    { $recorded ->
        [side] Laut Aufzeichnung hat { mark-name } gewonnen, nach unseren Regeln aber nicht.
        [win] Laut Aufzeichnung hat jemand gewonnen, nach unseren Regeln aber niemand.
        [draw] Laut Aufzeichnung war es ein Remis, nach unseren Regeln aber nicht.
       *[longer] Die Aufzeichnung geht weiter, aber bei uns gewinnt auch eine längere Reihe. Darum endet die Runde hier.
    }
pasted-rows = Zeile 1 ist hier oben, auf Renju-Seiten aber unten. Darum steht ihr Brett hier auf dem Kopf.
pasted-first-game = Das waren mehrere Partien. Dies ist die erste.
pasted-other-rules = Diese Partie wurde nach anderen Regeln gespielt als bei uns.

export-title = Export
export-tried = Die getesteten Züge exportieren, nicht die gespielte Runde
export-link = Link
export-list = Zugliste
export-sgf = SGF
export-copy = Kopieren
export-save = Speichern
export-copied = Kopiert.
