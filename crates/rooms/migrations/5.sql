INSERT INTO tictactoe_schema VALUES (5);

-- The mark of whoever made the room. From here on, `seat_x` is the maker's seat and `seat_o` the guest's.
ALTER TABLE tictactoe_rooms ADD COLUMN maker TEXT NOT NULL DEFAULT 'x';
-- The room that a seeker has just left.
ALTER TABLE tictactoe_seekers ADD COLUMN last_room TEXT NOT NULL DEFAULT '';
-- 1 for a seeker whose last opponent left before moving.
ALTER TABLE tictactoe_seekers ADD COLUMN was_left BIGINT NOT NULL DEFAULT 0;

-- What a server from before schema 3 left behind, if it shared the database with a later one.
UPDATE tictactoe_rooms SET ending = '' WHERE ending = 'time' AND resigned = '';
