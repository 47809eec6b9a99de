//! Enough of a stored bank to deal one game from, however large the bank is.

use std::collections::BTreeMap;

use hotseat_rules::quiz::Categories;
use hotseat_rules::{Dice, Question, QuestionKind, Tier};

use crate::sql::{Param, Statement, sql};
use crate::{Result, Store};

/// Which of a bank's choice questions a game may use.
#[derive(Clone, Copy)]
pub struct Sample<'a> {
    pub player: &'a str,
    pub categories: &'a Categories,
    /// With a set, the sample holds its start, and questions that are in no set.
    pub set: Option<&'a str>,
    /// Whether questions with a picture or a clip may be taken.
    pub media: bool,
    /// How many to take of each tier, and of the set.
    pub each: u32,
}

/// The conditions that keep the query's `q` to these categories.
fn in_categories(categories: &Categories, query: &mut Statement) -> String {
    let mut conditions = String::new();
    for (list, test) in [(&categories.only, "IN"), (&categories.without, "NOT IN")] {
        if !list.is_empty() {
            let marks = query.bind_all(list.iter().map(Into::into));
            conditions += &format!(" AND q.category {test} ({marks})");
        }
    }
    conditions
}

impl Sample<'_> {
    /// `$1` is the bank, `$2` the player and `$3` the limit; `$4` and `$5` are the caller's.
    fn query(&self, bank: &str, condition: &str, order: &str, values: Vec<Param>) -> Statement {
        let mut query = sql!("", bank, self.player, self.each);
        query.params.extend(values);
        let mut filter = String::from(if self.media { "" } else { " AND q.has_media = 0" });
        filter += &in_categories(self.categories, &mut query);
        query.text = format!(
            "SELECT q.position, q.body FROM bank_questions q
             LEFT JOIN met m ON m.player_id = $2 AND m.question_id = q.question_id
             WHERE q.bank_id = $1 AND {condition}{filter}
             ORDER BY {order} LIMIT $3"
        )
        .into();
        query
    }
}

impl Store {
    /// Of a bank's questions in these categories: how many a ladder can ask, and the kind of each of the
    /// others. Neither goes past `most`.
    pub async fn ladder_share(
        &self,
        bank: &str,
        categories: &Categories,
        most: u32,
    ) -> Result<(usize, Vec<QuestionKind>)> {
        let select = |column: &str, pile: &str| {
            let mut query = sql!("", bank, most);
            let conditions = in_categories(categories, &mut query);
            query.text = format!(
                "SELECT {column} FROM bank_questions q WHERE q.bank_id = $1 AND {pile}{conditions} LIMIT $2"
            )
            .into();
            query
        };
        let for_ladder = self.rows(select("1", "q.pile > 0"), |_| Ok(())).await?.len();
        let others =
            self.rows(select("q.body", "q.pile = 0"), |row| Ok(row.json::<Question>(0)?.kind()));
        Ok((for_ladder, others.await?))
    }

    /// For each tier, a random run of questions that the player has not met; where those run
    /// out, the ones met longest ago. They come in file order.
    pub async fn sample(
        &self,
        bank: &str,
        sample: Sample<'_>,
        dice: &mut Dice,
    ) -> Result<Vec<Question>> {
        let mut found = BTreeMap::<i64, Question>::new();
        let take = |query| self.rows(query, |row| Ok((row.get::<i64>(0)?, row.json(1)?)));
        let mut pile = String::from("q.pile = $4");
        if let Some(set) = sample.set {
            // `+ 0` keeps SQLite to the index of sets.
            let in_set = "q.set_name = $4 AND q.set_name <> '' AND q.pile + 0 > 0";
            found.extend(take(sample.query(bank, in_set, "q.position", vec![set.into()])).await?);
            pile += " AND q.set_name = ''";
        }
        for tier in Tier::ALL.map(Tier::get) {
            let unmet = format!("{pile} AND q.lot >= $5 AND m.met_at IS NULL");
            let run =
                sample.query(bank, &unmet, "q.lot", vec![tier.into(), dice.below(u32::MAX).into()]);
            let run = take(run).await?;
            let short = run.len() < sample.each as usize;
            found.extend(run);
            if short {
                found.extend(
                    take(sample.query(
                        bank,
                        &pile,
                        "coalesce(m.met_at, -1), q.lot",
                        vec![tier.into()],
                    ))
                    .await?,
                );
            }
        }
        Ok(found.into_values().collect())
    }
}
