//! Dealing a night whose rounds the host has listed, on one scale of points.

use hotseat_content::bank::builtin;
use hotseat_content::text::{one_line, tidy_lines};
use hotseat_content::{Message, msg};
use hotseat_protocol::room::{NightItem, RoomChoices, RoundChoices};
use hotseat_rules::room::{
    Lineup, MAX_HELD, MAX_QUESTIONS, MAX_ROUNDS, Pace, RoundSetup, RoundTerms, Slide,
};
use hotseat_rules::{MAX_POINTS, Media, Question, QuestionKind};
use hotseat_store::Keepable;
use serde::{Deserialize, Serialize};

use super::Settings;
use super::dealing::{Dealer, USUAL_QUESTIONS, changed, seconds, timed, title};
use crate::Error;
use crate::bank::{Need, Source};
use crate::board::Timer;
use crate::pool::{Drawn, Pool};

/// In characters.
const LONGEST_TITLE: usize = 200;
const LONGEST_SLIDE: usize = 1_000;
pub const LONGEST_INTERVAL: u32 = 120;
const USUAL_CARDS: u32 = 3;
/// A round whose questions are worth less than this is played for ones, and not for thousands.
pub const SMALL_POINTS: u32 = 100;

/// What a host keeps from one quiz night for the next.
#[derive(Serialize, Deserialize)]
pub struct SavedNight(pub RoomChoices);

impl Keepable for SavedNight {
    const KIND: &'static str = "night";
}

/// A whole evening of built-in questions, for a point each.
pub fn pub_night() -> Vec<NightItem> {
    let round = |category: Option<&str>, count| {
        let category = category.map(str::to_owned);
        let (count, points) = (Some(count), Some(1));
        NightItem::Questions(RoundChoices { category, count, points, ..RoundChoices::default() })
    };
    vec![
        round(None, 10),
        round(Some("pictures"), 10),
        round(Some(builtin::TRUE_OR_FALSE), 10),
        NightItem::Interval { minutes: 10 },
        round(Some("tunes"), 5),
        round(Some(builtin::WRITTEN), 10),
        round(Some(builtin::NEAREST), 5),
    ]
}

/// The list with its texts tidied, or what is wrong with it, and where.
pub fn checked_night(night: &[NightItem]) -> Result<Vec<NightItem>, Message> {
    if night.len() > MAX_ROUNDS {
        return Err(msg!("night-too-long", limit = MAX_ROUNDS));
    }
    let checked = |(item, number): (&NightItem, usize)| {
        checked_item(item.clone()).map_err(|why| at(number, why))
    };
    night.iter().zip(1..).map(checked).collect()
}

fn at(number: usize, problem: Message) -> Message {
    msg!("night-at-item", number = number, problem = problem)
}

fn checked_item(mut item: NightItem) -> Result<NightItem, Message> {
    let within = |text: &str, limit: usize| match text.chars().count() <= limit {
        true => Ok(()),
        false => Err(msg!("night-text-too-long", limit = limit)),
    };
    let count = |count: u32, most: usize| match (1..=most).contains(&(count as usize)) {
        true => Ok(()),
        false => Err(msg!("count-wanted", typed = count, most = most)),
    };
    match &mut item {
        NightItem::Slide { text, media } => {
            *text = tidy_lines(text);
            within(text, LONGEST_SLIDE)?;
            for media in media.iter() {
                within(&media.id, LONGEST_TITLE)?;
                within(media.description.as_deref().unwrap_or_default(), LONGEST_SLIDE)?;
            }
            if text.is_empty() && media.is_none() {
                return Err(msg!("night-slide-empty"));
            }
        }
        NightItem::Interval { minutes } => count(*minutes, LONGEST_INTERVAL as usize)?,
        NightItem::Questions(round)
        | NightItem::Cards(round)
        | NightItem::Number(round)
        | NightItem::Finale(round) => {
            round.title = round.title.as_deref().map(one_line).filter(|title| !title.is_empty());
            for text in
                [&round.title, &round.bank, &round.round, &round.category].into_iter().flatten()
            {
                within(text, LONGEST_TITLE)?;
            }
            round.count.map(|it| count(it, MAX_QUESTIONS)).transpose()?;
            round.points.map(|it| count(it, MAX_POINTS as usize)).transpose()?;
            round.timer.as_deref().map(Timer::typed).transpose()?;
        }
    }
    Ok(item)
}

impl Settings {
    /// Whether the game is played for a point or two a question, as a file with points is.
    pub(super) fn has_small_points(&self, pool: &Pool) -> bool {
        let mut rounds = self.night.iter().filter_map(NightItem::round);
        pool.sources.iter().any(|source| source.outline.has_points)
            || rounds.any(|round| round.points.is_some_and(|points| points < SMALL_POINTS))
    }

    pub(super) async fn deal_night(
        &self,
        is_small: bool,
        dealer: &mut Dealer<'_>,
    ) -> Result<Vec<RoundSetup>, Error> {
        let mut rounds = Vec::new();
        // A finale takes all that is left of its bank, so it is dealt last.
        let mut items: Vec<(usize, &NightItem)> = (1..).zip(&self.night).collect();
        items.sort_by_key(|(_, item)| matches!(item, NightItem::Finale(_)));
        for (number, item) in items {
            let dealt = match self.deal_item(item, is_small, dealer).await {
                Err(Error::Refused(problem)) => return Err(at(number, problem).into()),
                dealt => dealt?,
            };
            match dealt {
                Some(round) if !round.has_fitting_terms() => {
                    return Err(at(number, msg!("night-terms-unfit", limit = MAX_HELD)).into());
                }
                Some(round) => rounds.push((number, round)),
                None if item.round().is_some_and(|round| round.for_tie == Some(true)) => {}
                None => dealer.notices.push(at(number, msg!("night-round-left-out"))),
            }
        }
        rounds.sort_by_key(|(number, _)| *number);
        let rounds: Vec<RoundSetup> = rounds.into_iter().map(|(_, round)| round).collect();
        let size = |round: &RoundSetup| match &round.lineup {
            Lineup::Everyone { questions } | Lineup::Buzzer { questions, .. } => questions.len(),
            Lineup::Cards { setup, .. } => setup.rounds as usize,
            Lineup::Number { rounds, .. } => *rounds as usize,
            Lineup::Show { rules, .. } => rules.rungs.len(),
            Lineup::Slide(_) | Lineup::Interval { .. } | Lineup::Night(_) => 0,
        };
        match rounds.iter().map(size).sum() {
            0 => Err(dealer.nothing_left()),
            1..=MAX_QUESTIONS => Ok(rounds),
            _ => Err(msg!("room-game-too-long", limit = MAX_QUESTIONS).into()),
        }
    }

    /// `None` for a round that has no question to ask.
    async fn deal_item(
        &self,
        item: &NightItem,
        is_small: bool,
        dealer: &mut Dealer<'_>,
    ) -> Result<Option<RoundSetup>, Error> {
        let usual = RoundChoices::default();
        let chosen = item.round().unwrap_or(&usual);
        let timer = chosen.timer.as_deref().map_or(Ok(self.timer), Timer::typed)?;
        // On the small scale, a race and a buzzer question need room for a lesser share.
        let (lineup, small) = match item {
            NightItem::Questions(_) => match self.deal_questions(chosen, timer, dealer).await? {
                Some(lineup) => (lineup, if chosen.buzzing.is_some() { 2 } else { 1 }),
                None => return Ok(None),
            },
            NightItem::Cards(_) => (self.cards(chosen.count.unwrap_or(USUAL_CARDS), timer)?, 3),
            NightItem::Number(_) => (self.number(chosen.count.unwrap_or(1), timer), 3),
            NightItem::Finale(_) => {
                let pool = round_pool(chosen, self.wanted(), dealer).await?;
                (self.show(&pool, timer, true, dealer).await?, 1)
            }
            NightItem::Slide { text, media } => {
                let media = media.clone().map(Media::from);
                (Lineup::Slide(Slide { text: text.clone(), media }), 1)
            }
            NightItem::Interval { minutes } => (Lineup::Interval { seconds: 60 * minutes }, 1),
        };
        let is_race = matches!(lineup, Lineup::Cards { .. } | Lineup::Number { .. });
        let usual_points = if is_small { Some(small) } else { is_race.then_some(1_000) };
        let terms = RoundTerms {
            title: chosen.title.clone().or(title(chosen.round.as_ref())).or(chosen
                .category
                .as_ref()
                .map(|it| hotseat_content::Words(self.lang).category(it))),
            points: chosen.points.or(usual_points),
            twist: chosen.twist.map(Into::into),
            pace: chosen.pace.map_or(Pace::Each, Into::into),
            tie_break: false,
        };
        Ok(Some(RoundSetup { terms, lineup }))
    }

    async fn deal_questions(
        &self,
        chosen: &RoundChoices,
        timer: Timer,
        dealer: &mut Dealer<'_>,
    ) -> Result<Option<Lineup>, Error> {
        let pool = round_pool(chosen, self.wanted(), dealer).await?;
        let (is_for_tie, has_buzzers) = (chosen.for_tie == Some(true), chosen.buzzing.is_some());
        let is_by_round = chosen.round.is_some() || chosen.category.is_none();
        let takes = |question: &Question| {
            let suits = match question.kind() {
                QuestionKind::Nearest => true,
                QuestionKind::Poll => !is_for_tie && !has_buzzers,
                _ => !is_for_tie,
            };
            let is_in_round = !is_by_round || question.round == chosen.round;
            suits
                && is_in_round
                && pool.admits(question)
                && !dealer.seen.contains(&question.identity())
        };
        let count = chosen.count.map(|count| count as usize);
        let need = Need::Round { in_order: !self.shuffle, count: count.unwrap_or(USUAL_QUESTIONS) };
        let Drawn { own: mut questions, builtin, any_withheld } =
            pool.draw(dealer.store, need, dealer.dice, takes).await?;
        dealer.any_withheld |= any_withheld;
        if self.shuffle {
            dealer.dice.shuffle(&mut questions);
        }
        questions.truncate(count.unwrap_or(MAX_QUESTIONS));
        questions.extend(dealer.rising(
            &builtin,
            count.unwrap_or(USUAL_QUESTIONS),
            pool.wanted.preference,
        ));
        questions.retain(|question| dealer.seen.insert(question.identity()));
        if is_for_tie {
            dealer.tie_breaks.append(&mut questions);
        }
        let prepared = |question: Question| {
            let question = match chosen.points {
                Some(_) => changed(question, |draft| draft.points = None)?,
                None => question,
            };
            // The host sets the pace of a buzzer round, unless it is given a clock.
            let buzzer_timer =
                Timer::fixed(if chosen.timer.is_some() { seconds(timer, None) } else { None });
            timed(question, if has_buzzers { buzzer_timer } else { timer })
        };
        let questions: Vec<Question> = questions.into_iter().filter_map(prepared).collect();
        Ok((!questions.is_empty()).then(|| match chosen.buzzing {
            Some(buzzing) => Lineup::Buzzer { questions, buzzing: buzzing.into() },
            None => Lineup::Everyone { questions },
        }))
    }
}

async fn round_pool(
    chosen: &RoundChoices,
    wanted: builtin::Wanted,
    dealer: &Dealer<'_>,
) -> Result<Pool, Error> {
    let source =
        Source::of_room(dealer.store, chosen.bank.as_deref().unwrap_or(builtin::NAME)).await?;
    let mut pool = Pool { withheld: dealer.withheld.clone(), ..Pool::new(vec![source], wanted) };
    pool.categories.only.extend(chosen.category.clone());
    Ok(pool)
}
