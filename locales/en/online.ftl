### Playing a friend in a room.

## The lobby.

lobby-title = Play a friend
lobby-lead = Send a link, and play from anywhere. No account needed.
lobby-game = Game
lobby-create = Create a link
lobby-rooms = Your rooms
lobby-mistyped = That is not a room’s code. The link may be mistyped or cut short. Rooms also expire after { $days } days without a move.
lobby-unjoined = Nobody has joined yet.
lobby-waiting = Waiting for a friend.

## The connection.

connection-opening = Connecting…
connection-live = Connected
connection-lost = Reconnecting…
connection-none = Not connected
connection-back = Connected again.
connection-unreachable = The server can’t be reached. Reconnecting…
connection-blocked = The server answers, but a proxy or firewall blocks WebSocket upgrades. Try another network.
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
       *[mark] You are { $role }
    }
room-role-sentence = { room-role }.
room-company =
    { $company ->
        [unjoined] Waiting for a friend
        [friend-here] Your friend is here
        [friend-away] Your friend is away
        [both] X and O are here
        [nobody] No player is here
       *[mark] { $company } is here
    }
room-company-sentence = { room-company }.
room-resigned =
    { $player ->
        [you] You resigned.
        [friend] Your friend resigned.
       *[mark] { $player } resigned.
    }
room-invited = You are invited to { $game }. Press Join to play as O.
room-send-the-link = Send the link to a friend. The room waits for them.
room-asked-again = Waiting for your friend to play again.
room-friend-asks-again = Your friend wants to play again.
room-friend-joined = Your friend has joined.
room-other-joined = Someone else has joined, so you are watching.
room-watching = You are watching, so you can’t play in this room.
room-join-first = Press Join first.
room-friends-turn = It is your friend’s turn.
room-goes-on = This round isn’t over yet.
room-seatless = This room has two players. If you are one of them, open the link in the browser that you joined with.
room-new = New room
room-invitation = Invite a friend
room-qr-code = QR code of the link
room-resign-question = Resign this round?
room-resign-consequence = Your friend wins it. You can then play again.

# By the server's code. $message is its own English, for a code that this page doesn't know.
room-refusal =
    { $code ->
        [no_seat] { room-watching }
        [seat_taken] Someone else joined first, so you are watching.
        [not_your_turn] It isn’t your turn.
        [illegal_move] That move isn’t allowed.
        [stale] The round had moved on, so that didn’t count.
        [round_over] { refused-round-over }
        [round_goes_on] { room-goes-on }
        [nobody_joined] { lobby-unjoined }
        [no_such_room] There is no such room. The link may be mistyped or cut short, or the room may have expired after { $days } days without a move.
        [database] The server’s database is down or full. Try again in a moment.
        [max_messages_per_minute] Too many messages in one minute. Slow down a little.
        [max_new_rooms_per_minute] Too many new rooms from your network. Try again in a minute.
        [max_rooms] This server has as many rooms as it allows. Try again later.
        [max_sockets_per_address] Too many connections from your network. Close a few tabs.
        [max_sockets] This server has as many connections as it allows.
        [max_watchers] This room has as many watchers as it allows.
        [other_protocol] This page and the server are from different releases. Reload to update it.
        [newer_room] This room is from a newer release of the game. Reload to update.
       *[unknown] { $message }
    }

## An invitation, as a chat app shows it.

invitation-title = You’re invited to play tic tac toe: { $game }
invitation-description = Open the link and press Join. It is free, and needs no account.

## A site without rooms.

no-rooms-export = This copy of the site is static, so it has no server to keep online rooms.
no-rooms-no-scripts = This server was built without the game’s scripts, which online rooms need.
no-rooms-no-database = This server runs without a database, so it has no online rooms.
