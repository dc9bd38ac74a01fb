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
       *[seats] seats in rooms
    }
storage-not-saving =
    { $data ->
        [seats] Storage is blocked or full, so your seat lasts only as long as this tab.
       *[other] Storage is blocked or full, so your { stored-data } won’t be kept.
    }
storage-newer = A newer version saved your { stored-data }. That is left as it is, so changes here won’t be kept.
storage-history-dropped = Storage is full, so your history of rounds was dropped to keep your { stored-data }.
storage-set-aside = Damaged data for your { stored-data } was set aside, and we started afresh.

## The backup.

backup-title = Backup
backup-lead = All of this lives in this browser alone. A backup is one file with your scores, history, puzzles, streak and settings, but not your seats in rooms. Restoring one adds to what is here.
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
restore-adds = It adds this.
restore-adds-settings = It adds only settings.
restore-adds-nothing = It has nothing to add.
restore-rounds = Rounds for your history: { $count }.
restore-puzzles = Solved puzzles: { $count }.
restore-dailies = Solved daily puzzles: { $count }.
restore-overfull = The history holds the latest { $most } rounds.
restore-choose = These can’t be merged, so choose. What gives way here is kept for { $days } days.
restore-rounds-left-out = Rounds that can’t be read, and are left out: { $count }.
restore-games-left-out = Games that this version doesn’t have, and leaves out: { $count }.
restore-part =
    { $part ->
        [score] { $game }: the score
        [online-score] { $game }: the online score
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
displaced-rounds = Rounds of your history: { $count }.
displaced-bring-back = Bring back
displaced-brought-back = It is back.

## Erasing.

erase-everything = Erase everything
erase-question = Erase everything?
erase-consequence = Your scores, history, puzzles, streak and settings go, with anything that a restore set aside. So do your seats in online rooms: you could only watch those. This can’t be undone.
erase-button = Erase
erase-done = Everything is erased.
