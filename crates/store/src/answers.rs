//! What players answered, for statistics and practice.

use std::collections::HashMap;

use hotseat_rules::{Kind, Met, Millis, Question, Tier};

use crate::sql::{Statement, sql};
use crate::{Result, Step, Store, boards};

/// How many questions of one tier and category were answered, and how many rightly.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    pub tier: Option<Tier>,
    pub category: Option<String>,
    pub answered: i64,
    pub correct: i64,
}

/// One answer to a question that the player has missed at some time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub question: String,
    pub at: Millis,
    pub right: bool,
}

/// One answer, with the category under which it was asked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answered {
    pub question: String,
    pub category: Option<String>,
    pub right: bool,
}

pub(crate) fn insert(step: &Step, position: i64, answer: &Met) -> Result<Option<Statement>> {
    let (question, Some(right)) = (&answer.question, answer.verdict) else { return Ok(None) };
    let body = (!right).then(|| serde_json::to_string(question)).transpose()?;
    Ok(Some(sql!(
        "INSERT INTO answers
             (game_id, position, player_id, question_id, tier, category, correct, answered_at, body)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)",
        &step.game,
        position,
        &step.player,
        &question.id,
        question.tier.map(|tier| i64::from(tier.get())),
        question.category.as_deref(),
        right,
        step.at,
        body.as_deref()
    )))
}

impl Store {
    pub async fn tallies(&self, player: &str) -> Result<Vec<Tally>> {
        let query = "SELECT tier, category, count(*), CAST(sum(correct) AS BIGINT) FROM answers
                     WHERE player_id = $1 GROUP BY tier, category";
        self.rows(sql!(query, player), |row| {
            let tier =
                row.get::<Option<i64>>(0)?.and_then(|level| Tier::new(level.try_into().ok()?));
            Ok(Tally { tier, category: row.get(1)?, answered: row.get(2)?, correct: row.get(3)? })
        })
        .await
    }

    /// The player's answers to questions that have a tier, oldest first.
    pub async fn answered(&self, player: &str) -> Result<Vec<Answered>> {
        let query = "SELECT question_id, category, correct FROM answers
                     WHERE player_id = $1 AND tier IS NOT NULL ORDER BY answered_at, game_id, position";
        self.rows(sql!(query, player), |row| {
            Ok(Answered { question: row.get(0)?, category: row.get(1)?, right: row.flag(2)? })
        })
        .await
    }

    /// For the player's latest games with questions, newest first: (finished, answered, correct).
    pub async fn recent_accuracy(
        &self,
        player: &str,
        limit: u32,
    ) -> Result<Vec<(Millis, i64, i64)>> {
        let query = "SELECT answered_at, count(*), CAST(sum(correct) AS BIGINT) FROM answers
                     WHERE player_id = $1 GROUP BY game_id, answered_at
                     ORDER BY answered_at DESC LIMIT $2";
        self.rows(sql!(query, player, limit), |row| Ok((row.get(0)?, row.get(1)?, row.get(2)?)))
            .await
    }

    /// How many games of each kind the player has finished.
    pub async fn games_played(&self, player: &str) -> Result<Vec<(Kind, i64)>> {
        let query = "SELECT kind, count(*) FROM games
                     WHERE player_id = $1 AND finished_at IS NOT NULL GROUP BY kind";
        self.rows(sql!(query, player), |row| Ok((boards::kind(row, 0)?, row.get(1)?))).await
    }

    pub async fn has_finished(&self, player: &str, kind: Kind) -> Result<bool> {
        let query = "SELECT 1 FROM games
                     WHERE player_id = $1 AND kind = $2 AND finished_at IS NOT NULL LIMIT 1";
        Ok(self.row(sql!(query, player, kind.code()), |_| Ok(())).await?.is_some())
    }

    /// Every answer to every question that the player has ever missed, by question, oldest first.
    pub async fn attempts_at_missed(&self, player: &str) -> Result<Vec<Attempt>> {
        let query = "SELECT question_id, answered_at, correct FROM answers
                     WHERE player_id = $1 AND question_id IN
                         (SELECT question_id FROM answers WHERE player_id = $1 AND correct = 0)
                     ORDER BY question_id, answered_at, position";
        self.rows(sql!(query, player), |row| {
            Ok(Attempt { question: row.get(0)?, at: row.get(1)?, right: row.flag(2)? })
        })
        .await
    }

    /// A question as it stood when the player last missed it.
    pub async fn missed_question(&self, player: &str, id: &str) -> Result<Option<Question>> {
        let query =
            "SELECT body FROM answers WHERE player_id = $1 AND question_id = $2 AND correct = 0
                     ORDER BY answered_at DESC LIMIT 1";
        self.row(sql!(query, player, id), |row| row.json(0)).await
    }

    /// The same for each of these ids, in no order.
    pub async fn missed_questions(&self, player: &str, ids: &[String]) -> Result<Vec<Question>> {
        let mut query = sql!("", player);
        let ids = query.bind_ids(ids);
        query.text = format!(
            "SELECT question_id, body FROM answers
            WHERE player_id = $1 AND correct = 0 AND question_id IN ({ids}) ORDER BY answered_at"
        )
        .into();
        let misses = self.rows(query, |row| Ok((row.get(0)?, row.get(1)?))).await?;
        let latest: HashMap<String, String> = misses.into_iter().collect();
        latest.values().map(|body| Ok(serde_json::from_str(body)?)).collect()
    }

    /// The ids of the pictures and clips of all the questions that the player has missed.
    pub async fn missed_media(&self, player: &str) -> Result<Vec<String>> {
        let query =
            sql!("SELECT body FROM answers WHERE player_id = $1 AND body IS NOT NULL", player);
        let media = self.rows(query, |row| Ok(row.json::<Question>(0)?.media.clone())).await?;
        Ok(media.into_iter().flatten().map(|media| media.id).collect())
    }
}
