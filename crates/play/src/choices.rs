//! The one description of a game to be played, from flags, the API or a menu, alone or in a room.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use hotseat_content::bank::Reading;
use hotseat_content::bank::builtin::{self, Shows, Wanted};
use hotseat_protocol::room::NightItem;
use hotseat_rules::cards::{Deck, Mode};
use hotseat_rules::number::Range;
use hotseat_rules::quiz::Rules;
use hotseat_rules::room::{Format, GameKind, Look};

use crate::board::Timer;
use crate::withheld::Withheld;

/// What a request has named by id for a room, once it has been found and the caller's right to it checked.
#[derive(Clone, Debug, Default)]
pub struct ById {
    /// Empty leaves the room's.
    pub banks: Vec<String>,
    pub ladder: Option<(String, Rules)>,
    /// With its cards, unless it is built in.
    pub deck: Option<(String, Option<Arc<Deck>>)>,
}

/// What a player or a host asked for. Each game reads its own part. What is left out is asked for, or is
/// the usual; in a room it stays as in the last game, but `count` and `timer` only for the same game.
///
/// `banks`, `rules`, `deck` and `logo` may be paths, so they must never come from the network.
#[derive(Clone, Debug, Default)]
pub struct Choices {
    /// How many questions, cards or numbers. In a room, 0 is the usual number.
    pub count: Option<u32>,
    pub timer: Option<Timer>,

    // The quiz
    pub banks: Vec<PathBuf>,
    pub reading: Reading,
    /// Only these categories, as they were typed. Empty means all.
    pub categories: Vec<String>,
    pub without: Vec<String>,
    pub set: Option<String>,
    /// Whether a bank's sets are one pool, unless `set` names one.
    pub whole: bool,
    pub rules: Option<PathBuf>,
    /// These two are of the built-in questions. Alone, they are usually the player's own.
    pub level: Option<hotseat_rules::Level>,
    pub region: Option<hotseat_rules::Region>,
    /// From a player alone. A room looks its host's up for itself.
    pub withheld: Withheld,

    // Picture cards
    pub deck: Option<PathBuf>,
    pub mode: Option<Mode>,
    pub tries: Option<u32>,
    pub hints: Option<bool>,
    /// Plays find the card. In a room it stays as in the last game only if no `game` is chosen.
    pub find: Option<hotseat_rules::Calling>,

    // Guess the number
    pub range: Option<Range>,
    pub coach: bool,

    // A room
    pub by_id: ById,
    /// Whether empty `categories` and `without` mean all, and not those of the last game.
    pub resets_categories: bool,
    pub game: Option<GameKind>,
    pub format: Option<Format>,
    pub shuffle: Option<bool>,
    pub speed: Option<bool>,
    pub rehearsal: bool,
    /// Empty is the rounds that the banks have.
    pub night: Option<Vec<NightItem>>,
    pub jokers: Option<bool>,
    pub look: Option<Look>,
    /// A picture's file, for the look.
    pub logo: Option<PathBuf>,
    /// The id of the class that it is opened for, which must be its host's.
    pub class: Option<String>,
}

impl Choices {
    /// With the level and the region that the player has saved, where none was chosen.
    pub fn or_saved(mut self, saved: &hotseat_store::Settings) -> Choices {
        (self.level, self.region) = (self.level.or(saved.level), self.region.or(saved.region));
        self
    }

    /// The stored banks of a room's next game; empty leaves those it has. A night's are those of its rounds.
    pub fn bank_ids(&self) -> Vec<String> {
        let rounds = self.night.iter().flatten().filter_map(NightItem::round);
        let of_rounds: BTreeSet<&str> =
            rounds.map(|round| round.bank.as_deref().unwrap_or(builtin::NAME)).collect();
        match of_rounds.is_empty() {
            true => self.by_id.banks.clone(),
            false => of_rounds.into_iter().map(str::to_owned).collect(),
        }
    }

    /// Whom the built-in questions are dealt for, in a game played alone.
    pub(crate) fn wanted(&self, lang: hotseat_rules::Lang, shows: Shows) -> Wanted {
        let preference = hotseat_rules::quiz::Preference::new(lang, self.region);
        Wanted { level: self.level.unwrap_or_default(), preference, shows, is_room: false }
    }
}
