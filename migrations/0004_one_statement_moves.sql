-- Inserting a row here stores a game's new state together with the move that led to it. Most moves
-- are then one statement, and so one trip to the database's thread where a transaction takes four.

CREATE VIEW next_move AS
SELECT moves.*, due_at, state FROM moves, games WHERE FALSE;

CREATE TRIGGER next_move_is_made INSTEAD OF INSERT ON next_move
BEGIN
    UPDATE games SET version = NEW.version, due_at = NEW.due_at, state = NEW.state
    WHERE id = NEW.game_id;
    INSERT INTO moves (game_id, version, player_id, cause_id, action, text, made_at)
    VALUES (
        NEW.game_id, NEW.version, NEW.player_id, NEW.cause_id, NEW.action, NEW.text, NEW.made_at
    );
END;
