### The History page.

history-lead = Your rounds and your record, kept in this browser.
history-empty = Nothing here yet. Each round that you finish will appear with a picture and a link to its review, along with your totals against each opponent.
history-play = Play a round

## Totals.

totals-rival =
    { $rival ->
        [unknown] Older rounds
        [online] People online
        [two-seats] Two players, as Player 1
       *[two-players] Two players, as X
    }
totals-counts = { $wins } won, { $draws } drawn, { $losses } lost
totals-tally = All rounds: X { $x }, O { $o }, draws { $draws }.
totals-streak =
    { $streak ->
        [1] You won your last round.
       *[other] You have won { $streak } in a row.
    }
totals-best-streak =
    { $best ->
        [one] Your best streak is { $best } win.
       *[other] Your best streak is { $best } wins.
    }
totals-chart = Wins, draws and losses by opponent. The table below has the same numbers.
totals-table = As a table
ladder = Ladder
ladder-rung =
    { $rung ->
        [beaten] beaten
        [held] drew
        [next] next
       *[open] not yet
    }
ladder-beat = Next: beat { opponent }
ladder-hold = Next: get a draw with { opponent }
ladder-topped = You have reached the top!
ladder-daily-done = Today’s is done.
ladder-daily-waits = Today’s is waiting.
ladder-daily-streak = Days in a row: { $streak }.

## The latest rounds.

rounds-title = Latest rounds
rounds-rival =
    { $opponent ->
        [online] someone online
        [unknown] the computer
       *[level] { opponent }
    }
rounds-result =
    { $verdict ->
        [win] Won against { rounds-rival }
        [draw] Drew with { rounds-rival }
       *[loss] Lost to { rounds-rival }
    }
rounds-two-players-drew = Two players drew
rounds-two-players-won = Two players: { mark-name } won
rounds-named-drew = { $x } and { $o } drew
rounds-named-won = { $winner } beat { $loser }
rounds-match-won = { $winner } beat { $loser } and won the match { $wins }–{ $losses }
rounds-earlier = Earlier rounds
rounds-late = One player ran out of time
rounds-resigned = One player gave up
rounds-agreed = The players agreed to a draw
rounds-off-the-record = Not on your record

## The most common mistake.

habit-title = To work on
habit =
    { $fault ->
        [missed-win] Your most common mistake is missing a win.
        [missed-block] Your most common mistake is missing a block.
        [allowed-fork] Your most common mistake is allowing a fork.
        [allowed-forced-win] Your most common mistake is allowing a sure win.
        [missed-fork] Your most common mistake is missing a fork.
       *[missed-forced-win] Your most common mistake is letting a sure win slip.
    }
habit-count =
    { $count ->
        [1] It happened once in your latest classic rounds.
       *[other] It happened { $count } times in your latest classic rounds.
    }
habit-practice = Practice with “{ goal }” puzzles
