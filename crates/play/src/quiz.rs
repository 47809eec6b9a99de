//! Setting up a quiz: from what was asked for, to a hand that this player has not met.

use std::collections::{BTreeSet, HashMap, HashSet};

use hotseat_content::bank::Options;
use hotseat_content::bank::builtin::{self, Shows, Wanted};
use hotseat_content::{Message, Words, msg, rules_file};
use hotseat_rules::quiz::{Candidate, Categories, Hand, Quiz, Rules, Setup, deal, deal_set};
use hotseat_rules::round::{self, Round};
use hotseat_rules::{ChoiceQuestion, Dice, Level, Millis, Question, QuestionKind};
use hotseat_store::{Board, Player, Sample, Store};

use crate::bank::{Need, Set, Source, builtin_choices};
use crate::board::{Label, Timer};
use crate::board_key::BoardKey;
use crate::plan::file_name;
use crate::pool::{Drawn, Pool, set_names};
use crate::{Choices, Error, Plan, phrases};

/// How long the clock may stand still on one question, where nothing else ends the pause.
const HOLD_LIMIT: u32 = 60;

/// The most questions in a straight round.
const STRAIGHT_ROUND: usize = 30;
const BUILTIN_ROUND: usize = 10;

/// The choices, checked and with their files read: enough for any number of games.
pub struct Prepared {
    pool: Pool,
    /// The sets to choose from, in file order. With none, the banks are one pool.
    sets: Vec<Set>,
    chosen_set: Option<String>,
    is_straight: bool,
    /// With its name. Unless one was chosen it is the bank's own prizes, or else the usual one.
    ladder: Option<(String, Rules)>,
    /// Whether it was chosen where flags can be given.
    has_flags: bool,
    timer: Option<Timer>,
}

impl Choices {
    pub async fn prepare(
        &self,
        store: &Store,
        shows: Shows,
        words: Words,
    ) -> Result<Prepared, Error> {
        let ladder = match &self.rules {
            Some(path) => Some((file_name(path), rules_file::load(path)?)),
            None => None,
        };
        let options = self.reading.over(Options::default());
        let mut sources = Vec::new();
        for name in &self.banks {
            sources.push(Source::open(store, name, options).await?);
        }
        let prepared = self.prepare_from(store, sources, ladder, shows, words).await?;
        Ok(Prepared { has_flags: true, ..prepared })
    }

    /// Like [`Choices::prepare`], with the banks and the named rules at hand: no file is read.
    pub async fn prepare_from(
        &self,
        store: &Store,
        sources: Vec<Source>,
        ladder: Option<(String, Rules)>,
        shows: Shows,
        words: Words,
    ) -> Result<Prepared, Error> {
        let mut pool = Pool::new(sources, self.wanted(words.0, shows));
        pool.withheld.clone_from(&self.withheld);
        let media = shows == Shows::Everything;
        let chosen_set = pool.narrow(self, words)?;
        let sets = match &chosen_set {
            Some(set) => vec![set.clone()],
            None if self.whole => Vec::new(),
            None => {
                pool.sets().iter().filter(|set| media || set.opener.is_some()).cloned().collect()
            }
        };
        Ok(Prepared {
            is_straight: is_straight(&pool, store).await?,
            pool,
            sets,
            chosen_set: chosen_set.map(|set| set.name),
            ladder,
            has_flags: false,
            timer: self.timer,
        })
    }
}

async fn is_straight(pool: &Pool, store: &Store) -> Result<bool, Error> {
    // Questions that cannot be shown are no reason for another game.
    let wanted = Wanted { shows: Shows::Everything, ..pool.wanted };
    let (mut for_ladder, mut off_ladder) = (0, 0);
    for source in &pool.sources {
        let (fit, others) = source.ladder_share(store, wanted, &pool.categories).await?;
        for_ladder += fit;
        off_ladder += others;
    }
    Ok(for_ladder == 0 || for_ladder < off_ladder)
}

/// Why nothing could be dealt, where `problem` is the reason unless homework is.
fn nothing_to_ask(any_withheld: bool, problem: Message) -> Error {
    match any_withheld {
        true => msg!("homework-withheld").into(),
        false => msg!("quiz-no-questions", problem = problem).into(),
    }
}

fn choices(questions: &[Question]) -> Vec<ChoiceQuestion> {
    questions.iter().filter_map(Question::as_choice).collect()
}

impl Prepared {
    /// Whether a ladder could ask too little of what was chosen, which is then played as a straight round.
    pub fn is_straight(&self) -> bool {
        self.is_straight
    }

    /// The questions that the player has not met, or met longest ago, in file order. A poll needs a room.
    pub async fn deal_straight(
        &self,
        store: &Store,
        player: &Player,
        dice: &mut Dice,
    ) -> Result<Plan<Round>, Error> {
        let mut left_out = 0_usize;
        let takes = |question: &Question| {
            let is_in_set = self.chosen_set.is_none() || question.set == self.chosen_set;
            let is_wanted =
                is_in_set && self.pool.admits(question) && question.kind() != QuestionKind::Poll;
            let can_be_shown = self.pool.wanted.shows.can_show(question);
            left_out += usize::from(is_wanted && !can_be_shown);
            is_wanted && can_be_shown
        };
        let Drawn { own, builtin, any_withheld } =
            self.pool.draw(store, Need::Many { in_order: false }, dice, takes).await?;
        let left_out = (left_out > 0).then(|| msg!("bank-media-left-out", count = left_out));
        let met = store.met(&player.id).await?;
        let builtin = candidates(&builtin, &met);
        let builtin = deal(&builtin, BUILTIN_ROUND, self.pool.wanted.preference, dice).questions;
        let mut numbered: Vec<(usize, Question)> =
            own.into_iter().chain(builtin).enumerate().collect();
        numbered.sort_by_key(|(_, question)| met.get(&question.id));
        numbered.truncate(STRAIGHT_ROUND);
        numbered.sort_by_key(|(place, _)| *place);
        if numbered.is_empty() {
            let has_polls = self.pool.sources.iter().any(|source| source.outline.polls > 0);
            let why = if has_polls { msg!("bank-only-polls") } else { msg!("bank-none-at-level") };
            return Err(nothing_to_ask(any_withheld, left_out.unwrap_or(why)));
        }
        let notices = self.pool.sources.iter().flat_map(|source| source.notices.clone());
        let notices = notices.chain(left_out).chain([msg!("straight-why")]).collect();
        let questions = numbered.into_iter().map(|(_, question)| question).collect();
        Ok(Plan {
            notices,
            ..Plan::new(round::Setup { questions, sort: round::Sort::Straight }, None)
        })
    }

    pub async fn deal(
        &self,
        store: &Store,
        player: &Player,
        words: Words,
        dice: &mut Dice,
    ) -> Result<Plan<Quiz>, Error> {
        let Pool { sources, wanted: Wanted { shows, preference, .. }, .. } = &self.pool;
        let media = *shows == Shows::Everything;
        let mut notices: Vec<Message> = sources.iter().flat_map(|it| it.notices.clone()).collect();
        let count: usize = sources.iter().map(|source| source.outline.with_media).sum();
        let left_out = (count > 0 && !media).then(|| msg!("bank-media-left-out", count = count));
        notices.extend(left_out.clone());
        let count: usize = sources.iter().map(|source| source.outline.off_ladder).sum();
        notices.extend((count > 0).then(|| msg!("bank-off-ladder", count = count)));

        let met = store.met(&player.id).await?;
        // A set that is homework is never met, and so would always come first.
        let set = self.sets.iter().min_by_key(|set| {
            set.opener
                .as_ref()
                .map_or((false, None), |id| (self.pool.withheld.has_id(id), met.get(id)))
        });
        let (rules_name, rules) = self.ladder(set, &mut notices)?;
        let rungs = rules.rungs.len();
        let sample = Sample {
            player: &player.id,
            categories: &self.pool.categories,
            set: set.map(|set| set.name.as_str()),
            media,
            // Enough for one tier to fill the ladder, with some to spare.
            each: rungs as u32 + 4,
        };
        // A question is taken once however many banks hold it, but stays in each of its sets.
        let mut seen = HashSet::new();
        let takes = |question: &Question| {
            self.pool.admits(question)
                && shows.can_show(question)
                && seen.insert((question.identity(), question.set.clone()))
        };
        let need = Need::Ladder { sample, met: &met };
        let Drawn { own, builtin, any_withheld } = self.pool.draw(store, need, dice, takes).await?;
        let (own, fillers) = (choices(&own), choices(&builtin));
        let mut pool = candidates(&own, &met);
        pool.extend(candidates(&fillers, &met).into_iter().map(Candidate::filling));

        let hand = if let Some(set) = set {
            let in_set = |name: Option<&String>| {
                pool.iter()
                    .filter(|it| it.question.set.as_ref() == name)
                    .copied()
                    .collect::<Vec<_>>()
            };
            let mut questions = in_set(Some(&set.name));
            let mut spare = questions.split_off(rungs.min(questions.len()));
            spare.extend(in_set(None));
            let mut reserve = if spare.is_empty() {
                choices(&self.pool.wanted.questions(&Categories::default()))
            } else {
                Vec::new()
            };
            reserve.retain(|question| !self.pool.withheld.has(question));
            spare.extend(candidates(&reserve, &met));
            notices.extend(self.set_notices(set, rungs, words));
            deal_set(&questions, &spare, *preference, dice)
        } else {
            self.opened_and_closed(deal(&pool, rungs, *preference, dice), &met, dice)
        };
        if hand.questions.is_empty() {
            let problem = left_out.or_else(|| self.hidden()).unwrap_or(msg!("bank-is-empty"));
            return Err(nothing_to_ask(any_withheld, problem));
        }

        let timer = self.timer.unwrap_or(Timer::from_setting(player.settings.clock));
        let setup = Setup { rules: timer.over(&rules), hand, hold_limit: Some(HOLD_LIMIT) };
        let board = self.board(rules_name, &setup.rules, set.map(|set| &set.name), timer);
        notices.extend(phrases::shortened(&setup, words));
        Ok(Plan { notices, ..Plan::new(setup, Some(board)) })
    }

    /// As on the show, a proverb comes first, and last a question that is kept for the top prize.
    fn opened_and_closed(
        &self,
        mut hand: Hand,
        met: &HashMap<String, Millis>,
        dice: &mut Dice,
    ) -> Hand {
        let is_wordplay = |it: &ChoiceQuestion| it.category.as_deref() == Some(builtin::WORDPLAY);
        hand.questions.sort_by_key(|question| (question.dealt_tier(), !is_wordplay(question)));
        let last = self.pool.finals(dice).into_iter().min_by_key(|entry| met.get(entry.id()));
        hand.end_with(last.and_then(|entry| entry.question()?.as_choice()));
        hand
    }

    /// That built-in questions were left out for their pictures or tunes, if any were.
    fn hidden(&self) -> Option<Message> {
        let Pool { sources, categories, wanted, .. } = &self.pool;
        let wanted = Wanted { shows: Shows::Everything, ..*wanted };
        sources.iter().find(|source| source.is_builtin())?;
        let count = builtin_choices(wanted, categories).count();
        (count > 0).then(|| msg!("bank-media-left-out", count = count))
    }

    fn ladder(
        &self,
        set: Option<&Set>,
        notices: &mut Vec<Message>,
    ) -> Result<(String, Rules), Message> {
        if let Some(chosen) = &self.ladder {
            return Ok(chosen.clone());
        }
        let name = rules_file::PRESET_NAMES[0];
        let usual = rules_file::load(name.as_ref())?;
        match self.pool.own_ladder(set.map(|set| set.name.as_str()), &usual) {
            Some(Ok(own)) => return Ok((rules_file::OF_THE_BANK.to_owned(), own)),
            Some(Err(problem)) => notices.push(problem),
            None => {}
        }
        Ok((name.to_owned(), usual))
    }

    fn set_notices(&self, set: &Set, rungs: usize, words: Words) -> Vec<Message> {
        let (name, unused) = (&set.name, set.size.saturating_sub(rungs));
        let chosen = (self.sets.len() > 1)
            .then(|| msg!("set-chosen", name = name, known = set_names(&self.sets, words)));
        let flag = (chosen.is_some() && self.has_flags).then(|| msg!("set-flag"));
        let long = (unused > 0).then(|| msg!("set-too-long", name = name, count = unused));
        chosen.into_iter().chain(flag).chain(long).collect()
    }

    fn board(
        &self,
        rules_name: String,
        rules: &Rules,
        set: Option<&String>,
        timer: Timer,
    ) -> Board {
        let Pool { sources, categories, .. } = &self.pool;
        let banks: BTreeSet<&str> = sources.iter().map(|source| source.identity.as_str()).collect();
        let label = Label::Quiz {
            rules: rules_name,
            banks: sources.iter().map(|source| source.name.clone()).collect(),
            categories: categories.only.iter().cloned().collect(),
            without: categories.without.iter().cloned().collect(),
            set: set.cloned(),
            level: if sources.iter().any(Source::is_builtin) {
                self.pool.wanted.level
            } else {
                Level::Adult
            },
            timer,
        };
        label.board(&BoardKey::Quiz { rules, banks, categories, set })
    }
}

fn candidates<'a, Q: AsRef<Question>>(
    questions: &'a [Q],
    met: &HashMap<String, Millis>,
) -> Vec<Candidate<'a, Q>> {
    let candidate =
        |question: &'a Q| Candidate { question, met: met.get(&question.as_ref().id).copied() };
    questions.iter().map(candidate).collect()
}
