### Why a link doesn't work. $key is a word of the address, and stays as it is.

link-not-a-square = That link doesn’t work: “{ $name }” is not a square from 1 to 9.
link-not-a-nested-move = That link doesn’t work: move { $number }, { $name }: a move is two digits from 1 to 9, board and square.
link-not-a-big-move = That link doesn’t work: move { $number }, { $name }: a board of { $size }×{ $size } has no such square.
link-too-long = That link doesn’t work: “{ $key }” is too long (over { $most } characters).
link-taken = That link doesn’t work: move { $number } plays square { $name }, which is already taken.
link-round-over = That link doesn’t work: move { $number } comes after the round is over.
link-other-board = That link doesn’t work: move { $number }, { $name }: { $mark } must play in the { small-board } board.
link-closed = That link doesn’t work: move { $number }, { $name }: the { small-board } board is closed.
link-not-one-of = That link doesn’t work: “{ $key }” must be { $spellings }.
link-only = That link doesn’t work: “{ $key }” can only be { $least } here.
link-out-of-range = That link doesn’t work: “{ $key }” must be a number from { $least } to { $most }.
link-own-round-stays = This board still has your own round.
