//! Homework, and each pupil's work on it.

use std::collections::HashSet;

use hotseat_rules::homework::{Homework, Work};
use hotseat_rules::{Millis, likeness};

use crate::sql::{Row, Statement, sql};
use crate::{Result, Store};

#[derive(Clone, Debug)]
pub struct StoredHomework {
    pub id: String,
    pub code: String,
    /// `None` for the server owner's.
    pub owner: Option<String>,
    /// `None` when it is for whoever has the link.
    pub class: Option<String>,
    pub title: String,
    pub set_at: Millis,
    pub closes_at: Millis,
    pub version: i64,
}

/// The work of someone who has taken their name, or whose answers the teacher has entered.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PupilWork {
    /// Their card; with no class, any number that nobody else has.
    pub number: u32,
    /// As they took it. A class's list may have changed since.
    pub name: String,
    /// The digest of their device's token. `None` while their name is free.
    pub token: Option<String>,
    /// 0 until they are stored.
    pub version: i64,
    pub work: Work,
}

const SELECT: &str =
    "SELECT id, code, owner_id, class_id, title, set_at, closes_at, version FROM homework";
const WORK: &str =
    "SELECT number, name, token_hash, version, work FROM homework_pupils WHERE homework_id = $1";

fn homework(row: &Row) -> Result<StoredHomework> {
    Ok(StoredHomework {
        id: row.get(0)?,
        code: row.get(1)?,
        owner: row.get(2)?,
        class: row.get(3)?,
        title: row.get(4)?,
        set_at: row.get(5)?,
        closes_at: row.get(6)?,
        version: row.get(7)?,
    })
}

fn pupil_work(row: &Row) -> Result<PupilWork> {
    let number = row.get::<i64>(0)? as u32;
    Ok(PupilWork {
        number,
        name: row.get(1)?,
        token: row.get(2)?,
        version: row.get(3)?,
        work: row.json(4)?,
    })
}

fn put_work(of: &StoredHomework, pupil: &PupilWork) -> Result<Statement> {
    let PupilWork { number, name, token, version, work } = pupil;
    let (work, token) = (serde_json::to_string(work)?, token.as_deref());
    Ok(if *version == 0 {
        let insert = "INSERT INTO homework_pupils (homework_id, number, token_hash, work, name, name_key, version)
            VALUES ($1, $2, $3, $4, $5, $6, 1)";
        let key = if of.class.is_some() { number.to_string() } else { likeness(name) };
        sql!(insert, &of.id, *number, token, work, name, key)
    } else {
        let update = "UPDATE homework_pupils SET token_hash = $3, work = $4, version = version + 1
            WHERE homework_id = $1 AND number = $2 AND version = $5";
        sql!(update, &of.id, *number, token, work, *version).required()
    })
}

fn changed(id: &str) -> Statement {
    sql!("UPDATE homework SET version = version + 1 WHERE id = $1", id)
}

impl Store {
    /// `withheld` are the identities of the questions that others are not to be dealt while it is open.
    pub async fn add_homework(
        &self,
        stored: &StoredHomework,
        homework: &Homework,
        withheld: &HashSet<String>,
    ) -> Result<()> {
        let StoredHomework { id, code, owner, class, title, set_at, .. } = stored;
        let insert = "INSERT INTO homework (id, code, owner_id, class_id, title, set_at, closes_at, weight, body,
            version, marked_version, on_network) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, 1, 0, 0)";
        let (body, closes) = (serde_json::to_string(homework)?, homework.terms.closes);
        let first = sql!(
            insert,
            id,
            code,
            owner.as_deref(),
            class.as_deref(),
            title,
            *set_at,
            closes,
            body.len() as i64,
            body
        );
        let withhold = |identity| {
            sql!(
                "INSERT INTO homework_questions (homework_id, identity) VALUES ($1, $2)",
                id,
                identity
            )
        };
        self.write([first].into_iter().chain(withheld.iter().map(withhold)).collect())
            .await
            .map(drop)
    }

    pub async fn homework(&self, id: &str) -> Result<Option<StoredHomework>> {
        self.row(sql!(format!("{SELECT} WHERE id = $1"), id), homework).await
    }

    pub async fn homework_by_code(&self, code: &str) -> Result<Option<StoredHomework>> {
        self.row(sql!(format!("{SELECT} WHERE code = $1"), code), homework).await
    }

    /// One teacher's, for one class or for any, the newest first.
    pub async fn homework_of(
        &self,
        owner: Option<&str>,
        class: Option<&str>,
        offset: u32,
        limit: u32,
    ) -> Result<Vec<StoredHomework>> {
        let whose = if owner.is_some() { "owner_id = $1" } else { "owner_id IS NULL AND $1 = ''" };
        let query = format!(
            "{SELECT} WHERE {whose} AND ($2 = '' OR class_id = $2) ORDER BY set_at DESC, id LIMIT $3 OFFSET $4"
        );
        self.rows(
            sql!(query, owner.unwrap_or_default(), class.unwrap_or_default(), limit, offset),
            homework,
        )
        .await
    }

    pub async fn all_homework(&self) -> Result<Vec<StoredHomework>> {
        self.rows(sql!(SELECT), homework).await
    }

    /// The class's that may differ from their column of its mark book.
    pub async fn unmarked_homework(&self, class: &str) -> Result<Vec<StoredHomework>> {
        self.rows(
            sql!(format!("{SELECT} WHERE class_id = $1 AND marked_version < version"), class),
            homework,
        )
        .await
    }

    pub async fn homework_body(&self, id: &str) -> Result<Option<Homework>> {
        self.row(sql!("SELECT body FROM homework WHERE id = $1", id), |row| row.json(0)).await
    }

    /// It is a conflict if it has changed since `stored` was read.
    pub async fn change_homework(
        &self,
        stored: &StoredHomework,
        homework: &Homework,
    ) -> Result<()> {
        let update =
            "UPDATE homework SET title = $3, closes_at = $4, body = $5, version = version + 1
            WHERE id = $1 AND version = $2";
        let (body, closes) = (serde_json::to_string(homework)?, homework.terms.closes);
        self.write(vec![
            sql!(update, &stored.id, stored.version, &stored.title, closes, body).required(),
        ])
        .await
        .map(drop)
    }

    pub async fn remove_homework(&self, id: &str) -> Result<()> {
        self.write(vec![sql!("DELETE FROM homework WHERE id = $1", id)]).await?;
        self.erase_deleted(false).await
    }

    pub async fn put_homework_on_network(&self, id: &str) -> Result<()> {
        self.write(vec![sql!("UPDATE homework SET on_network = 1 WHERE id = $1", id)])
            .await
            .map(drop)
    }

    /// The identities of the questions that these teachers' open homework keeps from players.
    pub async fn withheld(&self, owners: &[Option<&str>], now: Millis) -> Result<HashSet<String>> {
        let mut query = sql!("", now);
        let owners = owners.iter().map(|owner| owner.unwrap_or_default()).chain(["-"]);
        let owners = query.bind_all(owners.map(Into::into));
        query.text = format!(
            "SELECT identity FROM homework h JOIN homework_questions ON homework_id = h.id
            WHERE closes_at > $1 AND coalesce(owner_id, '') IN ({owners})"
        )
        .into();
        Ok(self.rows(query, |row| row.get(0)).await?.into_iter().collect())
    }

    pub async fn has_open_homework(&self, now: Millis) -> Result<bool> {
        let query = sql!("SELECT 1 FROM homework WHERE closes_at > $1 LIMIT 1", now);
        Ok(self.row(query, |_| Ok(())).await?.is_some())
    }

    /// Those of these identities that are in open homework which is not this player's own, each with that
    /// homework's owner. The server owner's is the terminal's players' own too.
    pub async fn set_by_others(
        &self,
        player: &str,
        identities: &[String],
        now: Millis,
    ) -> Result<HashSet<(String, Option<String>)>> {
        let mut query = sql!("", now, player);
        let identities = query.bind_ids(identities);
        query.text = format!(
            "SELECT identity, owner_id FROM homework h JOIN homework_questions ON homework_id = h.id
            WHERE closes_at > $1 AND identity IN ({identities}) AND coalesce(owner_id, '') <>
                (SELECT CASE WHEN is_owner = 1 OR realm = 'local' THEN '' ELSE id END FROM players WHERE id = $2)"
        )
        .into();
        Ok(self.rows(query, |row| Ok((row.get(0)?, row.get(1)?))).await?.into_iter().collect())
    }

    pub async fn all_work(&self, homework: &str) -> Result<Vec<PupilWork>> {
        self.rows(sql!(format!("{WORK} ORDER BY number"), homework), pupil_work).await
    }

    /// Of those whose names are not free.
    pub async fn taken_numbers(&self, homework: &str) -> Result<Vec<u32>> {
        let query =
            "SELECT number FROM homework_pupils WHERE homework_id = $1 AND token_hash IS NOT NULL";
        self.rows(sql!(query, homework), |row| Ok(row.get::<i64>(0)? as u32)).await
    }

    pub async fn count_pupils_at_work(&self, homework: &str) -> Result<i64> {
        let query = sql!("SELECT count(*) FROM homework_pupils WHERE homework_id = $1", homework);
        Ok(self.row(query, |row| row.get(0)).await?.unwrap_or(0))
    }

    pub async fn pupil_work(&self, homework: &str, number: u32) -> Result<Option<PupilWork>> {
        self.row(sql!(format!("{WORK} AND number = $2"), homework, number), pupil_work).await
    }

    pub async fn work_by_token(
        &self,
        homework: &str,
        token_hash: &str,
    ) -> Result<Option<PupilWork>> {
        self.row(sql!(format!("{WORK} AND token_hash = $2"), homework, token_hash), pupil_work)
            .await
    }

    /// In a homework with no class.
    pub async fn work_named(&self, homework: &str, name: &str) -> Result<Option<PupilWork>> {
        self.row(sql!(format!("{WORK} AND name_key = $2"), homework, likeness(name)), pupil_work)
            .await
    }

    /// A pupil's own change. It is a conflict if another came first.
    pub async fn put_work(&self, of: &StoredHomework, pupil: &PupilWork) -> Result<()> {
        self.write(vec![put_work(of, pupil)?]).await.map(drop)
    }

    /// The teacher's.
    pub async fn change_work(&self, of: &StoredHomework, pupils: &[PupilWork]) -> Result<()> {
        let puts = pupils.iter().map(|pupil| put_work(of, pupil));
        self.write(puts.chain([Ok(changed(&of.id))]).collect::<Result<_>>()?).await.map(drop)
    }

    pub async fn remove_work(&self, homework: &str, number: u32) -> Result<()> {
        let delete = sql!(
            "DELETE FROM homework_pupils WHERE homework_id = $1 AND number = $2",
            homework,
            number
        );
        self.write(vec![delete, changed(homework)]).await.map(drop)
    }
}
