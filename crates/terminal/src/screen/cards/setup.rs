//! The page before the game: mode, deck and rounds; and tries and hints, or the language of find the card.

use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use hotseat_content::{Message, Words, deck, msg, path_text, typed};
use hotseat_play::Choices;
use hotseat_play::find::{MAX_WORDS, USUAL_WORDS};
use hotseat_rules::cards::{
    DEFAULT_ROUNDS, DEFAULT_TRIES, Deck, MAX_ROUNDS, MAX_TRIES, Mode, Setup,
};
use hotseat_rules::{Calling, Lang};

use super::Play;
use crate::app::App;
use crate::screen::canvas::{Canvas, Column};
use crate::screen::scene::{Go, Input, KeyHint, Scene};
use crate::screen::theme::TEXT;
use crate::screen::widgets::{Form, Setting, card};
use crate::stop::Flow;
use crate::{games, vocabulary};

const MODE: usize = 0;
const DECK: usize = 1;
const ROUNDS: usize = 2;
const TRIES: usize = 3;
const HINTS: usize = 4;
/// Find the card has this row in place of the tries and the hints.
const LANGUAGE: usize = 3;
/// Find the card's place among the modes.
const FIND: usize = 2;

#[derive(Clone)]
pub(in crate::screen) struct Chosen {
    setup: Setup,
    deck_name: PathBuf,
}

impl Chosen {
    pub(super) fn deal(&self, app: &mut App) -> Flow<Box<dyn Scene>> {
        let session = app.start(hotseat_play::cards(self.setup.clone(), &self.deck_name))?;
        Ok(Box::new(Play::new(app, session, Some(self.clone()))))
    }
}

/// A deck, with the answer that it was read for.
#[derive(Clone)]
struct Loaded {
    answer: String,
    name: PathBuf,
    deck: Arc<Deck>,
    pictured: Rc<deck::Pictured>,
}

impl Loaded {
    fn new(name: PathBuf, words: Words) -> Result<Loaded, Message> {
        let pictured = Rc::new(deck::load(&name, words.0)?);
        pictured
            .files
            .iter()
            .for_each(|(id, blob)| crate::screen::picture::remember(id, &blob.bytes));
        let deck = Arc::new(pictured.deck.clone());
        let builtin = deck::builtin_name(&name).map(|builtin| words.deck(builtin));
        Ok(Loaded { answer: builtin.unwrap_or_else(|| path_text(&name)), name, deck, pictured })
    }
}

struct Settings {
    form: Form,
    /// The deck last read. It is kept, since a pipe cannot be read twice.
    loaded: Loaded,
    /// The rows from the rounds on, of the kind of game that is not chosen.
    aside: Vec<Setting>,
    is_finding: bool,
}

pub(in crate::screen) fn intro(app: &App, choices: &Choices) -> Flow<Box<dyn Scene>> {
    let words = app.words();
    let loaded = Loaded::new(choices.deck.clone().unwrap_or_else(games::usual_deck), words)?;
    let either = |choices: [Message; 2]| choices.map(|choice| words.say(&choice)).to_vec();
    let count = |label, help, choices: [u32; 3], answer: u32| {
        let choices = choices.map(|count| count.to_string()).to_vec();
        Setting::open(label, help, choices, msg!("form-other-number"), answer.to_string())
    };
    let (cards, words_called) =
        if choices.find.is_some() { (None, choices.count) } else { (choices.count, None) };
    let rows = vec![
        Setting::choice(
            msg!("form-mode"),
            msg!("form-mode-help"),
            [msg!("form-mode-play"), msg!("form-mode-test"), msg!("game-find")]
                .map(|it| words.say(&it))
                .into(),
            if choices.find.is_some() {
                FIND
            } else {
                usize::from(choices.mode == Some(Mode::Test))
            },
        ),
        Setting::open(
            msg!("form-deck"),
            msg!("form-deck-help"),
            deck::BUILTIN_NAMES.map(|name| words.deck(name)).to_vec(),
            msg!("form-deck-file"),
            loaded.answer.clone(),
        ),
        count(
            msg!("form-rounds"),
            msg!("cards-rounds-help", most = MAX_ROUNDS),
            [3, DEFAULT_ROUNDS, 10],
            cards.unwrap_or(DEFAULT_ROUNDS),
        ),
        count(
            msg!("form-tries"),
            msg!("form-tries-help"),
            [1, DEFAULT_TRIES, 5],
            choices.tries.unwrap_or(DEFAULT_TRIES),
        ),
        Setting::choice(
            msg!("form-hints"),
            msg!("form-hints-help"),
            either([msg!("switch-off"), msg!("switch-on")]),
            usize::from(choices.hints == Some(true)),
        ),
    ];
    let rounds = count(
        msg!("form-rounds"),
        msg!("find-rounds-help", most = MAX_WORDS),
        [5, USUAL_WORDS, 20],
        words_called.unwrap_or(USUAL_WORDS),
    );
    let language = Setting::choice(
        msg!("find-language"),
        msg!("find-language-help"),
        Lang::ALL.map(|lang| lang.native_name().to_owned()).into(),
        choices.find.map_or(words.0, |calling| calling.lang) as usize,
    );
    let mut settings = Settings {
        form: Form::new(rows),
        loaded,
        aside: vec![rounds, language],
        is_finding: false,
    };
    settings.follow_mode();
    Ok(Box::new(settings))
}

impl Settings {
    fn follow_mode(&mut self) {
        if self.is_finding != (self.form.rows[MODE].chosen == FIND) {
            self.is_finding = !self.is_finding;
            self.form.rows[MODE].help =
                if self.is_finding { msg!("form-find-help") } else { msg!("form-mode-help") };
            let others = self.form.rows.split_off(ROUNDS);
            self.form.rows.extend(std::mem::replace(&mut self.aside, others));
        }
    }

    /// `None` when a row is at fault, and says so.
    fn begin(&mut self, app: &mut App) -> Flow<Option<Box<dyn Scene>>> {
        if self.read_deck(app.words()).is_none() {
            return Ok(None);
        }
        let Loaded { name, deck, pictured, .. } = self.loaded.clone();
        if !pictured.files.is_empty() {
            app.as_player(async |store, player| {
                hotseat_play::keep_pictures(store, &player.id, &pictured).await
            })?;
        }
        if !self.is_finding {
            return self.chosen().map(|chosen| chosen.deal(app)).transpose();
        }
        let Some(count) = self.form.read(ROUNDS, |answer| typed::count(answer, MAX_WORDS)) else {
            return Ok(None);
        };
        let calling = Calling { lang: Lang::ALL[self.form.rows[LANGUAGE].chosen], by_ear: false };
        let deal = move |app: &mut App| app.deal_words((&name, &deck), calling, count);
        crate::screen::round::begin(app, Rc::new(deal)).map(Some)
    }

    fn read_deck(&mut self, words: Words) -> Option<()> {
        self.loaded = self.form.read(DECK, |answer| match typed::path(answer) {
            _ if answer == self.loaded.answer => Ok(self.loaded.clone()),
            Some(name) => Loaded::new(name, words),
            None => Err(msg!("form-deck-missing")),
        })?;
        Some(())
    }

    fn chosen(&mut self) -> Option<Chosen> {
        let setup = Setup {
            deck: Arc::clone(&self.loaded.deck),
            mode: if self.form.rows[MODE].chosen == 0 { Mode::Play } else { Mode::Test },
            rounds: self.form.read(ROUNDS, |answer| typed::count(answer, MAX_ROUNDS))?,
            tries: self.form.read(TRIES, |answer| typed::count(answer, MAX_TRIES))?,
            hints: self.form.rows[HINTS].chosen == 1,
        };
        Some(Chosen { setup, deck_name: self.loaded.name.clone() })
    }

    /// The first cards of the deck, or their backs while it is not yet read.
    fn spread(&self, canvas: &mut Canvas, y: u16, height: u16) {
        let (deck, step) = (&self.loaded.deck, 2 * height + 2);
        let count = usize::from((canvas.page.width - 2) / step).min(deck.guess_deck().len()).min(5);
        let row = canvas.page.centered(count as u16 * step);
        for (&card, x) in deck.guess_deck()[..count].iter().zip((row.x..).step_by(step.into())) {
            let area = Column { x, width: step }.inset(1).rows(y, height);
            if self.form.rows[DECK].answer() == self.loaded.answer {
                card::picture(canvas, area, &deck.face(card), card::Ink::of(deck.color(card)));
            } else {
                card::back(canvas, area);
            }
        }
    }
}

impl Scene for Settings {
    fn title(&self) -> Message {
        msg!("game-cards")
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (column, roomy) = (canvas.page.centered(78), u16::from(canvas.height >= 32));
        let height = 5 + 3 * roomy;
        self.spread(canvas, 1, height);
        let how_to = if self.is_finding {
            msg!("find-how-to")
        } else {
            let tries = typed::count(self.form.rows[TRIES].answer(), MAX_TRIES);
            msg!("cards-how-to", tries = tries.unwrap_or(DEFAULT_TRIES))
        };
        let y = canvas.announce(column.inset(6), height + 2, &how_to, TEXT);
        self.form.draw(canvas, column, y + 1);
    }

    fn keys(&self) -> Vec<KeyHint> {
        Form::keys()
    }

    fn input(&mut self, app: &mut App, input: Input) -> Flow<Go> {
        match input {
            Input::Esc => return Ok(Go::Back),
            Input::Enter => return Ok(self.begin(app)?.map_or(Go::Stay, Go::Replace)),
            Input::Char(letter) if letter != ' ' && self.form.cursor() == MODE => {
                let modes = [(msg!("word-play"), 0), (msg!("word-test"), 1)];
                let mode = &mut self.form.rows[MODE].chosen;
                *mode = vocabulary::find(&letter.to_string(), &modes).unwrap_or(*mode);
            }
            _ => self.form.input(input),
        }
        self.follow_mode();
        if self.form.rows[DECK].chosen < deck::BUILTIN_NAMES.len() {
            self.read_deck(app.words());
        }
        Ok(Go::Stay)
    }
}
