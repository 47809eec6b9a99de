-- A room has a row in players too, of the realm 'room', which owns the files given to it alone.
-- One server at a time may write to a room: the one that took its lease at this epoch.
CREATE TABLE rooms (
    id TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    code TEXT NOT NULL UNIQUE,
    -- The browser's player who opened it; none for the terminal, and so for the server's owner.
    host_id TEXT REFERENCES players (id) ON DELETE CASCADE,
    -- What its latest game was set up with.
    programme TEXT NOT NULL,
    -- Whether a server that listens on loopback lets the local network in for it.
    on_network BIGINT NOT NULL DEFAULT 0,
    -- Where `host` last listened for it.
    address TEXT,
    epoch BIGINT NOT NULL DEFAULT 0,
    -- By the database's clock.
    leased_until BIGINT NOT NULL DEFAULT 0,
    opened_at BIGINT NOT NULL,
    used_at BIGINT NOT NULL,
    -- As of the end of its latest game. It outlives changes to the rules.
    report TEXT
);
CREATE INDEX rooms_by_host ON rooms (host_id, opened_at);
CREATE INDEX rooms_by_use ON rooms (used_at);

-- A page is the entries that were stored together, and the receipts for any mail among them.
CREATE TABLE room_pages (
    room_id TEXT NOT NULL REFERENCES rooms (id) ON DELETE CASCADE,
    page BIGINT NOT NULL,
    entries TEXT NOT NULL,
    receipts TEXT NOT NULL,
    PRIMARY KEY (room_id, page)
);

-- Moves on their way from another server to the one that holds the lease.
CREATE TABLE room_mail (
    id TEXT PRIMARY KEY,
    room_id TEXT NOT NULL REFERENCES rooms (id) ON DELETE CASCADE,
    body TEXT NOT NULL
);
CREATE INDEX room_mail_by_room ON room_mail (room_id, id);

CREATE TABLE room_consoles (
    token_hash TEXT PRIMARY KEY,
    room_id TEXT NOT NULL REFERENCES rooms (id) ON DELETE CASCADE
);
CREATE INDEX room_consoles_by_room ON room_consoles (room_id);

-- The seats that this machine's `join` holds in other people's rooms.
CREATE TABLE tickets (
    code TEXT NOT NULL,
    name_key TEXT NOT NULL,
    token TEXT NOT NULL,
    made_at BIGINT NOT NULL,
    PRIMARY KEY (code, name_key)
);
