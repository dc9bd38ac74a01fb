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
CREATE OR REPLACE FUNCTION tictactoe_count_rooms() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  counted BIGINT;
BEGIN
  IF TG_OP = 'TRUNCATE' THEN
    UPDATE tictactoe_counts SET rooms = 0;
    RETURN NULL;
  END IF;
  SELECT count(*) INTO counted FROM changed WHERE tournament = '';
  UPDATE tictactoe_counts SET rooms = rooms + CASE TG_OP WHEN 'INSERT' THEN counted ELSE -counted END WHERE counted > 0;
  RETURN NULL;
END $$;
