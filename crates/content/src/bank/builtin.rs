//! The built-in bank: a file a category, in Hotseat's own format, compiled in.

use std::sync::{LazyLock, OnceLock};

use hotseat_rules::{Lang, Question, Tier, fold};
use serde::Deserialize;

use super::own::Record;
use crate::{Message, Words, msg};

pub const NAME: &str = "builtin";

macro_rules! categories {
    ($($slug:literal => $name:expr,)+) => {
        pub const CATEGORIES: &[&str] = &[$($slug),+];

        const FILES: &[&str] = &[
            $(include_str!(concat!("../../data/questions/", $slug, ".json")),)+
            include_str!("../../data/questions/put-in-order.json"),
        ];

        fn name_of(category: &str) -> Option<Message> {
            match category {
                $($slug => Some($name),)+
                _ => None,
            }
        }
    };
}

categories! {
    "arts-books" => msg!("category-arts-books"),
    "food" => msg!("category-food"),
    "geography" => msg!("category-geography"),
    "india-cinema-music" => msg!("category-india-cinema-music"),
    "india-history" => msg!("category-india-history"),
    "japan" => msg!("category-japan"),
    "mythology" => msg!("category-mythology"),
    "nature" => msg!("category-nature"),
    "numbers-words" => msg!("category-numbers-words"),
    "science" => msg!("category-science"),
    "sport" => msg!("category-sport"),
    "technology" => msg!("category-technology"),
    "world-cinema-music" => msg!("category-world-cinema-music"),
    "world-history" => msg!("category-world-history"),
}

/// A question whose words are not yet read: a game needs few of them, and even skipping over
/// them as JSON would take longer than the rest of starting.
#[derive(Deserialize)]
pub struct Entry {
    pub id: String,
    pub tier: Tier,
    pub category: String,
    #[serde(default)]
    pub familiar: Vec<Lang>,
    answer: Option<char>,
    /// Its file, from where it begins.
    #[serde(skip)]
    json: &'static str,
    #[serde(skip)]
    read: OnceLock<Option<Question>>,
}

impl Entry {
    pub fn is_choice(&self) -> bool {
        self.answer.is_some()
    }

    /// The tests check the files, so a game need not tidy them again.
    pub fn question(&self) -> Option<Question> {
        let read = || {
            let record = Record::deserialize(&mut serde_json::Deserializer::from_str(self.json));
            record.ok()?.into_draft().try_into().ok()
        };
        self.read.get_or_init(read).clone()
    }
}

/// A question's first line begins with its id, and holds everything but its words.
fn entries_of(file: &'static str) -> impl Iterator<Item = Entry> {
    let lines = file.match_indices('\n').map(|(end, _)| &file[end + 1..]);
    lines.filter(|json| json.starts_with("{\"id\"")).filter_map(|json| {
        let head = json.lines().next()?.strip_suffix(',')?;
        Some(Entry { json, ..serde_json::from_str(&format!("{head}}}")).ok()? })
    })
}

pub fn entries() -> &'static [Entry] {
    static ENTRIES: LazyLock<Vec<Entry>> =
        LazyLock::new(|| FILES.iter().copied().flat_map(entries_of).collect());
    &ENTRIES
}

/// Every built-in question. To deal a game, choose among the [`entries`].
pub fn questions() -> &'static [Question] {
    static QUESTIONS: LazyLock<Vec<Question>> =
        LazyLock::new(|| entries().iter().filter_map(Entry::question).collect());
    &QUESTIONS
}

impl Words {
    /// The built-in bank by its name in this language; any other by its own.
    pub fn bank(self, name: &str) -> String {
        if name == NAME { self.say(&msg!("bank-builtin")) } else { name.to_owned() }
    }

    /// A built-in category by its name in this language; any other as its file spells it.
    pub fn category(self, category: &str) -> String {
        name_of(category).map_or_else(|| category.to_owned(), |name| self.say(&name))
    }
}

/// Whether what a person typed names this category, in any language.
pub fn names_category(typed: &str, category: &str) -> bool {
    let typed = fold(typed).replace('’', "'");
    fold(category) == typed
        || Lang::ALL.into_iter().any(|lang| fold(&Words(lang).category(category)) == typed)
}
