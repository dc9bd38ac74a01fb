### Playing other people, in a room.

# A generated name, such as "Fox 27".
person-generated =
    { $face ->
        [bear] Bear { $number }
        [cat] Cat { $number }
        [dog] Dog { $number }
        [fish] Fish { $number }
        [fox] Fox { $number }
        [frog] Frog { $number }
        [lion] Lion { $number }
        [mouse] Mouse { $number }
        [panda] Panda { $number }
        [rabbit] Rabbit { $number }
       *[other] Player { $number }
    }
person-with-mark = { $name } ({ mark-name })
person-field = Your name

## The lobby.

lobby-title = Play online
lobby-game = Game
lobby-seek = Find an opponent
lobby-seek-more = Play someone you don’t know. You get { $seconds } seconds for each move. They only see your animal name.
lobby-stranger = With someone new
lobby-create = Create a link
lobby-create-more = Send it to a friend, and play when they open it.
lobby-clock = Clock
lobby-no-clock = No clock
lobby-seconds = { $seconds } s a move
lobby-code = Code or link
lobby-open = Open
lobby-not-a-code = That is not a code, or a link to a room or a tournament. Check it for a missing or mistyped letter.
lobby-awaited = Waiting for you
lobby-rooms = Your rooms
lobby-remembered = Your rooms are shown as they last were.
lobby-card = With { $player }. { $standing }
lobby-card-details = { $game } · { $date }
lobby-remove = Remove
lobby-removed = Room removed. You can no longer play in it.
lobby-mistyped = That is not a room’s code. The link may be mistyped or cut short. Rooms also expire after { $days } days without a move.
lobby-unjoined = Nobody has joined yet.
lobby-moved-on = This game has moved to a new room.

## Waiting for a stranger.

search-headline = Looking for an opponent…
search-goes-on = Still looking for an opponent.
search-crowd = Playing now: { $playing }. Waiting, including you: { $waiting }.
search-elsewhere = Someone is waiting for { $game }.
search-switch = Play them
search-other-left = That player left just then. You have your place back.

## Continuing on another device.

device-title = Continue on another device
device-how = Open this link there. It works once, within { $minutes } minutes. Whoever opens it can play your side, so keep it to yourself.
device-invited = Continue as { $player }?
device-invited-more = Both devices can then play this side.
device-added = Another device now plays your side too.
device-undo = Undo
device-undone = The other device no longer plays your side.
device-spent = That link has been used, or is over { $minutes } minutes old. Make a new one on your other device.

## The connection.

connection-opening = Connecting…
connection-live = Connected
connection-lost = Reconnecting…
connection-none = Not connected
connection-needed = That needs a connection. Try again when you are back.
connection-back = Connected again.
connection-unreachable = The server can’t be reached. Reconnecting…
connection-blocked = This network blocks online play. Try another, or ask whoever runs it to allow WebSockets.
connection-absent = This server has no online rooms at the moment.
connection-unrecognized = The server doesn’t know this site’s address. Whoever runs it must have the proxy pass the Host header on, or set --site-url.
connection-too-new = This room needs a newer version of the game. Reload to update it.

## A room.

room-bar = Room
room-title = { $standing } { $game } | Tic Tac Toe
room-role =
    { $role ->
        [watching] You are watching
        [invited] You are invited
       *[mark] You are { role-name }
    }
room-role-sentence = { room-role }.
room-company =
    { $company ->
        [unjoined] Waiting for a friend
        [here] { $player } is here
        [away] { $player } is away
        [both] Both players are here
       *[nobody] No player is here
    }
room-company-sentence = { $company }.
room-paired = You are { mark-name }, against { $player }.
room-resigned =
    { $player ->
        [you] You resigned.
       *[name] { $player } resigned.
    }
room-ran-out =
    { $player ->
        [you] You ran out of time.
       *[name] { $player } ran out of time.
    }
room-called-off = The round is off.
room-agreed = Both players agreed to it.
room-cut-short =
    { $ending ->
        [called_off]
            { $player ->
                [you] You made no first move in time, so nobody wins.
               *[name] { $player } made no first move in time, so nobody wins.
            }
        [tournament_over] The tournament has ended.
        [agreement] { room-agreed }
       *[cancelled] One player left before it began.
    }
room-clock =
    { $seconds ->
        [one] Each move has { $seconds } second.
       *[other] Each move has { $seconds } seconds.
    }
room-time-left =
    { $seconds ->
        [one] { $seconds } second left.
       *[other] { $seconds } seconds left.
    }
room-paused = The host has stopped the clocks.
room-untimed = This move is not timed.
room-invited = { $player } invites you to play { $game }.
room-press-join = Press Join to play as { mark-name }.
room-send-the-link = Send the link to a friend. The room waits for them.
room-asked-again = Waiting for { $player } to play again.
room-friend-asks-again = { $player } wants to play again.
room-friend-joined = { $player } has joined.
room-place-free = { mark-name }’s place is free again.
room-place-gone = Your place in this room was taken back.
room-too-late = Your move arrived after the time had run out.
room-remembered = The room is shown as it last was.
room-unsent =
    { $wish ->
        [move] Your move is waiting to be sent.
        [resign] Your resignation is waiting to be sent.
        [again] You will ask to play again once you are connected.
        [name] Your new name is waiting to be sent.
       *[join] You will join once you are connected.
    }
room-only-here = Only this computer can open this link. Open the site by its network address, or start the server with --site-url.
room-other-joined = Someone else has joined, so you are watching.
room-watching = You are watching, so you can’t play in this room.
room-join-first = Press Join first.
room-not-your-turn = It isn’t your turn.
room-goes-on = This round isn’t over yet.
room-seatless = Is this your game? Choose “Continue on another device” in the browser that you joined with, or ask the other player for “Move to a new room”.
room-new = New room
room-carry-over = Move to a new room
room-ask-for-link = Ask the other player for its link.
room-invitation = Invite a friend
room-qr-code = QR code of the link
room-resign-question = Resign this round?
room-resign-consequence = The other player wins it.
aside-said = { $player }: { aside-reaction }
aside-taken-back = The move is taken back.
aside-decline = No, thanks
aside-agree =
    { $what ->
        [takeback] Allow it
       *[draw] Agree to a draw
    }
aside-standing =
    { $state ->
        [takeback] { $player } asks to take back a move.
        [draw] { $player } offers a draw.
        [waiting] Waiting for { $player } to answer. The round goes on.
       *[declined] { $player } would rather play on.
    }
aside-propose =
    { $what ->
        [takeback] Ask to take back
       *[draw] Offer a draw
    }
aside-reaction =
    { $what ->
        [hello] Hello!
        [nice] Good move!
        [oops] Oops!
       *[thanks] Good game!
    }

# By the server's code. $message is its own English, for a code that this page doesn't know.
room-refusal =
    { $code ->
        [no_seat] { room-watching }
        [seat_taken] Someone else joined first, so you are watching.
        [not_your_turn] { room-not-your-turn }
        [illegal_move] That move isn’t allowed.
        [stale] The round had moved on, so that didn’t count.
        [round_over] { refused-round-over }
        [round_goes_on] { room-goes-on }
        [nobody_joined] { lobby-unjoined }
        [turned_away] This device’s place in the room was taken back, so you are watching.
        [already_played] It is too late for that, as play has begun.
        [spent_key] { device-spent }
        [blank_name] That name is blank. Type a name, or leave the box empty.
        [long_name] That name is too long. It may have { $most } characters.
        [no_such_room] There is no such room. The link may be mistyped or cut short, or the room may have expired after { $days } days without a move.
        [database] The server’s database is down or full. Try again in a moment.
        [max_messages_per_minute] Too many messages in one minute. Slow down a little.
        [max_new_rooms_per_minute] Too many new rooms from your network. Try again in a minute.
        [max_rooms] This server has as many rooms as it allows. Try again later.
        [max_sockets_per_address] Too many connections from your network. Close a few tabs.
        [max_sockets] This server has as many connections as it allows.
        [max_watchers] This room has as many watchers as it allows.
        [other_protocol] This page and the server are different versions of the game. Reload to update it.
        [newer_room] This room is from a newer version of the game. Reload to update.
        [too_late] { room-too-late }
        [cannot_propose] You can’t ask for that now.
       *[unknown] { $message }
    }

## An invitation, as a chat app shows it.

invitation-title = You’re invited to play tic tac toe: { $game }
invitation-description = Open the link and press Join. It is free, and needs no account.

## A site without rooms.

no-rooms-export = This copy of the site is static, so it has no server to keep online rooms.
no-rooms-no-scripts = This server was built without the game’s scripts, which online rooms need.
no-rooms-no-database = This server runs without a database, so it has no online rooms.
