INSERT INTO tictactoe_schema VALUES (3);

ALTER TABLE tictactoe_rooms ADD COLUMN kind TEXT NOT NULL DEFAULT 'link';
-- JSON: each side's names, and the hashes for its other devices.
ALTER TABLE tictactoe_rooms ADD COLUMN people TEXT NOT NULL DEFAULT '';
ALTER TABLE tictactoe_rooms ADD COLUMN ending TEXT NOT NULL DEFAULT '';
-- Seconds a move, and when this one's are up, in milliseconds since 1970. Each is 0 for none.
ALTER TABLE tictactoe_rooms ADD COLUMN clock BIGINT NOT NULL DEFAULT 0;
ALTER TABLE tictactoe_rooms ADD COLUMN deadline BIGINT NOT NULL DEFAULT 0;
CREATE INDEX tictactoe_deadlines ON tictactoe_rooms (deadline) WHERE deadline > 0;

-- Work that one server at a time may do, and when one last did.
CREATE TABLE tictactoe_jobs (job TEXT PRIMARY KEY, done BIGINT NOT NULL);
INSERT INTO tictactoe_jobs VALUES ('clocks', 0), ('queue', 0);

-- Whoever is waiting for a stranger, or has just been given one.
CREATE TABLE tictactoe_seekers (
  seat TEXT PRIMARY KEY,
  browser TEXT NOT NULL,
  game TEXT NOT NULL,
  face TEXT NOT NULL,
  number BIGINT NOT NULL,
  since BIGINT NOT NULL,
  -- The server that has its socket, and when that last said so.
  server BIGINT NOT NULL,
  seen BIGINT NOT NULL,
  room TEXT NOT NULL
);
