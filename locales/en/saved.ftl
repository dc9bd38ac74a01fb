### What a browser keeps, and its backup.

## Trouble with storage.

stored-data =
    { $data ->
        [score] score
        [match] match
        [settings] settings
        [history] history
        [streak] daily streak
        [undo] way to undo this
        [progress] puzzle progress
        [round] round
        [attempt] puzzle attempt
       *[seats] place in online rooms
    }
storage-not-saving =
    { $data ->
        [seats] Storage is blocked or full, so you can only play in this room while this tab is open.
       *[other] Storage is blocked or full, so your { stored-data } won’t be kept.
    }
storage-newer = This page is out of date, so it can’t save your { stored-data }. Reload it.
storage-history-dropped = Storage is full, so your history of rounds was dropped to keep your { stored-data }.
storage-set-aside = Damaged data for your { stored-data } was set aside, and we started afresh.

## The backup.

backup-title = Backup
backup-lead = All of this is kept only in this browser. A backup is one file with your scores, ratings, history, lessons, puzzles, streak and settings, but not your online rooms. Restoring one adds to what is here.
backup-save = Save a backup
backup-choose = Choose a backup file
backup-saved = The backup is in your downloads.
backup-saved-in-part = The backup is in your downloads. It lacks some data that this version can’t read.
backup-blocked = Storage is blocked, so this browser keeps no history.
backup-no-room = Storage is blocked or full.
backup-newer-in-the-way = A newer version saved some of this browser’s data. Reload to update.
backup-unchanged = Nothing was changed.
backup-too-large = That file is too large: a backup has at most 2 MB.
backup-unopened = The browser could not open that file.
backup-empty = That file is empty.
backup-foreign = That file is not a Tic Tac Toe backup.
backup-not-unicode = That file was saved in an older encoding, such as Windows-1252, which spoils some letters. Save it as UTF-8, or choose the original.
backup-damaged = That backup is damaged or cut short.
backup-newer = That backup is from a newer version of the game. Reload to update it.

## Restoring one.

restore-question = Restore this backup?
restore-button = Restore
restore-saved-on = Saved on { $date }.
restore-adds = It adds:
restore-adds-settings = It adds only settings.
restore-adds-nothing = It has nothing to add.
restore-rounds =
    { $count ->
        [one] { $count } round for your history.
       *[other] { $count } rounds for your history.
    }
restore-counted =
    { $count ->
        [one] { $count } round for your scores.
       *[other] { $count } rounds for your scores.
    }
restore-rated =
    { $count ->
        [one] { $count } result for your ratings.
       *[other] { $count } results for your ratings.
    }
restore-practice =
    { $count ->
        [one] { $count } puzzle that you have tried.
       *[other] { $count } puzzles that you have tried.
    }
restore-puzzles =
    { $count ->
        [one] { $count } solved puzzle.
       *[other] { $count } solved puzzles.
    }
restore-stars =
    { $count ->
        [one] { $count } star from the lessons.
       *[other] { $count } stars from the lessons.
    }
restore-dailies =
    { $count ->
        [one] { $count } solved daily puzzle.
       *[other] { $count } solved daily puzzles.
    }
restore-overfull = The history holds the latest { $most } rounds.
restore-choose = Both have something unfinished, so pick which to go on with. If you take the backup’s, you can get this browser’s back for { $days } days.
restore-rounds-left-out =
    { $count ->
        [one] { $count } round can’t be read, so it is left out.
       *[other] { $count } rounds can’t be read, so they are left out.
    }
restore-games-left-out =
    { $count ->
        [one] { $count } game isn’t in this version, so it is left out.
       *[other] { $count } games aren’t in this version, so they are left out.
    }
restore-part =
    { $part ->
        [round] { $game }: an unfinished round
       *[match] { $game }: a match
    }
restore-part-sentence = { restore-part }.
restore-keep-own = Keep this browser’s
restore-take-incoming = Take the backup’s
restore-round = At move { $moves }.
restore-round-dated = At move { $moves }, last played on { $date }.
restore-done = Restored.
restore-undo = Undo the last restore
restore-undone = The restore is undone.
displaced-list = Set aside
displaced-lead = Set aside on { $date }, and kept until { $until }.
displaced-rounds =
    { $count ->
        [one] { $count } round from your history.
       *[other] { $count } rounds from your history.
    }
displaced-counted =
    { $count ->
        [one] { $count } round from your scores.
       *[other] { $count } rounds from your scores.
    }
displaced-bring-back = Bring back
displaced-brought-back = It is back.

## Erasing.

erase-everything = Erase everything
erase-question = Erase everything?
erase-consequence = Your scores, ratings, history, lessons, puzzles, streak and settings go, with anything that a restore set aside. You could only watch your online rooms, not play in them. This can’t be undone.
erase-button = Erase
erase-done = Everything is erased.
