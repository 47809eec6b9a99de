use std::collections::HashMap;

use hotseat_rules::{Kind, Met, Millis};

use crate::boards::{self, Board};
use crate::media::use_media;
use crate::sql::{Row, Statement, sql};
use crate::{Result, Store, answers, players};

/// What the first entry of a game's log comes with.
#[derive(Clone, Debug)]
pub struct Opening {
    pub kind: Kind,
    pub board: Option<Board>,
    /// False when the game is to stay off its board however it ends.
    pub ranked: bool,
}

/// A game's result. It is stored as a fact, and so outlives changes to rules and banks.
#[derive(Clone, Debug)]
pub struct Finish {
    pub score: i64,
    pub tiebreak: i64,
    pub ranked: bool,
    /// JSON, in the game's own terms.
    pub summary: String,
}

/// One entry of a game's log, with all that follows from it.
#[derive(Clone, Debug, Default)]
pub struct Step {
    pub game: String,
    pub player: String,
    pub seq: u32,
    pub at: Millis,
    pub entry: String,
    pub opening: Option<Opening>,
    /// The ids of the questions that it showed.
    pub met: Vec<String>,
    pub finish: Option<Finish>,
    /// With the finish, all the questions of the game.
    pub answers: Vec<Met>,
}

/// A finished game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub id: String,
    pub kind: Kind,
    pub player_id: String,
    pub player: String,
    pub score: i64,
    pub ranked: bool,
    pub finished_at: Millis,
    pub summary: String,
}

/// A game that was started and not finished.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suspended {
    pub id: String,
    pub kind: Kind,
    pub started_at: Millis,
}

pub(crate) const FINISHED: &str = "
    SELECT g.id, g.kind, p.name, g.score, g.ranked, g.finished_at, g.summary, p.id
    FROM games g JOIN players p ON p.id = g.player_id WHERE g.finished_at IS NOT NULL";

pub(crate) fn record(row: &Row) -> Result<Record> {
    Ok(Record {
        id: row.get(0)?,
        kind: boards::kind(row, 1)?,
        player: row.get(2)?,
        score: row.get(3)?,
        ranked: row.flag(4)?,
        finished_at: row.get(5)?,
        summary: row.get(6)?,
        player_id: row.get(7)?,
    })
}

/// Holds a browser's player to one unfinished game of a kind, whichever servers they ask. The
/// first statement waits for any rival's commit, so that the second sees its game.
fn none_open(player: &str, kind: Kind) -> [Statement; 2] {
    let check = "UPDATE players SET hidden = hidden WHERE id = $1 AND (realm NOT IN ('guest', 'account')
                 OR NOT EXISTS (SELECT 1 FROM games WHERE player_id = $1 AND kind = $2 AND finished_at IS NULL))";
    [
        sql!("UPDATE players SET hidden = hidden WHERE id = $1", player),
        sql!(check, player, kind.code()).required(),
    ]
}

impl Store {
    /// Stores all of a step or none of it. A sequence number that the game already has is a
    /// [`Conflict`](crate::Error::Conflict), as is a browser's second open game of a kind.
    pub async fn append(&self, step: &Step) -> Result<()> {
        let &Step { seq, at, .. } = step;
        let Step { game, player, entry, opening, met, finish, .. } = step;
        let mut statements = Vec::new();
        if let Some(Opening { kind, board, ranked }) = opening {
            // Each day's challenge is a game apart, which its id keeps single.
            if *kind != Kind::Daily && finish.is_none() {
                statements.extend(none_open(player, *kind));
            }
            statements.extend(board.as_ref().map(Board::ensure));
            statements.push(sql!(
                "INSERT INTO games (id, player_id, kind, board_id, ranked, started_at)
                 VALUES ($1, $2, $3, $4, $5, $6)",
                game,
                player,
                kind.code(),
                board.as_ref().map(|board| board.id.as_str()),
                *ranked && board.is_some(),
                at
            ));
        }
        let insert = "INSERT INTO moves (game_id, seq, entry) VALUES ($1, $2, $3)";
        statements.push(sql!(insert, game, seq, entry));
        statements.extend(met.iter().map(|question| {
            sql!(
                "INSERT INTO met (player_id, question_id, met_at) VALUES ($1, $2, $3)
                 ON CONFLICT (player_id, question_id) DO UPDATE SET met_at = excluded.met_at",
                player,
                question,
                at
            )
        }));
        if let Some(Finish { score, tiebreak, ranked, summary }) = finish.clone() {
            statements.push(sql!(
                "UPDATE games SET finished_at = $1, score = $2, tiebreak = $3,
                     ranked = ranked * $4, summary = $5
                 WHERE id = $6 AND finished_at IS NULL",
                at,
                score,
                tiebreak,
                ranked,
                summary,
                game
            ));
            statements.push(boards::played_on(game, at));
        }
        for (answer, position) in step.answers.iter().zip(0..) {
            statements.extend(answers::insert(step, position, answer)?);
            // Practice will ask it again.
            if let (Some(media), Some(false)) = (&answer.question.media, answer.verdict) {
                statements.push(use_media(player, &media.id));
            }
        }
        self.write(statements).await.map(drop)
    }

    /// Adds results that were earned elsewhere, each as its id, its player's name and its finish.
    /// Ids already stored are passed over. Returns how many were new.
    pub async fn import_results(
        &self,
        board: &Board,
        results: Vec<(String, String, Finish)>,
        now: Millis,
    ) -> Result<u64> {
        let mut statements = vec![board.ensure()];
        statements.extend(results.iter().map(|(_, name, _)| players::ensure(name)));
        statements.extend(
            results.first().map(|_| {
                sql!("UPDATE boards SET last_played_at = $1 WHERE id = $2", now, &board.id)
            }),
        );
        let first_result = statements.len();
        // A millisecond apart, so that ties keep the order in which they were given.
        let times = now - results.len() as i64..;
        statements.extend(results.into_iter().zip(times).map(|((id, name, finish), at)| {
            sql!(
                "INSERT INTO games (id, player_id, kind, board_id, ranked, started_at,
                     finished_at, score, tiebreak, summary)
                 SELECT $1, id, $2, $3, $4, $5, $5, $6, $7, $8 FROM players
                 WHERE realm = 'local' AND name_key = $9
                 ON CONFLICT (id) DO NOTHING",
                id,
                board.kind.code(),
                &board.id,
                finish.ranked,
                at,
                finish.score,
                finish.tiebreak,
                finish.summary,
                players::name_key(&name)
            )
        }));
        Ok(self.write(statements).await?[first_result..].iter().sum())
    }

    /// The player's latest unfinished game, of this kind or of any.
    pub async fn suspended(&self, player: &str, kind: Option<Kind>) -> Result<Option<Suspended>> {
        let query = "SELECT id, kind, started_at FROM games
                     WHERE player_id = $1 AND finished_at IS NULL AND kind = coalesce($2, kind)
                     ORDER BY started_at DESC LIMIT 1";
        self.row(sql!(query, player, kind.map(Kind::code)), |row| {
            Ok(Suspended { id: row.get(0)?, kind: boards::kind(row, 1)?, started_at: row.get(2)? })
        })
        .await
    }

    /// The kind of one of the player's games, and the number that its next entry will have.
    pub async fn progress(&self, game: &str, player: &str) -> Result<Option<(Kind, i64)>> {
        let query = "SELECT kind, (SELECT max(seq) + 1 FROM moves WHERE game_id = $1) FROM games
                     WHERE id = $1 AND player_id = $2";
        let row = self
            .row(sql!(query, game, player), |row| {
                Ok((boards::kind(row, 0)?, row.get::<Option<i64>>(1)?))
            })
            .await?;
        Ok(row.and_then(|(kind, next)| Some((kind, next?))))
    }

    /// One of the player's games on a board, finished or not; if any counts there, that one.
    pub async fn game_on(&self, board: &str, player: &str) -> Result<Option<String>> {
        let query = "SELECT id FROM games WHERE player_id = $1 AND board_id = $2
            ORDER BY ranked DESC, started_at LIMIT 1";
        self.row(sql!(query, player, board), |row| row.get(0)).await
    }

    /// Whether a game may count on its board; `None` if this player has no such game.
    pub async fn is_ranked(&self, game: &str, player: &str) -> Result<Option<bool>> {
        let query = sql!("SELECT ranked FROM games WHERE id = $1 AND player_id = $2", game, player);
        self.row(query, |row| row.flag(0)).await
    }

    /// The player's best game on each board of a kind, the best first.
    // The `+ 0`s keep the inner query to the index of bests.
    pub async fn bests(&self, player: &str, kind: Kind) -> Result<Vec<Record>> {
        let query = format!(
        "{FINISHED} AND g.player_id = $1 AND g.kind = $2 AND g.id = (SELECT id FROM games
                WHERE player_id = $1 AND board_id = g.board_id AND ranked + 0 = 1 AND finished_at + 0 >= 0
                ORDER BY score DESC, tiebreak, finished_at, id LIMIT 1)
             ORDER BY g.score DESC, g.tiebreak, g.finished_at"
    );
        self.rows(sql!(query, player, kind.code()), record).await
    }

    /// The summaries of the player's finished games of a kind.
    pub async fn summaries(&self, player: &str, kind: Kind) -> Result<Vec<String>> {
        let query = "SELECT summary FROM games WHERE player_id = $1 AND kind = $2 AND finished_at IS NOT NULL";
        self.rows(sql!(query, player, kind.code()), |row| row.get(0)).await
    }

    /// A game's entries, in order.
    pub async fn log(&self, game: &str) -> Result<Vec<String>> {
        let query = sql!("SELECT entry FROM moves WHERE game_id = $1 ORDER BY seq", game);
        self.rows(query, |row| row.get(0)).await
    }

    /// A page of finished games, newest first: one player's or everyone's, from after the game
    /// whose time and id are `last`.
    pub async fn history(
        &self,
        player: Option<&str>,
        last: Option<(Millis, &str)>,
        limit: u32,
    ) -> Result<Vec<Record>> {
        let (time, id) = last.unwrap_or((i64::MAX, ""));
        let whose = if player.is_some() { "g.player_id = $4" } else { "CAST($4 AS TEXT) IS NULL" };
        let query = format!(
            "{FINISHED} AND {whose} AND (g.finished_at, g.id) < ($1, $2)
             ORDER BY g.finished_at DESC, g.id DESC LIMIT $3"
        );
        self.rows(sql!(query, time, id, limit, player), record).await
    }

    /// When the player last met each question that they have met.
    pub async fn met(&self, player: &str) -> Result<HashMap<String, Millis>> {
        let query = sql!("SELECT question_id, met_at FROM met WHERE player_id = $1", player);
        Ok(self.rows(query, |row| Ok((row.get(0)?, row.get(1)?))).await?.into_iter().collect())
    }
}
