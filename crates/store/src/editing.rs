//! Changing some of a bank's questions, and leaving its other rows alone.
//!
//! A question's `position` only orders it. Positions are spaced out, so that one can be put between two.

use std::collections::HashSet;

use hotseat_rules::{Millis, Question};

use crate::banks::{insert_questions, lot, unchanged};
use crate::sql::{Param, Statement, sql};
use crate::{Error, Result, Store, StoredBank, removed};

pub(crate) const GAP: i64 = 1 << 20;
/// Rows stand this far out of the way while others take their positions.
const ASIDE: i64 = 1 << 60;
/// Finds the question of `$2` and `$3` by the index that dealing uses.
const BY_ID: &str = "bank_id = $1 AND pile IN (0, 1, 2, 3, 4, 5) AND lot = $2 AND question_id = $3";

#[derive(Clone, Debug)]
pub struct StoredQuestion {
    pub question: Question,
    pub is_for_ladder: bool,
    position: i64,
}

/// Where a question is added.
#[derive(Clone, Copy)]
pub enum Insertion<'a> {
    End,
    /// That of the skipped question in this note, which then goes.
    Note(u32),
    /// It comes back from what was removed, which has this id, to this index.
    Restored(&'a str, usize),
}

#[derive(Clone, Copy)]
pub enum Edit<'a> {
    Rewrite(&'a StoredQuestion, &'a Question),
    Add(&'a Question, Insertion<'a>),
    /// Each can be restored.
    Delete(&'a [StoredQuestion]),
    /// They stand together, in their present order, after this many of the others.
    Move(&'a [StoredQuestion], usize),
}

impl Edit<'_> {
    /// The questions that it takes out of the bank.
    pub fn taken(&self) -> &[StoredQuestion] {
        match self {
            Edit::Rewrite(old, _) => std::slice::from_ref(old),
            Edit::Delete(old) => old,
            Edit::Add(..) | Edit::Move(..) => &[],
        }
    }

    /// The question that it puts in, and whether a ladder can ask it, as far as the others need not be seen.
    pub fn put(&self) -> Option<(&Question, bool)> {
        match *self {
            Edit::Rewrite(old, new) if old.question.kind() == new.kind() => {
                Some((new, old.is_for_ladder))
            }
            Edit::Rewrite(_, new) | Edit::Add(new, _) => Some((new, new.is_choice())),
            Edit::Delete(_) | Edit::Move(..) => None,
        }
    }
}

/// What is known of a bank without reading its questions.
pub struct Summary {
    pub identity: String,
    pub outline: String,
}

fn media_of(question: &Question) -> Option<&str> {
    question.media.as_ref().map(|media| media.id.as_str())
}

impl Store {
    pub async fn bank_question(&self, bank: &str, id: &str) -> Result<Option<StoredQuestion>> {
        let query = sql!(
            format!("SELECT body, pile, position FROM bank_questions WHERE {BY_ID}"),
            bank,
            lot(id),
            id
        );
        self.row(query, |row| {
            Ok(StoredQuestion {
                question: row.json(0)?,
                is_for_ladder: row.get::<i64>(1)? > 0,
                position: row.get(2)?,
            })
        })
        .await
    }

    /// The first so many that are `such`, each with its index.
    pub async fn search_bank(
        &self,
        bank: &str,
        such: impl Fn(&Question) -> bool,
        most: usize,
    ) -> Result<Vec<(usize, Question)>> {
        const PAGE: u32 = 1_000;
        let query = "SELECT position, body FROM bank_questions WHERE bank_id = $1 AND position > $2 ORDER BY position LIMIT $3";
        let (mut found, mut after, mut count) = (Vec::new(), i64::MIN, 0);
        while found.len() < most {
            let page: Vec<(i64, Question)> = self
                .rows(sql!(query, bank, after, PAGE), |row| Ok((row.get(0)?, row.json(1)?)))
                .await?;
            let Some(&(last, _)) = page.last() else { break };
            let indexes = count..count + page.len();
            (after, count) = (last, indexes.end);
            found.extend(
                indexes
                    .zip(page)
                    .map(|(index, (_, question))| (index, question))
                    .filter(|(_, question)| such(question)),
            );
        }
        found.truncate(most);
        Ok(found)
    }

    /// Whether a question other than these is in the category.
    pub async fn has_category(
        &self,
        bank: &str,
        category: &str,
        besides: &[StoredQuestion],
    ) -> Result<bool> {
        let query =
            "SELECT position FROM bank_questions WHERE bank_id = $1 AND category = $2 LIMIT $3";
        let found: Vec<i64> = self
            .rows(sql!(query, bank, category, besides.len() as i64 + 1), |row| row.get(0))
            .await?;
        Ok(found.iter().any(|position| besides.iter().all(|it| it.position != *position)))
    }

    /// If the bank is no longer as it was read, or had to be spaced out first, this is a
    /// [`Conflict`](crate::Error::Conflict): read it again, and repeat the edit.
    pub async fn edit_bank(
        &self,
        bank: &StoredBank,
        edit: Edit<'_>,
        summary: Summary,
        now: Millis,
    ) -> Result<()> {
        let id = bank.id.as_str();
        let mut statements = vec![unchanged(bank)];
        let mut weight = 0;
        for old in edit.taken() {
            weight -= serde_json::to_string(&old.question)?.len() as i64;
            statements.push(sql!(
                "DELETE FROM bank_notes WHERE bank_id = $1 AND question_id = $2",
                id,
                &old.question.id
            ));
        }
        let position = match edit {
            Edit::Rewrite(old, _) => {
                statements.push(sql!(
                    "DELETE FROM bank_questions WHERE bank_id = $1 AND position = $2",
                    id,
                    old.position
                ));
                old.position
            }
            Edit::Add(_, place) => self.make_room(bank, place, &mut statements).await?,
            Edit::Delete(all) => {
                statements.extend(self.set_aside(id, all, now).await?);
                0
            }
            Edit::Move(all, index) => {
                statements.extend(self.moves(bank, all, index).await?);
                0
            }
        };
        let new_media = edit.put().and_then(|(question, _)| media_of(question));
        if let Some((question, is_for_ladder)) = edit.put() {
            let body = serde_json::to_string(question)?;
            weight += body.len() as i64;
            statements.push(insert_questions(
                id,
                position,
                std::slice::from_ref(question),
                [(body, is_for_ladder)].into_iter(),
            ));
            statements.extend(new_media.map(|media| {
                sql!(
                    "UPDATE bank_media SET unused_since = NULL WHERE bank_id = $1 AND id = $2",
                    id,
                    media
                )
            }));
        }
        let unused = "UPDATE bank_media SET unused_since = $3 WHERE bank_id = $1 AND id = $2
            AND NOT EXISTS (SELECT 1 FROM bank_questions WHERE bank_id = $1 AND has_media = 1 AND body LIKE $4)";
        let old_media = edit
            .taken()
            .iter()
            .filter_map(|old| media_of(&old.question))
            .filter(|&media| Some(media) != new_media);
        statements
            .extend(old_media.map(|media| sql!(unused, id, media, now, format!("%\"{media}\"%"))));
        let growth = i64::from(edit.put().is_some()) - edit.taken().len() as i64;
        let update = "UPDATE banks SET identity = $2, outline = $3, size = size + $4, weight = weight + $5, imported_at = $6, source = NULL WHERE id = $1";
        statements.push(sql!(update, id, summary.identity, summary.outline, growth, weight, now));
        self.write(statements).await.map(drop)
    }

    /// Stores what all of a bank's questions come to, unless it has been changed since it was read.
    pub async fn sum_up_bank(
        &self,
        bank: &StoredBank,
        summary: Summary,
        questions: &[Question],
    ) -> Result<()> {
        let query = sql!(
            "SELECT question_id FROM bank_questions WHERE bank_id = $1 AND pile > 0",
            &bank.id
        );
        let dealt: HashSet<String> =
            self.rows(query, |row| row.get(0)).await?.into_iter().collect();
        let update = "UPDATE banks SET identity = $2, outline = $3 WHERE id = $1";
        let mut statements =
            vec![unchanged(bank), sql!(update, &bank.id, summary.identity, summary.outline)];
        for (question, fits) in questions.iter().zip(hotseat_rules::fit_for_ladder(questions)) {
            if fits != dealt.contains(&question.id) {
                let pile = if fits { question.dealt_tier().get() } else { 0 };
                statements.push(sql!(
                    format!("UPDATE bank_questions SET pile = $4 WHERE {BY_ID}"),
                    &bank.id,
                    lot(&question.id),
                    &question.id,
                    pile
                ));
            }
        }
        match self.write(statements).await {
            Err(Error::Conflict) => Ok(()),
            done => done.map(drop),
        }
    }

    /// The position for a new question.
    async fn make_room(
        &self,
        bank: &StoredBank,
        place: Insertion<'_>,
        statements: &mut Vec<Statement>,
    ) -> Result<i64> {
        let index = match place {
            Insertion::End => usize::MAX,
            Insertion::Restored(removed, index) => {
                let copy = "INSERT INTO bank_media (bank_id, id, mime, content) SELECT $1, id, mime, content FROM bank_media
                    WHERE bank_id = $2 ON CONFLICT (bank_id, id) DO NOTHING";
                statements
                    .extend([sql!(copy, &bank.id, removed), removed::erase(removed).required()]);
                index
            }
            Insertion::Note(number) => {
                statements.push(sql!(
                    "DELETE FROM bank_notes WHERE bank_id = $1 AND number = $2",
                    &bank.id,
                    number
                ));
                let free = "SELECT position FROM bank_notes n WHERE bank_id = $1 AND number = $2
                    AND NOT EXISTS (SELECT 1 FROM bank_questions WHERE bank_id = $1 AND position = n.position)";
                if let Some(position) =
                    self.row(sql!(free, &bank.id, number), |row| row.get(0)).await?
                {
                    return Ok(position);
                }
                usize::MAX
            }
        };
        Ok(self.free_positions(bank, index, &[], 1).await?[0])
    }

    /// The last goes first, so that restoring them from the latest on rebuilds their order.
    async fn set_aside(
        &self,
        bank: &str,
        all: &[StoredQuestion],
        now: Millis,
    ) -> Result<Vec<Statement>> {
        let mut all: Vec<&StoredQuestion> = all.iter().collect();
        all.sort_by_key(|old| -old.position);
        let mut statements = Vec::new();
        for (old, later) in all.into_iter().zip(0..) {
            let before = sql!(
                "SELECT count(*) FROM bank_questions WHERE bank_id = $1 AND position < $2",
                bank,
                old.position
            );
            let index = self.row(before, |row| row.get(0)).await?.unwrap_or(0);
            statements.extend(removed::keep_question(
                bank,
                (old.position, index),
                media_of(&old.question).unwrap_or_default(),
                now + later,
            ));
        }
        Ok(statements)
    }

    async fn moves(
        &self,
        bank: &StoredBank,
        all: &[StoredQuestion],
        index: usize,
    ) -> Result<Vec<Statement>> {
        let mut old: Vec<i64> = all.iter().map(|it| it.position).collect();
        old.sort_unstable();
        let new = self.free_positions(bank, index, &old, old.len()).await?;
        let put = |from: i64, to: i64| {
            sql!(
                "UPDATE bank_questions SET position = $3 WHERE bank_id = $1 AND position = $2",
                &bank.id,
                from,
                to
            )
        };
        let aside = old.iter().map(|&from| put(from, from - ASIDE));
        Ok(aside.chain(old.iter().zip(new).map(|(from, to)| put(from - ASIDE, to))).collect())
    }

    /// So many positions after `index` of the questions, not counting those at `leaving`.
    async fn free_positions(
        &self,
        bank: &StoredBank,
        index: usize,
        leaving: &[i64],
        count: usize,
    ) -> Result<Vec<i64>> {
        let is_last = index >= (bank.size as usize).saturating_sub(leaving.len());
        let (order, offset) = if is_last { ("DESC", 0) } else { ("ASC", index.saturating_sub(1)) };
        let mut query = sql!("", &bank.id, offset as i64);
        let marks =
            query.bind_all(leaving.iter().chain(&[-ASIDE]).map(|&position| Param::from(position)));
        query.text = format!("SELECT position FROM bank_questions WHERE bank_id = $1 AND position NOT IN ({marks}) ORDER BY position {order} LIMIT 2 OFFSET $2").into();
        let span = GAP * (count as i64 + 1);
        let (low, high) = match self.rows(query, |row| row.get::<i64>(0)).await?[..] {
            [] => (0, span),
            [last, ..] if is_last => (last, last + span),
            [first, ..] if index == 0 => (first - span, first),
            [low, high, ..] => (low, high),
            [_] => return Err(Error::Conflict),
        };
        match (high - low) / (count as i64 + 1) {
            0 => self.space_out(bank).await.and(Err(Error::Conflict)),
            step => Ok((1..=count as i64).map(|at| low + at * step).collect()),
        }
    }

    /// Needed once for a bank of schema 5, and after some twenty questions have been put in one place.
    async fn space_out(&self, bank: &StoredBank) -> Result<()> {
        let spaced = "UPDATE bank_questions SET position = (counted.number - 1) * $2
            FROM (SELECT position AS old, row_number() OVER (ORDER BY position) AS number FROM bank_questions WHERE bank_id = $1) AS counted
            WHERE bank_id = $1 AND position = counted.old";
        let aside = sql!(
            "UPDATE bank_questions SET position = position - $2 WHERE bank_id = $1",
            &bank.id,
            ASIDE
        );
        // Another edit may have read the old positions.
        let changed =
            sql!("UPDATE banks SET imported_at = imported_at + 1 WHERE id = $1", &bank.id);
        self.write(vec![unchanged(bank), aside, sql!(spaced, &bank.id, GAP), changed])
            .await
            .map(drop)
    }
}
