INSERT INTO tictactoe_schema VALUES (2);

-- These give way to new rooms, the oldest first.
CREATE INDEX tictactoe_unjoined_rooms ON tictactoe_rooms (expires) WHERE seat_o = '';

-- Counting the rows would cost more with each. Triggers also count what an older server or a host writes.
CREATE TABLE tictactoe_counts (rooms BIGINT NOT NULL);
INSERT INTO tictactoe_counts SELECT count(*) FROM tictactoe_rooms;
CREATE TRIGGER tictactoe_room_added AFTER INSERT ON tictactoe_rooms
  BEGIN UPDATE tictactoe_counts SET rooms = rooms + 1; END;
CREATE TRIGGER tictactoe_room_deleted AFTER DELETE ON tictactoe_rooms
  BEGIN UPDATE tictactoe_counts SET rooms = rooms - 1; END;
