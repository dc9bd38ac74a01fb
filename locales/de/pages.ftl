site-name = Tic Tac Toe
site-description = Spiel gegen den Computer oder zu zweit und lerne, nie zu verlieren.
site-preview-alt = Ein Spielbrett mit X und O neben den Worten „{ site-name }“
site-skip = Zum Inhalt springen
site-navigation = Hauptmenü
site-menu = Menü
site-language = Sprache
site-language-offline = Um diese Sprache zum ersten Mal zu öffnen, brauchst du eine Verbindung.
site-waiting-turns = Du bist dran:
door-games = Spiele
door-online = Online
door-puzzles = Rätsel
door-learn = Lernen
more-games = Mehr zum Spielen
site-install = Spiel installieren
site-promise = Kostenlos. Kein Konto, keine Werbung, kein Tracking.
site-wrong-base = Diese Website wurde für die Adresse { $base } exportiert und findet ihre Dateien hier nicht. Verschiebe sie dorthin oder exportiere sie neu mit
update-ready = Eine neue Version ist da.
update-announcement = Eine neue Version ist da. „Neu laden“ und „Später“ stehen nach dem Hauptmenü.
update-now = Neu laden
update-later = Später
fresh-install = Schon in Safari gespielt? Diese App hat einen eigenen Spielstand. Speichere in Safari im Verlauf ein Backup und lade es hier.
fresh-install-restore = Backup laden
fresh-install-decline = Nein, danke

page-games = Alle Spiele
page-games-title = Sechsmal Tic Tac Toe: klassisch, Ultimate, große Bretter und mehr
page-games-description = Klassisches Tic Tac Toe, Ultimate, Gomoku, große Bretter, Verschwinden und Umgekehrt. Kostenlos, ohne Konto, auch offline.

page-puzzles = Klassische Rätsel
page-puzzles-title = Tic-Tac-Toe-Rätsel: Blocks, Gabeln und sichere Siege
page-puzzles-description = Tic-Tac-Toe-Rätsel von leicht bis schwer: Blocke eine Reihe, gewinne in zwei Zügen, verhindere eine Gabel und gewinne in drei. Kostenlos, ohne Konto.

page-practice =
    { $game ->
        [ultimate] Rätsel: Ultimate
        [big] Rätsel: Fünf in einer Reihe
        [gomoku] Rätsel: Gomoku
       *[vanishing] Rätsel: Verschwinden
    }
page-practice-title = { page-practice } – Tic Tac Toe auf deiner Stufe
page-practice-description = { page-practice }. Ein sicherer Sieg nach dem anderen, in bis zu { $longest } Zügen, mit Tipps und Wertung. Kostenlos und auch offline.

page-history = Verlauf
page-history-title = Tic Tac Toe: dein Verlauf, deine Bilanz und dein Backup
page-history-description = Sieh dir deine letzten Runden an, dazu Siege, Remis und Niederlagen gegen jeden Gegner. Speichere oder lade ein Backup. Alles bleibt in deinem Browser.

page-learn = Lektionen
page-learn-title = Tic Tac Toe spielend lernen: kurze Lektionen für den Anfang
page-learn-description = Kurze Lektionen am Brett: von der ersten Reihe, bis du nie mehr verlierst, und dann Ultimate und Gomoku. Hol dir in jeder drei Sterne. Kostenlos, ohne Konto.

page-guide = Anleitung
page-guide-title = So geht Tic Tac Toe: Regeln, Bedienung und Spielstand
page-guide-description = Die Regeln von Tic Tac Toe, alle Knöpfe, wie gezählt wird, vier häufige Fehler und die Gewohnheiten, mit denen du nie verlierst.

page-strategy = Strategie
page-strategy-title = Strategie für Tic Tac Toe: Eröffnungen, Gabeln, perfektes Spiel
page-strategy-description = Die beste Antwort auf jede Eröffnung, wie du Gabeln baust und stoppst, die Falle mit den Gegenecken und wie Minimax perfekt spielt.

page-faq = Fragen
page-faq-title = Fragen zu Tic Tac Toe: Spielstand, offline spielen, Datenschutz
page-faq-description = Wo dein Spielstand liegt, ob der Computer zu schlagen ist, wie du das Spiel installierst und wie du mit Tastatur oder Screenreader spielst.

page-teachers = Lehrkräfte
page-teachers-title = Tic Tac Toe im Unterricht: drei Stunden mit Arbeitsblättern
page-teachers-description = Einheiten zu 20 Minuten: wie man nie verliert und wie ein Computer spielt. Je ein Blatt mit Lösungen. Kostenlos und ohne Konto.

page-about = Info
page-about-title = Über Tic Tac Toe
page-about-description = Ein kleines, kostenloses Tic Tac Toe, Open Source und in Rust gebaut. Ohne Konto, ohne Werbung und ohne Tracking.

page-online = Online spielen
page-online-title = Tic Tac Toe online spielen, mit Freunden oder neuen Leuten
page-online-description = Finde einen Gegner oder schick Freunden einen Link, in jedem der sechs Spiele. Mit Uhr oder ohne. Kein Konto und kein Chat.

page-tournament = Turnier
page-tournament-title = Ein Tic-Tac-Toe-Turnier für Klasse oder Verein leiten
page-tournament-description = Ein Code auf dem Beamer, und alle spielen gleichzeitig. Mit Live-Tabelle und Podest, für bis zu 500 Leute. Kostenlos und ohne Konto.

page-daily = Tagesrätsel
page-daily-title = Tic-Tac-Toe-Tagesrätsel: Finde den sicheren Sieg
page-daily-description = Jeden Tag ein Rätsel in Ultimate, Fünf in einer Reihe oder Verschwinden, von Montag bis Sonntag immer schwerer. Halte deine Serie, ganz ohne Konto.
daily-sentence = Jeden Tag ein neues. Findest du den Sieg?

page-analysis = Analyse

page-not-found-title = Seite nicht gefunden | Tic Tac Toe
page-not-found-description = Unter dieser Adresse gibt es keine Seite.

game-how-to-play = So geht „{ $game }“
game-analysis-heading = Analyse: { $game }
game-back = Zurück zu „{ $game }“

embed-title = Spiel: { $game }
embed-new-tab = (öffnet einen neuen Tab)
embed-code = HTML für deine eigene Website
