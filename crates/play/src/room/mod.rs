//! Setting a game up for a room: from the host's choices to questions that the room has not seen.

mod dealing;
mod levels;
mod look;
mod night;
pub mod report;
mod report_tables;
mod saved;

use std::collections::BTreeMap;
use std::sync::Arc;

use hotseat_content::bank::Options;
use hotseat_content::bank::builtin::{self, Shows, Wanted};
use hotseat_content::{Message, Words, deck, msg, rules_file};
use hotseat_protocol::room::NightItem;
use hotseat_rules::cards::{DEFAULT_TRIES, Deck};
use hotseat_rules::number::Range;
use hotseat_rules::quiz::{Categories, Preference, Rules};
use hotseat_rules::room::{Format, GameKind, Look, MAX_QUESTIONS};
use hotseat_rules::{Lang, Level};
use hotseat_store::Store;
use serde::{Deserialize, Serialize};

use crate::bank::{self, Source};
use crate::board::Timer;
use crate::plan::file_name;
use crate::pool::Pool;
use crate::{Choices, Error, json};
pub use night::{LONGEST_INTERVAL, SMALL_POINTS, SavedNight, checked_night, pub_night};
pub use report_tables::ReportTables;
pub(crate) use saved::results_of;
pub use saved::{Loaded, entries, load};

/// A phone shows the whole menu.
pub const LARGEST_MENU: usize = 1_000;

/// All that a room's game is set up from, with no file left to read, so that any server can set up
/// the next. It is stored, so fields may be added but not renamed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Settings {
    /// The host's.
    pub lang: Lang,
    pub game: GameKind,
    pub format: Format,
    pub rehearsal: bool,
    /// Ids, or the built-in bank's name.
    pub banks: Vec<String>,
    #[serde(flatten)]
    pub categories: Categories,
    set: Option<String>,
    pub questions: u32,
    pub shuffle: bool,
    pub timer: Timer,
    /// `None` until the host chooses.
    pub speed: Option<bool>,
    pub ladder: (String, Rules),
    /// Until it is, a bank that has prizes is played for them.
    #[serde(default)]
    pub is_ladder_chosen: bool,
    /// Its name, and its cards unless it is built in.
    pub deck: (String, Option<Arc<Deck>>),
    pub tries: u32,
    pub hints: bool,
    /// Makes the card game find the card.
    #[serde(default)]
    pub find: Option<hotseat_rules::Calling>,
    pub range: Range,
    /// Empty unless the host has listed the rounds.
    #[serde(default)]
    pub night: Vec<NightItem>,
    #[serde(default)]
    pub jokers: bool,
    /// The id of the class whose room it is.
    #[serde(default)]
    pub class: Option<String>,
    #[serde(default)]
    pub level: Level,
    /// `None` is the one that is usual for the host's language.
    #[serde(default)]
    pub region: Option<hotseat_rules::Region>,
    #[serde(default)]
    pub look: Look,
    /// Its banks' names by their ids. They may outlast the banks.
    #[serde(default)]
    bank_names: BTreeMap<String, String>,
}

impl Settings {
    pub fn usual(lang: Lang) -> Result<Settings, Message> {
        let ladder = rules_file::PRESET_NAMES[0];
        Ok(Settings {
            lang,
            game: GameKind::Quiz,
            format: Format::Everyone,
            rehearsal: false,
            banks: vec![builtin::NAME.to_owned()],
            categories: Categories::default(),
            set: None,
            questions: 0,
            shuffle: false,
            timer: Timer::ByRules,
            speed: None,
            night: Vec::new(),
            jokers: false,
            class: None,
            level: Level::default(),
            region: None,
            look: Look::default(),
            bank_names: BTreeMap::new(),
            is_ladder_chosen: false,
            ladder: (ladder.to_owned(), rules_file::load(ladder.as_ref())?),
            deck: (deck::BUILTIN_NAMES[0].to_owned(), None),
            tries: DEFAULT_TRIES,
            hints: false,
            find: None,
            range: Range::default(),
        })
    }

    pub async fn of_room(store: &Store, room: &str) -> Result<Settings, hotseat_store::Error> {
        Ok(serde_json::from_str(&store.room_settings(room).await?.unwrap_or_default())?)
    }

    pub fn json(&self) -> String {
        json(self)
    }

    /// What was chosen among other banks' questions goes with them.
    fn set_banks(&mut self, banks: Vec<String>) {
        if !banks.is_empty() && banks != self.banks {
            (self.banks, self.categories, self.set) = (banks, Categories::default(), None);
            self.night.clear();
        }
    }

    /// Takes the choices in, and returns what the host should be told. A file is kept with the room,
    /// which may outlive it.
    pub async fn apply(
        &mut self,
        choices: &Choices,
        store: &Store,
        room: &str,
        words: Words,
    ) -> Result<Vec<Message>, Error> {
        self.apply_settings(choices)?;
        if let Some(path) = &choices.deck {
            let pictured = deck::load(path, self.lang)?;
            if pictured.deck.menu_list().len() > LARGEST_MENU {
                return Err(msg!("room-menu-too-long", limit = LARGEST_MENU).into());
            }
            crate::keep_pictures(store, room, &pictured).await?;
            let (name, is_builtin) = crate::deck_name(path);
            self.deck = (name, (!is_builtin).then(|| Arc::new(pictured.deck)));
        }
        let (mut banks, mut notices) = (Vec::new(), Vec::new());
        for name in &choices.banks {
            let options = choices.reading.over(Options::default());
            let (id, said) = bank::for_room(store, room, name, options).await?;
            let stem = name.file_stem().unwrap_or_default().to_string_lossy();
            self.bank_names.insert(id.clone(), hotseat_content::text::one_line(&stem));
            banks.push(id);
            notices.extend(said);
        }
        if let Some(path) = &choices.logo {
            self.look.logo = Some(look::keep_logo(path, store, room).await?);
        }
        notices.extend(look::check(&mut self.look, store).await?);
        self.set_banks(banks);
        self.narrow(choices, store, Some(room), words).await?;
        Ok(notices)
    }

    /// The settings of a plain quiz on stored banks, for someone who has no room.
    pub(crate) async fn of_quiz(
        choices: &Choices,
        store: &Store,
        words: Words,
    ) -> Result<Settings, Error> {
        let mut settings = Settings::usual(words.0)?;
        settings.apply_settings(choices)?;
        settings.narrow(choices, store, None, words).await?;
        Ok(settings)
    }

    /// Once the banks are settled: names them, and finds the chosen categories and set in them.
    async fn narrow(
        &mut self,
        choices: &Choices,
        store: &Store,
        room: Option<&str>,
        words: Words,
    ) -> Result<(), Error> {
        self.name_banks(store, room).await?;
        self.set = None;
        if choices.resets_categories {
            self.categories = Categories::default();
        }
        if !choices.categories.is_empty() || !choices.without.is_empty() || choices.set.is_some() {
            let mut pool = self.pool(store).await?;
            self.set = pool.narrow(choices, words)?.map(|set| set.name);
            self.categories = pool.categories;
        }
        Ok(())
    }

    /// A file that is kept with the room is stored under its hash, which is no name.
    async fn name_banks(&mut self, store: &Store, room: Option<&str>) -> Result<(), Error> {
        self.bank_names.retain(|id, _| id != builtin::NAME && self.banks.contains(id));
        for id in &self.banks {
            let bank = store
                .bank(id)
                .await?
                .filter(|bank| room.is_none() || bank.owner.as_deref() != room);
            self.bank_names.extend(bank.map(|bank| (bank.id, bank.name)));
        }
        Ok(())
    }

    /// What its game is called in lists: its own title, its banks, its categories, or else the game.
    pub fn title(&self) -> String {
        let words = Words(self.lang);
        let categories = self.categories.only.iter().map(|name| words.category(name));
        let title = match self.game {
            GameKind::Cards if self.find.is_some() => words.say(&msg!("game-find")),
            GameKind::Cards => words.say(&msg!("game-cards")),
            GameKind::Number => words.say(&msg!("game-number")),
            GameKind::Quiz if !self.bank_names.is_empty() => {
                words.list(self.banks.iter().filter_map(|id| self.bank_names.get(id)))
            }
            GameKind::Quiz if !self.categories.only.is_empty() => words.list(categories),
            GameKind::Quiz => words.say(&msg!("game-quiz")),
        };
        hotseat_content::text::excerpt(self.look.title.as_ref().unwrap_or(&title))
    }

    /// What a room is called in lists: its class, and its latest game.
    pub async fn room_name(store: &Store, room: &str) -> Result<String, Error> {
        let mut settings = match Settings::of_room(store, room).await {
            Err(hotseat_store::Error::Damaged(_)) => return Ok(String::new()),
            settings => settings?,
        };
        if settings.bank_names.is_empty() {
            settings.name_banks(store, Some(room)).await?;
        }
        Ok(match store.class(settings.class.as_deref().unwrap_or_default()).await? {
            Some(class) => format!("{} · {}", class.name, settings.title()),
            None => settings.title(),
        })
    }

    /// The game that follows when this one and this format are asked for.
    pub fn next_game(&self, game: Option<GameKind>, format: Option<Format>) -> GameKind {
        game.unwrap_or(if format == Some(Format::Show) { GameKind::Quiz } else { self.game })
    }

    fn apply_settings(&mut self, choices: &Choices) -> Result<(), Message> {
        self.set_banks(choices.bank_ids());
        let named = choices.game.or(choices.find.map(|_| GameKind::Cards));
        let game = self.next_game(named, choices.format);
        let find = if named.is_some() { choices.find } else { self.find };
        self.find = if game == GameKind::Cards { find } else { None };
        // A count or a clock that suits one kind of game means nothing for another.
        if game != self.game {
            (self.game, self.questions, self.timer) = (game, 0, Timer::ByRules);
        }
        self.format = match (self.game, choices.format) {
            (GameKind::Quiz, format) => format.unwrap_or(self.format),
            (_, Some(Format::Show)) => return Err(msg!("room-show-is-quiz")),
            _ => Format::Everyone,
        };
        if let Some(night) = &choices.night {
            self.night = checked_night(night)?;
        }
        if (self.game, self.format) != (GameKind::Quiz, Format::Everyone) {
            self.night.clear();
        }
        self.jokers = choices.jokers.unwrap_or(self.jokers);
        self.level = choices.level.unwrap_or(self.level);
        self.region = choices.region.or(self.region);
        self.look = choices.look.clone().unwrap_or(self.look.clone());
        self.rehearsal = choices.rehearsal;
        self.questions = choices.count.unwrap_or(self.questions);
        if self.questions as usize > MAX_QUESTIONS {
            return Err(msg!("room-game-too-long", limit = MAX_QUESTIONS));
        }
        self.shuffle = choices.shuffle.unwrap_or(self.shuffle);
        // A card can be neither timed nor hurried.
        if self.class.is_none() && choices.class.is_some() {
            (self.class, self.timer, self.speed) = (choices.class.clone(), Timer::Off, Some(false));
        }
        self.timer = choices.timer.unwrap_or(self.timer);
        self.speed = choices.speed.or(self.speed);
        self.tries = choices.tries.unwrap_or(self.tries);
        self.hints = choices.hints.unwrap_or(self.hints);
        self.range = choices.range.clone().unwrap_or(self.range.clone());
        if let Some(deck) = &choices.by_id.deck {
            self.deck = deck.clone();
        }
        if let Some(ladder) = &choices.by_id.ladder {
            // A request has no other way to go back to a bank's own prizes than to name the usual ladder.
            self.is_ladder_chosen = ladder.0 != rules_file::PRESET_NAMES[0];
            self.ladder = ladder.clone();
        }
        if let Some(path) = &choices.rules {
            (self.ladder, self.is_ladder_chosen) =
                ((file_name(path), rules_file::load(path)?), true);
        }
        Ok(())
    }

    fn wanted(&self) -> Wanted {
        let preference = Preference::new(self.lang, self.region);
        Wanted { level: self.level, preference, shows: Shows::Everything, is_room: true }
    }

    async fn pool(&self, store: &Store) -> Result<Pool, Error> {
        let mut sources = Vec::new();
        for id in &self.banks {
            sources.push(Source::of_room(store, id).await?);
        }
        Ok(Pool { categories: self.categories.clone(), ..Pool::new(sources, self.wanted()) })
    }
}
