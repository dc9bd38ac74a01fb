### Tournaments for a class or a club.

tournament-host = Host a tournament
tournament-find = Find a tournament
tournament-lead = Everyone plays all the time, and nobody is knocked out. Players only need the code.
tournament-minutes = Minutes
tournament-typed-names = Players type their names
tournament-typed-names-more = Otherwise each gets an animal name, such as Fox 27.
tournament-create = Create a tournament
tournament-yours = Your tournaments
tournament-name = { $game } tournament
tournament-mistyped = That is not a tournament’s code, which has six letters and digits. Check it against the host’s screen.

## At the door.

tournament-door =
    { $role ->
        [removed] The host has removed you from this tournament.
        [invited] Host this tournament from here too? The other device will be asked to allow it.
        [claiming] Check that the other device shows { $number }, and allow it there.
        [over] This tournament is over.
        [closed] The host has closed the doors, so nobody else can join.
        [knocking] Tell the host your name and this number: { $number }. They can move you here, with your points.
       *[visitor] { room-clock } A win is worth 2 points, and a draw 1.
    }
tournament-knock = I was playing on another device

## A player.

tournament-joined = You’re in, { $player }.
tournament-before =
    { $phase ->
        [waiting] The host will start soon. Your board will appear here.
        [paused] The host has paused the tournament.
        [closing] No more rounds will start. The last ones are finishing.
        [resting] Press “I’m back” to get your next opponent.
       *[running] Your next round starts soon.
    }
tournament-ready = I’m back
tournament-rest = Take a break
tournament-rests-next = Your break starts after this round.
tournament-over = The tournament is over.
tournament-rank =
    { $points ->
        [one] You are in place { $rank } of { $players }, with { $points } point.
       *[other] You are in place { $rank } of { $players }, with { $points } points.
    }
tournament-unranked = You played no round, so you have no place.
tournament-bar = Tournament
tournament-place = Place { $rank } of { $players }
tournament-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
tournament-ends-in = { $time } left
tournament-last-rounds = Last rounds

## The standings, on the page and in a file.

standings-title = Standings
standings-rank = Place
standings-name = Name
standings-points = Points
standings-played = Played
standings-you = { $player } (you)
standings-away = { $player } (away)
standings-podium = Podium
standings-empty = Nobody has joined yet.
# What Excel expects between the columns of a CSV file, where this language is spoken.
standings-separator = ,

## The host's screen, which the class sees.

host-join-at = Go to { $address } and type the code
host-time = Time left in the tournament
host-state =
    { $phase ->
        [paused] Paused.
        [closing] No more rounds will start. The last ones are finishing.
        [over] The tournament is over.
        [running] Under way.
       *[waiting] Waiting to start.
    }
host-players = Players: { $players }
host-doors-closed = The doors are closed.
host-boards = Live boards
host-start = Start
host-pause = Pause
host-resume = Resume
host-extend = Add five minutes
host-end = End now
host-end-question = End the tournament now?
host-end-consequence = No new rounds will start. Those under way can have two more minutes, or stop at once. An unfinished round counts as a draw.
host-let-finish = Let the rounds finish
host-stop = Stop at once
host-close = Close the doors
host-open = Open the doors
host-download = Download results
host-again = Run it again
host-again-question = Run it again with the same players?
host-again-consequence = Everyone goes back to 0 points, and waits for you to start. Download the results first if you want to keep them.
host-top-five = Top five only
host-everyone = Show everyone
host-enlarge = Show a round
host-no-round = This player has had no round yet.
host-latest-round = Go to their latest round
host-review = Review it in a new tab
host-manage = Players
host-player = Player
host-rename = Replace this name
host-restore = Put this name back
host-rename-all = Replace all names
host-rename-question = Replace every player’s name ({ $players } in all)?
host-rename-consequence = Each gets an animal name. You can put the names back.
host-restore-all = Put all names back
host-remove = Remove this player
host-remove-question = Remove { $name }?
host-remove-consequence = They lose any round that is under way. You can let them back in, with their points.
host-removed = { $name } (removed)
host-readmit = Let them back in
host-move-field = Number on their new device
host-move = Move
host-manage-more = A replaced name becomes an animal name. A new device shows its number after “I was playing on another device”.
host-delete = Delete
host-delete-question = Delete this tournament?
host-delete-consequence = Its names, rounds and results go for everyone. You can’t undo this.
host-device-how = Open this link on your other device. You will be asked here before it can host, so it is safe on the projector.
host-claim-title = Let another device host?
host-claim = Allow it only if your own device shows { $number }.
host-allow = Allow
host-deny = Refuse

# By the server's code. $other is the wording for any code that a room has too.
tournament-refusal =
    { $code ->
        [name_taken] Someone here has that name already. Add a letter or a number to yours.
        [name_fixed] Your name is fixed now.
        [no_names_here] Everyone here has an animal name.
        [doors_closed] The host has closed the doors, so nobody else can join.
        [tournament_full] This tournament is full. It may have { $most } players.
        [tournament_over] { tournament-over }
        [too_few_players] A tournament needs at least two players.
        [removed] The host has removed you from this tournament.
        [host_or_player] One browser can’t both host and play. Use another device.
        [too_many_minutes] The tournament can’t be made any longer.
        [no_such_tournament] There is no tournament with that code. Check it against the host’s screen. The host may also have deleted it.
        [max_tournaments] This server has as many tournaments as it allows. Try again later.
        [no_such_device] No device is showing that number. Check it, and try again.
        [max_new_tournaments_per_day] Your network has made too many tournaments today. Use one that you have, or try again tomorrow.
       *[unknown] { $other }
    }
