INSERT INTO tictactoe_schema VALUES (2);

-- These give way to new rooms, the oldest first.
CREATE INDEX tictactoe_unjoined_rooms ON tictactoe_rooms (expires) WHERE seat_o = '';

-- Counting the rows would cost more with each. Triggers also count what an older server or a host writes.
CREATE TABLE tictactoe_counts (rooms BIGINT NOT NULL);
INSERT INTO tictactoe_counts SELECT count(*) FROM tictactoe_rooms;
CREATE OR REPLACE FUNCTION tictactoe_count_rooms() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  CASE TG_OP
    WHEN 'INSERT' THEN UPDATE tictactoe_counts SET rooms = rooms + (SELECT count(*) FROM changed);
    WHEN 'DELETE' THEN UPDATE tictactoe_counts SET rooms = rooms - (SELECT count(*) FROM changed);
    ELSE UPDATE tictactoe_counts SET rooms = 0;
  END CASE;
  RETURN NULL;
END $$;
CREATE TRIGGER tictactoe_rooms_added AFTER INSERT ON tictactoe_rooms
  REFERENCING NEW TABLE AS changed EXECUTE FUNCTION tictactoe_count_rooms();
CREATE TRIGGER tictactoe_rooms_deleted AFTER DELETE ON tictactoe_rooms
  REFERENCING OLD TABLE AS changed EXECUTE FUNCTION tictactoe_count_rooms();
CREATE TRIGGER tictactoe_rooms_emptied AFTER TRUNCATE ON tictactoe_rooms
  EXECUTE FUNCTION tictactoe_count_rooms();
