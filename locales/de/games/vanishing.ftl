vanishing-name = Verschwinden
vanishing-twist = Dein 4. Zeichen löscht dein erstes.
vanishing-rule-three = Du behältst nur drei Zeichen. Dein ältestes wird blass.
vanishing-rule-fourth = Setzt du ein viertes, verschwindet das älteste.
vanishing-out-of-moves = Hundert Züge sind ohne Reihe vergangen.
vanishing-repeated = Dieselbe Stellung kam dreimal vor.
vanishing-going = { $mark } { square-at } verschwindet gleich.
vanishing-gone = { $mark } { square-at } ist weg.
vanishing-cell-going = verschwindet gleich

vanishing-sentence = Nur drei Zeichen pro Seite: Dein viertes löscht dein ältestes.
vanishing-title = Tic Tac Toe mit Verschwinden: nur drei Zeichen pro Seite
vanishing-description = Bei diesem Tic Tac Toe löscht dein viertes Zeichen dein ältestes, also wird das Brett nie voll. Spiel gegen den Computer oder zu zweit.
vanishing-analysis-title = Tic Tac Toe mit Verschwinden: Rückblick und Analyse
vanishing-analysis-description = Geh eine Runde Tic Tac Toe mit Verschwinden durch: Sieh, wer vorn lag, finde den entscheidenden Zug und teste die Vorschläge des Computers.
vanishing-tip-opening = Beginne auf einem Randfeld. Bei perfektem Spiel gewinnt das.
vanishing-tip-oldest = Verlass dich nicht auf dein ältestes Zeichen. Das markierte Feld sieht nach einer Reihe aus, aber vorher verschwindet das X oben links.
