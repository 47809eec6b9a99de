//! Going through all that a store holds, to find what is damaged inside a sound row.

use hotseat_rules::cards::Deck;
use hotseat_rules::quiz::Rules;
use hotseat_rules::{Kind, Question};
use serde::de::{DeserializeOwned, IgnoredAny};

use crate::sql::{Statement, sql};
use crate::{Keepable, Result, Settings, Store, StoredBank, banks, boards};

impl Store {
    /// Everyone's, but for those that were removed.
    pub async fn all_banks(&self) -> Result<Vec<StoredBank>> {
        self.rows(sql!(banks::select("ORDER BY id")), banks::bank).await
    }

    /// The JSON of each of a bank's questions, as it is stored.
    pub async fn bank_bodies(&self, bank: &str) -> Result<Vec<String>> {
        let query = "SELECT body FROM bank_questions WHERE bank_id = $1 ORDER BY position";
        self.rows(sql!(query, bank), |row| row.get(0)).await
    }

    /// The id and the name of every player, in any realm.
    pub async fn all_players(&self) -> Result<Vec<(String, String)>> {
        let query = sql!("SELECT id, name FROM players WHERE realm <> 'room' ORDER BY id");
        self.rows(query, |row| Ok((row.get(0)?, row.get(1)?))).await
    }

    /// The id and the name of every class.
    pub async fn all_classes(&self) -> Result<Vec<(String, String)>> {
        let query = sql!("SELECT id, name FROM classes ORDER BY id");
        self.rows(query, |row| Ok((row.get(0)?, row.get(1)?))).await
    }

    /// The player's games that still have their log.
    pub async fn logged_games(&self, player: &str) -> Result<Vec<(String, Kind)>> {
        let query = "SELECT id, kind FROM games
            WHERE player_id = $1 AND EXISTS (SELECT 1 FROM moves WHERE game_id = games.id)";
        self.rows(sql!(query, player), |row| Ok((row.get(0)?, boards::kind(row, 1)?))).await
    }

    /// Reads the player's settings, results, missed questions, decks and ladders.
    pub async fn read_all_of(&self, player: &str) -> Result<()> {
        let settings = "SELECT settings FROM players WHERE id = $1";
        let results = "SELECT summary FROM games WHERE player_id = $1 AND summary IS NOT NULL";
        let missed = "SELECT body FROM answers WHERE player_id = $1 AND body IS NOT NULL";
        let documents = "SELECT body FROM documents WHERE owner_id = $1 AND kind = $2";
        self.read_each::<Settings>(sql!(settings, player)).await?;
        self.read_each::<IgnoredAny>(sql!(results, player)).await?;
        self.read_each::<Question>(sql!(missed, player)).await?;
        self.read_each::<Deck>(sql!(documents, player, Deck::KIND)).await?;
        self.read_each::<Rules>(sql!(documents, player, Rules::KIND)).await
    }

    async fn read_each<T: DeserializeOwned>(&self, query: Statement) -> Result<()> {
        self.rows(query, |row| row.json::<T>(0).map(drop)).await.map(drop)
    }
}
