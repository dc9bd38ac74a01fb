INSERT INTO tictactoe_schema VALUES (4);

CREATE TABLE tictactoe_tournaments (
  code TEXT PRIMARY KEY,
  version BIGINT NOT NULL,
  -- Milliseconds since 1970. It has been in its phase `since` then, and `ends` at 0 unless it is running.
  expires BIGINT NOT NULL,
  since BIGINT NOT NULL,
  ends BIGINT NOT NULL,
  players BIGINT NOT NULL,
  -- JSON: its settings, hosts, players and points.
  state TEXT NOT NULL
);
CREATE INDEX tictactoe_running_tournaments ON tictactoe_tournaments (ends) WHERE ends > 0;

-- Its rounds are rooms. While it is paused, their deadlines are the milliseconds left, below 0.
ALTER TABLE tictactoe_rooms ADD COLUMN tournament TEXT NOT NULL DEFAULT '';
CREATE INDEX tictactoe_tournament_rounds ON tictactoe_rooms (tournament) WHERE tournament <> '';

-- They don't count towards the limit on rooms.
DROP TRIGGER tictactoe_room_added;
DROP TRIGGER tictactoe_room_deleted;
CREATE TRIGGER tictactoe_room_added AFTER INSERT ON tictactoe_rooms WHEN new.tournament = ''
  BEGIN UPDATE tictactoe_counts SET rooms = rooms + 1; END;
CREATE TRIGGER tictactoe_room_deleted AFTER DELETE ON tictactoe_rooms WHEN old.tournament = ''
  BEGIN UPDATE tictactoe_counts SET rooms = rooms - 1; END;
