# Im Akkusativ.
stored-data =
    { $data ->
        [score] deinen Spielstand
        [match] dein Match
        [settings] deine Einstellungen
        [history] deinen Verlauf
        [streak] deine Tagesserie
        [undo] deinen Stand von vorher
        [progress] deinen Fortschritt bei den Rätseln
        [round] deine Runde
        [attempt] deinen Lösungsversuch
       *[seats] deinen Platz in Online-Räumen
    }
storage-not-saving =
    { $data ->
        [seats] Der Speicher ist gesperrt oder voll. Du kannst in diesem Raum nur spielen, solange der Tab offen ist.
       *[other] Der Speicher ist gesperrt oder voll und kann { stored-data } nicht behalten.
    }
storage-newer = Diese Seite ist veraltet und kann { stored-data } nicht speichern. Lade sie neu.
storage-history-dropped = Der Speicher ist voll. Dein Verlauf wurde gelöscht, um { stored-data } zu behalten.
storage-set-aside = Beschädigte Daten für { stored-data } wurden beiseitegelegt, und es geht von vorn los.

backup-title = Backup
backup-lead = All das liegt nur in diesem Browser. Ein Backup ist eine Datei mit deinen Spielständen, Wertungen, Lektionen, Rätseln und Einstellungen, deinem Verlauf und deiner Serie, aber ohne deine Online-Räume. Lädst du eins, ergänzt es, was schon hier ist.
backup-save = Backup speichern
backup-choose = Backup-Datei wählen
backup-saved = Das Backup liegt in deinen Downloads.
backup-saved-in-part = Das Backup liegt in deinen Downloads. Es fehlen ein paar Daten, die diese Version nicht lesen kann.
backup-blocked = Der Speicher ist gesperrt, darum behält dieser Browser keinen Verlauf.
backup-no-room = Der Speicher ist gesperrt oder voll.
backup-newer-in-the-way = Einige Daten in diesem Browser stammen aus einer neueren Version. Lade die Seite neu.
backup-unchanged = Es wurde nichts geändert.
backup-too-large = Die Datei ist zu groß: Ein Backup hat höchstens 2 MB.
backup-unopened = Der Browser konnte die Datei nicht öffnen.
backup-empty = Die Datei ist leer.
backup-foreign = Die Datei ist kein Backup von Tic Tac Toe.
backup-not-unicode = Die Datei wurde in einer älteren Kodierung wie Windows-1252 gespeichert, die manche Buchstaben verfälscht. Speichere sie als UTF-8 oder wähle das Original.
backup-damaged = Das Backup ist beschädigt oder abgeschnitten.
backup-newer = Das Backup stammt aus einer neueren Version des Spiels. Lade die Seite neu.

restore-question = Dieses Backup laden?
restore-button = Laden
restore-saved-on = Gespeichert am { $date }.
restore-adds = Das kommt dazu:
restore-adds-settings = Es kommen nur Einstellungen dazu.
restore-adds-nothing = Es kommt nichts dazu.
restore-rounds =
    { $count ->
        [one] { $count } Runde für deinen Verlauf.
       *[other] { $count } Runden für deinen Verlauf.
    }
restore-counted =
    { $count ->
        [one] { $count } Runde für deine Spielstände.
       *[other] { $count } Runden für deine Spielstände.
    }
restore-rated =
    { $count ->
        [one] { $count } Ergebnis für deine Wertungen.
       *[other] { $count } Ergebnisse für deine Wertungen.
    }
restore-practice =
    { $count ->
        [one] { $count } Rätsel, das du versucht hast.
       *[other] { $count } Rätsel, die du versucht hast.
    }
restore-puzzles =
    { $count ->
        [one] { $count } gelöstes Rätsel.
       *[other] { $count } gelöste Rätsel.
    }
restore-stars =
    { $count ->
        [one] { $count } Stern aus den Lektionen.
       *[other] { $count } Sterne aus den Lektionen.
    }
restore-dailies =
    { $count ->
        [one] { $count } gelöstes Tagesrätsel.
       *[other] { $count } gelöste Tagesrätsel.
    }
restore-overfull =
    { $most ->
        [one] Der Verlauf behält die letzte Runde.
       *[other] Der Verlauf behält die letzten { $most } Runden.
    }
restore-choose =
    { $days ->
        [one] Beide haben etwas Offenes. Wähle, womit du weitermachst. Nimmst du das aus dem Backup, kannst du das aus diesem Browser { $days } Tag lang zurückholen.
       *[other] Beide haben etwas Offenes. Wähle, womit du weitermachst. Nimmst du das aus dem Backup, kannst du das aus diesem Browser { $days } Tage lang zurückholen.
    }
restore-rounds-left-out =
    { $count ->
        [one] { $count } Runde ist nicht lesbar und wird weggelassen.
       *[other] { $count } Runden sind nicht lesbar und werden weggelassen.
    }
restore-games-left-out =
    { $count ->
        [one] { $count } Spiel fehlt in dieser Version und wird weggelassen.
       *[other] { $count } Spiele fehlen in dieser Version und werden weggelassen.
    }
restore-part =
    { $part ->
        [round] { $game }: eine offene Runde
       *[match] { $game }: ein Match
    }
restore-part-sentence = { restore-part }.
restore-keep-own = Aus diesem Browser behalten
restore-take-incoming = Aus dem Backup nehmen
restore-round = Bei Zug { $moves }.
restore-round-dated = Bei Zug { $moves }, zuletzt gespielt am { $date }.
restore-done = Backup geladen.
restore-undo = Letztes Laden zurücknehmen
restore-undone = Das Laden ist zurückgenommen.
displaced-list = Beiseitegelegt
displaced-lead = Beiseitegelegt am { $date }, aufbewahrt bis zum { $until }.
displaced-rounds =
    { $count ->
        [one] { $count } Runde aus deinem Verlauf.
       *[other] { $count } Runden aus deinem Verlauf.
    }
displaced-counted =
    { $count ->
        [one] { $count } Runde aus deinen Spielständen.
       *[other] { $count } Runden aus deinen Spielständen.
    }
displaced-bring-back = Zurückholen
displaced-brought-back = Es ist wieder da.

erase-everything = Alles löschen
erase-question = Alles löschen?
erase-consequence = Spielstände, Wertungen, Verlauf, Lektionen, Rätsel, Serie und Einstellungen sind dann weg, und auch alles, was beim Laden eines Backups beiseitegelegt wurde. In deinen Online-Räumen kannst du nur noch zuschauen. Das kannst du nicht rückgängig machen.
erase-button = Löschen
erase-done = Alles ist gelöscht.
