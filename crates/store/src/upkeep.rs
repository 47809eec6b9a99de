//! What a server's owner decides, and what is cleared away with time.

use hotseat_rules::{Kind, Millis, fold};

use crate::players::{Player, player};
use crate::sql::sql;
use crate::{Result, Store, boards};

/// Whatever was last used before these times is deleted.
pub struct Expiry {
    pub guests: Millis,
    /// For guests who never started a game or opened a room.
    pub idle_guests: Millis,
    pub logins: Millis,
    pub owner_links: Millis,
    /// For the logs of browser games. Their results stay.
    pub logs: Millis,
    /// For the rooms of guests and accounts. The terminal's and the owner's stay.
    pub rooms: Millis,
}

impl Store {
    pub async fn signups_open(&self) -> Result<bool> {
        let closed =
            self.row(sql!("SELECT 1 FROM switches WHERE name = 'signups-closed'"), |_| Ok(()));
        Ok(closed.await?.is_none())
    }

    pub async fn open_signups(&self, open: bool) -> Result<()> {
        self.write(vec![sql!(match open {
            true => "DELETE FROM switches WHERE name = 'signups-closed'",
            false => "INSERT INTO switches (name) VALUES ('signups-closed') ON CONFLICT DO NOTHING",
        })])
        .await
        .map(drop)
    }

    /// Takes everyone of this name off the boards, or puts them back. Returns how many there are.
    pub async fn hide(&self, name: &str, hidden: bool) -> Result<u64> {
        let update = "UPDATE players SET hidden = $1 WHERE name = $2 OR (realm = 'account' AND name_key = $3)";
        Ok(self.write(vec![sql!(update, hidden, name, fold(name))]).await?.iter().sum())
    }

    /// Gives one player's games and history to another, and deletes the first. Games that were
    /// hidden stay so. Returns how many games moved.
    pub async fn merge_players(&self, from: &str, into: &str) -> Result<u64> {
        let statements = [
            "UPDATE games SET player_id = $2 WHERE player_id = $1",
            "UPDATE rooms SET host_id = $2 WHERE host_id = $1",
            "UPDATE answers SET player_id = $2 WHERE player_id = $1",
            "INSERT INTO met (player_id, question_id, met_at)
             SELECT $2, question_id, met_at FROM met WHERE player_id = $1
             ON CONFLICT (player_id, question_id) DO UPDATE SET met_at = excluded.met_at
             WHERE excluded.met_at > met.met_at",
            "UPDATE players SET hidden = 1 WHERE id = $2
             AND EXISTS (SELECT 1 FROM players WHERE id = $1 AND hidden = 1)",
            "DELETE FROM players WHERE id = $1 AND id <> $2",
        ];
        Ok(self.write(statements.map(|text| sql!(text, from, into)).into()).await?[0])
    }

    /// Browser games that were begun before `before` and never finished, with their players.
    pub async fn abandoned(
        &self,
        before: Millis,
        limit: u32,
    ) -> Result<Vec<(Player, String, Kind)>> {
        let query = "SELECT p.id, p.name, p.settings, g.id, g.kind FROM games g JOIN players p ON p.id = g.player_id
                     WHERE g.finished_at IS NULL AND g.started_at < $1 AND p.realm <> 'local' LIMIT $2";
        self.rows(sql!(query, before, limit), |row| {
            Ok((player(row)?, row.get(3)?, boards::kind(row, 4)?))
        })
        .await
    }

    /// Deletes a game that cannot be replayed, and so can never finish.
    pub async fn discard(&self, game: &str) -> Result<()> {
        self.write(vec![sql!("DELETE FROM games WHERE id = $1 AND finished_at IS NULL", game)])
            .await
            .map(drop)
    }

    pub async fn expire(&self, expiry: &Expiry) -> Result<()> {
        // One transaction each, so that moves get their turn in between.
        for statement in [
            sql!(
                "DELETE FROM players WHERE realm = 'guest' AND is_owner = 0 AND (last_seen_at < $1 OR
                 (last_seen_at < $2 AND NOT EXISTS (SELECT 1 FROM games WHERE player_id = players.id)
                     AND NOT EXISTS (SELECT 1 FROM rooms WHERE host_id = players.id)))
                 AND NOT EXISTS (SELECT 1 FROM rooms WHERE host_id = players.id AND used_at >= $1)",
                expiry.guests,
                expiry.idle_guests
            ),
            sql!("DELETE FROM rooms WHERE host_id IS NOT NULL AND used_at < $1", expiry.rooms),
            sql!(
                "DELETE FROM players WHERE realm = 'room' AND last_seen_at < $1
                 AND NOT EXISTS (SELECT 1 FROM rooms WHERE id = players.id)",
                expiry.idle_guests
            ),
            sql!("DELETE FROM logins WHERE used_at < $1", expiry.logins),
            sql!("DELETE FROM owner_links WHERE made_at < $1", expiry.owner_links),
            sql!(
                "DELETE FROM moves WHERE game_id IN (SELECT g.id FROM games g JOIN players p ON p.id = g.player_id
                 WHERE g.finished_at < $1 AND p.realm <> 'local')",
                expiry.logs
            ),
            sql!("DELETE FROM boards WHERE NOT EXISTS (SELECT 1 FROM games WHERE board_id = boards.id)"),
        ] {
            self.write(vec![statement]).await?;
        }
        Ok(())
    }

    /// Whether the database answers.
    pub async fn ping(&self) -> Result<()> {
        self.signups_open().await.map(drop)
    }
}
