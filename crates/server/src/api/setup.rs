//! From what a request asks for to a game. Banks, decks and ladders are named by id, never by path.

use std::sync::Arc;

use hotseat_content::bank::builtin::{self, Shows};
use hotseat_content::{Message, deck, msg, typed};
use hotseat_play::bank::Source;
use hotseat_play::board::Timer;
use hotseat_play::practice::{self, Practice};
use hotseat_play::quiz::Prepared;
use hotseat_play::{Choices, Plan, Session, Withheld, daily, dice, find, now, phrases, run};
use hotseat_protocol::Code;
use hotseat_protocol::games::{CardsChoices, NewGame, QuizChoices};
use hotseat_rules::cards::{self, DEFAULT_ROUNDS, DEFAULT_TRIES, Deck, Mode};
use hotseat_rules::{Dice, Game, Kind, number};
use hotseat_store::Member;

use super::{banks, decks, ladders};
use crate::error::{Fail, Reply};
use crate::limits::{MOST_ROUNDS, MOST_TRIES};
use crate::live::Live;
use crate::visit::Visit;

const MOST_BANKS: usize = 10;
const MOST_CATEGORIES: usize = 200;

pub(super) fn kind(new: &NewGame) -> Kind {
    match new {
        NewGame::Quiz(_) => Kind::Quiz,
        NewGame::Cards(choices) if choices.find.is_some() => Kind::Find,
        NewGame::Cards(_) => Kind::Cards,
        NewGame::Number(_) => Kind::Number,
        NewGame::Daily { .. } => Kind::Daily,
        NewGame::Practice => Kind::Practice,
        NewGame::Run { .. } => Kind::Run,
    }
}

/// The game, and what its player should be told first.
pub(super) async fn start(
    visit: &Visit,
    member: &Member,
    new: NewGame,
) -> Reply<(Live, Vec<Message>)> {
    let (mut dice, mut notices) = (dice(None)?, Vec::new());
    let game = match new {
        NewGame::Quiz(choices) => {
            let (store, player) = (visit.store(), &member.player);
            let prepared = quiz(visit, member, choices).await?;
            if prepared.is_straight() {
                let plan = prepared.deal_straight(store, player, &mut dice).await?;
                notices.clone_from(&plan.notices);
                Live::Round(begin(visit, member, plan, dice).await)
            } else {
                let plan = prepared.deal(store, player, visit.words, &mut dice).await?;
                notices.clone_from(&plan.notices);
                Live::Quiz(begin(visit, member, plan, dice).await)
            }
        }
        NewGame::Cards(choices) => {
            let id = choices.deck.as_deref().unwrap_or(deck::BUILTIN_NAMES[0]);
            let (name, deck, builtin) = decks::find(visit, Some(member), id).await?;
            if let Some(calling) = choices.find.map(Into::into) {
                let vocabulary =
                    find::Vocabulary { name: &name, own: (!builtin).then_some(&deck), calling };
                let count = within(choices.rounds, find::USUAL_WORDS, find::MAX_WORDS)?;
                let plan = vocabulary.plan(visit.store(), &member.player, count, &mut dice).await?;
                notices.clone_from(&plan.notices);
                Live::Round(begin(visit, member, plan, dice).await)
            } else {
                let plan = hotseat_play::cards_named(cards(deck, &choices)?, name, builtin);
                Live::Cards(begin(visit, member, plan, dice).await)
            }
        }
        NewGame::Run { level, region } => {
            let withheld = Withheld::of(visit.store(), member.bank_owner(), &[]).await?;
            let (level, region) = (level.map(Into::into), region.map(Into::into));
            let choices = Choices { level, region, withheld, ..Choices::default() };
            let front = (visit.words.0, Shows::Everything);
            let plan = run::plan(visit.store(), &member.player, &choices, front, &mut dice).await?;
            Live::Round(begin(visit, member, plan, dice).await)
        }
        NewGame::Number(choices) => {
            let range = choices.range.as_deref().map(typed::range).transpose()?.unwrap_or_default();
            let plan = hotseat_play::number(number::Setup {
                range,
                coach: choices.coach.unwrap_or(false),
            });
            Live::Number(begin(visit, member, plan, dice).await)
        }
        NewGame::Daily { date } => {
            let day = daily::today();
            if date.is_some_and(|date| daily::day(&date) != Some(day)) {
                return Err(Fail::new(Code::Stale, msg!("api-new-day")));
            }
            Live::Round(begin(visit, member, daily::plan(&member.player, day), day.dice()).await)
        }
        NewGame::Practice => match practice::plan(visit.store(), &member.player, now()).await? {
            Practice::Ready(plan) => Live::Round(begin(visit, member, *plan, dice).await),
            Practice::Resting(next) => return Err(phrases::resting(next).into()),
        },
    };
    Ok((game, notices))
}

async fn begin<G: Game>(visit: &Visit, member: &Member, plan: Plan<G>, dice: Dice) -> Session<G> {
    Session::start(visit.store(), &member.player, plan, dice, true).await
}

pub(super) fn check_choices(banks: usize, categories: usize) -> Result<(), Message> {
    let within = banks <= MOST_BANKS && categories <= MOST_CATEGORIES;
    within.then_some(()).ok_or(msg!(
        "api-too-many-choices",
        banks = MOST_BANKS,
        categories = MOST_CATEGORIES
    ))
}

/// 0 is no clock.
pub(super) fn checked_clock(seconds: Option<u32>) -> Result<Option<u32>, Message> {
    seconds.map(|seconds| Ok(typed::clock(&seconds.to_string())?.unwrap_or(0))).transpose()
}

async fn quiz(visit: &Visit, member: &Member, asked: QuizChoices) -> Reply<Prepared> {
    let [ids, categories, without] =
        [asked.banks, asked.categories, asked.without].map(Option::unwrap_or_default);
    check_choices(ids.len(), categories.len() + without.len())?;
    let mut sources = Vec::new();
    for id in &ids {
        sources.push(match id.as_str() {
            builtin::NAME => Source::builtin(),
            id => Source::stored(banks::playable(visit, Some(member), id).await?)?,
        });
    }
    let rules = match &asked.ladder {
        Some(id) => Some(ladders::find(visit, Some(member), id).await?),
        None => None,
    };
    let timer = checked_clock(asked.timer)?.map(|seconds| Timer::from_setting(Some(seconds)));
    let choices = Choices {
        categories,
        without,
        set: asked.set,
        whole: asked.whole.unwrap_or(false),
        level: asked.level.map(Into::into),
        region: asked.region.map(Into::into),
        timer,
        withheld: Withheld::of(visit.store(), member.bank_owner(), &ids).await?,
        ..Choices::default()
    };
    Ok(choices.prepare_from(visit.store(), sources, rules, Shows::Everything, visit.words).await?)
}

fn within(count: Option<u32>, usual: u32, most: u32) -> Result<u32, Message> {
    typed::within(count.unwrap_or(usual), most)
}

fn cards(deck: Deck, asked: &CardsChoices) -> Result<cards::Setup, Message> {
    Ok(cards::Setup {
        deck: Arc::new(deck),
        mode: asked.mode.map_or(Mode::Play, Mode::from),
        rounds: within(asked.rounds, DEFAULT_ROUNDS, MOST_ROUNDS)?,
        tries: within(asked.tries, DEFAULT_TRIES, MOST_TRIES)?,
        hints: asked.hints.unwrap_or(false),
    })
}
