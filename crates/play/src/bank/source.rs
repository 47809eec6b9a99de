use std::collections::HashMap;
use std::path::Path;

use hotseat_content::bank::builtin::{self, Entry, Wanted};
use hotseat_content::bank::{Bank, Options};
use hotseat_content::{Message, msg, path_text};
use hotseat_rules::quiz::Categories;
use hotseat_rules::{Dice, Level, Millis, Question, QuestionKind, fit_for_ladder};
use hotseat_store::{Sample, Store, StoredBank};
use rayon::prelude::*;

use super::import::identity;
use super::{Found, Outline, SPARE, find, sample_builtin, unplayable};
use crate::plan::file_name;
use crate::{Error, json};

/// Before a game, this many skipped questions are named; `bank check` names them all.
const NAMED: usize = 3;

/// A stored bank is read this many questions at a time, until there are `ENOUGH` to choose from.
const PAGE: u32 = 250;
const ENOUGH: usize = 3_000;

/// How much of a bank a game needs. A small one is always read whole.
#[derive(Clone, Copy)]
pub(crate) enum Need<'a> {
    /// One player's ladder: a few of each tier that they have not met.
    Ladder { sample: Sample<'a>, met: &'a HashMap<String, Millis> },
    /// A whole evening's: the start of the bank if `in_order`, or else stretches from all over.
    Many { in_order: bool },
    /// The same, but of the built-in bank only enough to deal `count` from, and none to put in order.
    Round { in_order: bool, count: usize },
}

enum Questions {
    Builtin,
    Loaded(Vec<Question>),
    Stored { id: String, size: u32 },
}

/// One `--bank`, ready to deal from.
pub struct Source {
    pub(crate) name: String,
    /// Changes whenever the questions do.
    pub(crate) identity: String,
    pub(crate) outline: Outline,
    pub(crate) notices: Vec<Message>,
    questions: Questions,
}

pub(super) fn credit(credit: &Option<String>) -> Option<Message> {
    credit.as_ref().map(|text| msg!("bank-credit", credit = text))
}

/// What to say of a file before a game.
pub(super) fn file_notices(name: &Path, bank: &Bank) -> Vec<Message> {
    let file = path_text(name);
    let named = bank.skipped.iter().take(NAMED);
    let named = named.map(|note| msg!("bank-skipped-one", file = &file, problem = note.message()));
    let more = (bank.skipped.len() + bank.warnings.len()) - bank.skipped.len().min(NAMED);
    let more = (more > 0).then(|| msg!("bank-notes-more", file = &file, count = more));
    // Its first answer would show whether the guess is right, but the players may be looking.
    let guess = bank.is_guess.then(|| msg!("bank-guessed", file = &file));
    credit(&bank.credit).into_iter().chain(guess).chain(named).chain(more).collect()
}

impl Source {
    pub fn builtin() -> Source {
        Source {
            name: builtin::NAME.to_owned(),
            identity: builtin::NAME.to_owned(),
            outline: Outline::builtin(),
            notices: Vec::new(),
            questions: Questions::Builtin,
        }
    }

    /// Only the built-in bank has levels. Each is a bank of its own to a board.
    pub(crate) fn set_level(&mut self, level: Level) {
        if self.is_builtin() && level != Level::Adult {
            self.identity = format!("{} {}", builtin::NAME, level.code());
        }
    }

    pub(crate) fn is_builtin(&self) -> bool {
        matches!(self.questions, Questions::Builtin)
    }

    pub fn stored(bank: StoredBank) -> Result<Source, Message> {
        if bank.size == 0 {
            return Err(msg!("bank-unplayable", file = bank.name, problem = msg!("bank-is-empty")));
        }
        Ok(Source::of_stored(bank))
    }

    /// Of its questions in these categories: how many a ladder can ask, and how many others a straight round can.
    pub(crate) async fn ladder_share(
        &self,
        store: &Store,
        wanted: Wanted,
        categories: &Categories,
    ) -> Result<(usize, usize), Error> {
        let Outline { ordering, polls, off_ladder, .. } = self.outline;
        let of_whole =
            |size: usize| (size.saturating_sub(ordering + polls + off_ladder), off_ladder);
        // Where a ladder can ask whatever has a category, the choice of categories decides nothing.
        let goes_by_whole = categories.is_all() || polls + off_ladder == 0;
        let (for_ladder, others) = match &self.questions {
            Questions::Builtin => return Ok((builtin_choices(wanted, categories).count(), 0)),
            Questions::Loaded(questions) if goes_by_whole => return Ok(of_whole(questions.len())),
            Questions::Stored { size, .. } if goes_by_whole => return Ok(of_whole(*size as usize)),
            Questions::Loaded(questions) => {
                let all = questions.iter().zip(fit_for_ladder(questions));
                let chosen = all.filter(|(it, _)| categories.admit(it.category.as_deref()));
                let (fit, others): (Vec<_>, Vec<_>) = chosen.partition(|(_, fits)| *fits);
                (fit.len(), others.into_iter().map(|(question, _)| question.kind()).collect())
            }
            Questions::Stored { id, .. } => {
                store.ladder_share(id, categories, ENOUGH as u32).await?
            }
        };
        let counts =
            |kind: &&QuestionKind| !matches!(kind, QuestionKind::Order | QuestionKind::Poll);
        Ok((for_ladder, others.iter().filter(counts).count()))
    }

    fn of_stored(bank: StoredBank) -> Source {
        Source {
            outline: Outline::of_stored(&bank),
            notices: credit(&bank.credit).into_iter().collect(),
            name: bank.name,
            identity: bank.identity,
            questions: Questions::Stored { id: bank.id, size: bank.size as u32 },
        }
    }

    /// One of a room's banks, by its id or the built-in one's name.
    pub(crate) async fn of_room(store: &Store, id: &str) -> Result<Source, Error> {
        if id == builtin::NAME {
            return Ok(Source::builtin());
        }
        Ok(Source::of_stored(store.bank(id).await?.ok_or(msg!("room-bank-gone"))?))
    }

    /// The name may be a path, so it must never come from the network.
    pub(crate) async fn open(
        store: &Store,
        name: &Path,
        options: Options<'_>,
    ) -> Result<Source, Error> {
        Ok(match find(store, name, options).await? {
            Found::Builtin => Source::builtin(),
            Found::Stored(bank) => Source::stored(bank)?,
            Found::File(bank) if bank.questions.is_empty() => {
                return Err(unplayable(name, &bank).into());
            }
            Found::File(bank) => Source {
                name: file_name(name),
                identity: identity(bank.questions.par_iter().map(json)),
                outline: Outline::of(&bank.questions),
                notices: file_notices(name, &bank),
                questions: Questions::Loaded(bank.questions),
            },
        })
    }

    /// The questions that are needed, of those that `takes` lets through. Among others it turns down so
    /// many that are `withheld`.
    pub(crate) async fn draw(
        &self,
        store: &Store,
        need: Need<'_>,
        (wanted, categories): (Wanted, &Categories),
        withheld: usize,
        dice: &mut Dice,
        takes: &mut (impl FnMut(&Question) -> bool + Send),
    ) -> Result<Vec<Question>, Error> {
        let mut found = match (&self.questions, need) {
            (Questions::Loaded(questions), Need::Ladder { .. }) => as_choices(questions),
            (Questions::Loaded(questions), _) => questions.clone(),
            (Questions::Builtin, Need::Many { .. }) => wanted.questions(categories),
            (Questions::Builtin, Need::Ladder { sample, met }) => {
                let (entries, each) = (builtin_choices(wanted, categories), sample.each as usize);
                return Ok(sample_builtin(entries, each, |it| met.get(it.id()), dice, takes));
            }
            (Questions::Builtin, Need::Round { count, .. }) => {
                let asked =
                    wanted.entries(categories).filter(|it| it.kind() != QuestionKind::Order);
                let is_foreign = |it: &Entry| !wanted.preference.region.is_home_to(it.familiar());
                return Ok(sample_builtin(asked, count + SPARE, is_foreign, dice, takes));
            }
            (Questions::Stored { id, .. }, Need::Ladder { sample, .. }) => {
                // Nobody meets a withheld question, so those could fill the sample.
                let sample = Sample { each: sample.each + withheld as u32, ..sample };
                as_choices(&store.sample(id, sample, dice).await?)
            }
            (
                Questions::Stored { id, size },
                Need::Many { in_order } | Need::Round { in_order, .. },
            ) => {
                let mut starts = store.page_starts(id, PAGE).await?;
                if !in_order && *size as usize > ENOUGH {
                    dice.shuffle(&mut starts);
                }
                let mut found = Vec::new();
                for start in starts {
                    found.extend(
                        store.page_from(id, start, PAGE).await?.into_iter().filter(&mut *takes),
                    );
                    if found.len() >= ENOUGH {
                        break;
                    }
                }
                return Ok(found);
            }
        };
        found.retain(takes);
        Ok(found)
    }
}

/// Those that a ladder can ask, as it asks them.
fn as_choices(questions: &[Question]) -> Vec<Question> {
    hotseat_rules::for_ladder(questions).into_iter().flatten().map(Question::from).collect()
}

/// The built-in questions that a ladder can ask.
pub(crate) fn builtin_choices(
    wanted: Wanted,
    categories: &Categories,
) -> impl Iterator<Item = &'static Entry> {
    wanted.entries(categories).filter(|entry| entry.kind() == QuestionKind::Choice)
}
