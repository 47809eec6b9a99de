//! From a room's settings to a game, out of the questions that the room has not seen.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::sync::Arc;

use hotseat_content::bank::builtin;
use hotseat_content::{Message, deck, msg, text};
use hotseat_rules::cards::{self, DEFAULT_ROUNDS, Mode};
use hotseat_rules::quiz::{Candidate, Categories, Preference, deal};
use hotseat_rules::room::{
    Format, GameKind, GameSetup, Lineup, MAX_QUESTIONS, MAX_ROUNDS, RoundSetup, RoundTerms,
    fits_card,
};
use hotseat_rules::{Dice, Draft, Question, QuestionKind, Tier, for_ladder};
use hotseat_store::Store;

use super::Settings;
use crate::bank::{Need, builtin_choices, sample_builtin};
use crate::board::Timer;
use crate::pool::{Drawn, Pool};
use crate::{Error, Withheld, find};

pub(super) const USUAL_QUESTIONS: usize = 10;
const USUAL_SECONDS: u32 = 30;
const WRITING_SECONDS: u32 = 60;
const WORD_SECONDS: u32 = 10;
/// How many times a tie can be played for.
const TIE_BREAKS: usize = 5;
/// A show takes along questions for fifteen contestants or more. The next show takes fresh ones.
const SHOW_POOL: usize = 300;
const FINGERS: usize = 40;
const RESERVE: usize = 40;
/// One is used up only by a contestant who reaches it.
const FINALS: usize = 3;

pub(super) fn changed(question: Question, change: impl FnOnce(&mut Draft)) -> Option<Question> {
    let mut draft = question.into_draft();
    change(&mut draft);
    draft.try_into().ok()
}

/// One game's dealing: what the room has seen or been dealt, and what the host should be told.
pub(super) struct Dealer<'a> {
    pub store: &'a Store,
    /// Questions' identities.
    pub seen: HashSet<String>,
    /// Whether the room had seen any before this game.
    pub is_later_game: bool,
    pub withheld: Withheld,
    /// Whether homework has kept back any that were asked for.
    pub any_withheld: bool,
    pub dice: &'a mut Dice,
    pub notices: Vec<Message>,
    pub tie_breaks: Vec<Question>,
}

impl<'a> Dealer<'a> {
    fn new(store: &'a Store, withheld: Withheld, dice: &'a mut Dice) -> Dealer<'a> {
        Dealer {
            store,
            seen: HashSet::new(),
            is_later_game: false,
            withheld,
            any_withheld: false,
            dice,
            notices: Vec::new(),
            tie_breaks: Vec::new(),
        }
    }

    pub(super) fn nothing_left(&self) -> Error {
        if self.any_withheld {
            msg!("homework-withheld").into()
        } else if self.is_later_game {
            msg!("room-all-seen").into()
        } else {
            msg!("quiz-no-questions", problem = msg!("bank-is-empty")).into()
        }
    }

    /// Up to `count` of these built-in questions, from easy to hard.
    pub(super) fn rising(
        &mut self,
        questions: &[Question],
        count: usize,
        preference: Preference,
    ) -> Vec<Question> {
        let candidates: Vec<_> =
            questions.iter().map(|question| Candidate { question, met: None }).collect();
        deal(&candidates, count, preference, self.dice).questions
    }
}

pub(super) fn seconds(timer: Timer, usual: Option<u32>) -> Option<u32> {
    match timer {
        Timer::ByRules => usual,
        Timer::Off => None,
        Timer::Seconds(seconds) => Some(seconds),
    }
}

/// With the clock that it is asked under.
pub(super) fn timed(question: Question, timer: Timer) -> Option<Question> {
    let usual = if question.kind().is_written() { WRITING_SECONDS } else { USUAL_SECONDS };
    changed(question, |draft| draft.seconds = seconds(timer, draft.seconds.or(Some(usual))))
}

/// A round that is only numbered has no title of its own.
pub(super) fn title(round: Option<&String>) -> Option<String> {
    round.filter(|name| !name.chars().all(char::is_numeric)).cloned()
}

/// A round for each that the questions name, in the order of `names`. Too many names are no rounds.
fn by_round(
    questions: Vec<Question>,
    names: &[Option<String>],
    points: Option<u32>,
) -> Vec<RoundSetup> {
    let places: HashMap<_, _> =
        names.iter().enumerate().rev().map(|(place, name)| (name, place)).collect();
    let mut rounds = BTreeMap::<usize, Vec<Question>>::new();
    for question in &questions {
        let place = places.get(&question.round).copied().unwrap_or(usize::MAX);
        rounds.entry(place).or_default().push(question.clone());
    }
    let round = |title, questions| RoundSetup {
        terms: RoundTerms { title, points, ..RoundTerms::default() },
        lineup: Lineup::Everyone { questions },
    };
    if rounds.len() > MAX_ROUNDS {
        return vec![round(None, questions)];
    }
    rounds
        .into_values()
        .map(|questions| round(title(questions[0].round.as_ref()), questions))
        .collect()
}

impl Settings {
    /// The questions of a plain quiz with these settings, for someone who has no room, and what they should be
    /// told. `left_out` holds questions' identities.
    pub(crate) async fn quiz_questions(
        &self,
        store: &Store,
        owner: Option<&str>,
        left_out: HashSet<String>,
        dice: &mut Dice,
    ) -> Result<(Vec<Question>, Vec<Message>), Error> {
        let withheld = Withheld::of(store, owner, &self.banks).await?;
        let mut dealer = Dealer { seen: left_out, ..Dealer::new(store, withheld, dice) };
        let pool = Pool { withheld: dealer.withheld.clone(), ..self.pool(store).await? };
        let rounds = self.quiz(&pool, None, &mut dealer).await?;
        let questions = rounds.iter().flat_map(|round| round.lineup.for_everyone());
        Ok((questions.cloned().collect(), dealer.notices))
    }

    /// The game, and what the host should be told of it. `host` is `None` for the server's owner, and `seen`
    /// holds questions' identities.
    pub async fn game_setup(
        &self,
        store: &Store,
        host: Option<&str>,
        seen: HashSet<String>,
        dice: &mut Dice,
    ) -> Result<(GameSetup, Vec<Message>), Error> {
        let withheld = Withheld::of(store, host, &self.banks).await?;
        let is_later_game = !seen.is_empty();
        let mut dealer =
            Dealer { seen: seen.clone(), is_later_game, ..Dealer::new(store, withheld, dice) };
        let count = |usual| if self.questions == 0 { usual } else { self.questions };
        let alone = |lineup, points| {
            vec![RoundSetup { terms: RoundTerms { points, ..RoundTerms::default() }, lineup }]
        };
        let (rounds, points) = match self.game {
            GameKind::Cards => match self.find {
                Some(calling) => {
                    (alone(self.words(calling, count(find::USUAL_WORDS), &mut dealer)?, None), None)
                }
                None => (alone(self.cards(count(DEFAULT_ROUNDS), self.timer)?, None), None),
            },
            GameKind::Number => (alone(self.number(count(1), self.timer), None), None),
            GameKind::Quiz => {
                let pool = Pool { withheld: dealer.withheld.clone(), ..self.pool(store).await? };
                let points = self.has_small_points(&pool).then_some(1);
                let rounds = match self.format {
                    Format::Show => {
                        alone(self.show(&pool, self.timer, false, &mut dealer).await?, points)
                    }
                    Format::Everyone if self.night.is_empty() => {
                        self.quiz(&pool, points, &mut dealer).await?
                    }
                    Format::Everyone => self.deal_night(points.is_some(), &mut dealer).await?,
                };
                (rounds, points)
            }
        };
        let lineups = rounds.iter().flat_map(|round| round.lineup.for_everyone());
        let asked = seen.iter().cloned().chain(lineups.map(|it| it.identity())).collect();
        let setup = GameSetup {
            title: self.title(),
            look: self.look.clone(),
            levels: self.levels(&rounds, &seen, &dealer),
            lineup: Lineup::Night(rounds),
            speed: self.speed.unwrap_or(points.is_none()),
            rehearsal: self.rehearsal,
            jokers: self.jokers,
            tie_breaks: self.tie_breaks(&asked, &mut dealer),
        };
        if self.class.is_some() {
            let numbered = (1_usize..).zip(setup.lineup.for_everyone());
            let unfit: Vec<_> =
                numbered.filter(|(_, it)| !fits_card(it)).map(|it| it.0.to_string()).collect();
            let numbers = text::excerpt(&unfit.join(", "));
            dealer.notices.extend(
                (!unfit.is_empty())
                    .then(|| msg!("class-not-for-cards", count = unfit.len(), numbers = numbers)),
            );
        }
        Ok((setup, dealer.notices))
    }

    /// The host's own come first.
    fn tie_breaks(&self, asked: &HashSet<String>, dealer: &mut Dealer<'_>) -> Vec<Question> {
        let nearest =
            Categories { only: [builtin::NEAREST.to_owned()].into(), ..Categories::default() };
        let mut entries: Vec<_> = builtin::Wanted::by_everyone().entries(&nearest).collect();
        entries.retain(|entry| entry.kind() == QuestionKind::Nearest);
        dealer.dice.clone().shuffle(&mut entries);
        let questions = entries.into_iter().filter_map(builtin::Entry::question);
        let unseen =
            questions.filter(|it| !asked.contains(&it.identity()) && !dealer.withheld.has(it));
        let all = dealer.tie_breaks.drain(..).chain(unseen).take(TIE_BREAKS);
        all.filter_map(|question| timed(question, self.timer)).collect()
    }

    pub(super) fn cards(&self, rounds: u32, timer: Timer) -> Result<Lineup, Error> {
        let (name, own) = &self.deck;
        let deck = own.clone().or_else(|| deck::builtin(name, self.lang).map(Arc::new));
        let deck = deck.ok_or_else(|| hotseat_store::Error::damaged("unknown deck"))?;
        let setup =
            cards::Setup { deck, mode: Mode::Play, rounds, tries: self.tries, hints: self.hints };
        Ok(Lineup::Cards {
            setup,
            builtin: own.is_none().then(|| name.clone()),
            seconds: seconds(timer, None),
        })
    }

    /// The words that the room has not seen come first.
    fn words(
        &self,
        calling: hotseat_rules::Calling,
        count: u32,
        dealer: &mut Dealer<'_>,
    ) -> Result<Lineup, Error> {
        let vocabulary =
            find::Vocabulary { name: &self.deck.0, own: self.deck.1.as_deref(), calling };
        let cards = if self.class.is_some() { find::FEW_CARDS } else { hotseat_rules::MAX_OPTIONS };
        let seen: HashSet<&str> = dealer.seen.iter().filter_map(|it| it.lines().next()).collect();
        let (words, notice) = vocabulary.deal(count, cards, |id| seen.contains(id), dealer.dice)?;
        dealer.notices.extend(notice);
        let seconds = seconds(self.timer, Some(WORD_SECONDS));
        let timed = words.into_iter().filter_map(|it| changed(it, |draft| draft.seconds = seconds));
        Ok(Lineup::Everyone { questions: timed.collect() })
    }

    pub(super) fn number(&self, rounds: u32, timer: Timer) -> Lineup {
        Lineup::Number { range: self.range.clone(), rounds, seconds: seconds(timer, None) }
    }

    fn has_builtin(&self) -> bool {
        self.banks.iter().any(|id| id == builtin::NAME)
    }

    async fn quiz(
        &self,
        pool: &Pool,
        points: Option<u32>,
        dealer: &mut Dealer<'_>,
    ) -> Result<Vec<RoundSetup>, Error> {
        let most_fillers = USUAL_QUESTIONS.max(self.questions as usize);
        let need = Need::Round { in_order: !self.shuffle, count: most_fillers };
        let Drawn { own: mut questions, builtin: fillers, .. } =
            self.draw(pool, false, need, dealer).await?;
        let names: Vec<Option<String>> =
            questions.iter().map(|question| question.round.clone()).collect();
        let usual_fillers = if self.has_builtin() { USUAL_QUESTIONS } else { 0 };
        let count = match self.questions as usize {
            0 => (questions.len() + usual_fillers).min(MAX_QUESTIONS),
            count => count,
        };
        // The host's own come first, but leave the built-in ones a share of a game that has both.
        let share = if self.questions == 0 { usual_fillers } else { usual_fillers.min(count / 2) };
        let own_places = count - share.min(fillers.len());
        if self.questions == 0 && questions.len() > own_places {
            dealer.notices.push(msg!("room-first-questions", count = own_places));
        }
        if self.shuffle {
            dealer.dice.shuffle(&mut questions);
        }
        let spare = questions.split_off(own_places.min(questions.len()));
        dealer.tie_breaks.extend(spare.into_iter().filter(|it| it.kind() == QuestionKind::Nearest));
        let is_mixed = !questions.is_empty() && !fillers.is_empty();
        questions.extend(dealer.rising(&fillers, count - questions.len(), pool.wanted.preference));
        if self.shuffle && is_mixed {
            dealer.dice.shuffle(&mut questions);
        }
        match questions.len() {
            0 => return Err(dealer.nothing_left()),
            left if left < count => dealer.notices.push(msg!("room-fewer-questions", count = left)),
            _ => {}
        }
        let questions = questions.into_iter().filter_map(|question| timed(question, self.timer));
        Ok(by_round(questions.collect(), &names, points))
    }

    pub(super) async fn show(
        &self,
        pool: &Pool,
        timer: Timer,
        finale: bool,
        dealer: &mut Dealer<'_>,
    ) -> Result<Lineup, Error> {
        let by_sets = !pool.sets().is_empty() || self.set.is_some();
        let Drawn { own, builtin, .. } =
            self.draw(pool, true, Need::Many { in_order: by_sets }, dealer).await?;
        let finals =
            pool.finals(dealer.dice).into_iter().filter_map(|it| it.question()?.as_choice());
        let finals =
            finals.filter(|it| !dealer.seen.contains(&it.identity())).take(FINALS).collect();
        let own_ladder = match self.is_ladder_chosen {
            true => None,
            false => pool.own_ladder(self.set.as_deref(), &self.ladder.1),
        };
        let own_ladder =
            own_ladder.and_then(|own| own.map_err(|problem| dealer.notices.push(problem)).ok());
        let is_order = |question: &&Question| question.kind() == QuestionKind::Order;
        let as_asked = for_ladder(&own).into_iter().flatten().map(Question::from);
        let mut all: Vec<Question> = as_asked.chain(own.iter().filter(is_order).cloned()).collect();
        let left_out = own.len() - all.len();
        let Dealer { seen, withheld, dice, notices, .. } = dealer;
        notices.extend((left_out > 0).then(|| msg!("bank-off-ladder", count = left_out)));
        if !by_sets {
            all = all.into_iter().filter_map(|q| changed(q, |draft| draft.set = None)).collect();
        }
        let (choices, mut fingers): (Vec<_>, Vec<_>) =
            all.into_iter().partition(Question::is_choice);
        let (fillers, mut builtin_fingers): (Vec<_>, Vec<_>) =
            builtin.into_iter().partition(Question::is_choice);
        let (mut pool, loose): (Vec<_>, Vec<_>) =
            choices.into_iter().partition(|q| q.set.is_some());
        let has_sets = !pool.is_empty();
        pool.extend(self.spread(loose, SHOW_POOL, dice));
        let fillers = self.spread(fillers, SHOW_POOL, dice);
        let filler_ids = match pool.is_empty() {
            true => BTreeSet::new(),
            false => fillers.iter().map(|question| question.id.clone()).collect(),
        };
        pool.extend(fillers);
        let rules = timer.over(own_ladder.as_ref().unwrap_or(&self.ladder.1));
        match pool.len() {
            0 if left_out > 0 => return Err(msg!("room-show-needs-options").into()),
            0 => return Err(dealer.nothing_left()),
            count if count < rules.rungs.len() && !has_sets => {
                notices.push(msg!("room-short-ladder", count = count));
            }
            _ => notices.extend(short_sets(&pool, rules.rungs.len())),
        }
        if self.shuffle {
            dice.shuffle(&mut fingers);
        }
        dice.shuffle(&mut builtin_fingers);
        pool.extend(fingers.into_iter().chain(builtin_fingers).take(FINGERS));
        let all = Categories::default();
        let is_free = |it: &Question| !seen.contains(&it.identity()) && !withheld.has(it);
        let unseen =
            sample_builtin(builtin_choices(self.wanted(), &all), RESERVE, |_| (), dice, is_free);
        let reserve =
            self.spread(unseen, RESERVE, dice).iter().filter_map(Question::as_choice).collect();
        let (set, finger_seconds) = (self.set.clone(), seconds(timer, Some(USUAL_SECONDS)));
        Ok(Lineup::Show {
            rules,
            pool,
            fillers: filler_ids,
            reserve,
            set,
            finger_seconds,
            finals,
            preference: self.wanted().preference,
            finale,
        })
    }

    /// About `most` of the questions, in their order, evenly from the tiers that there are.
    fn spread(&self, questions: Vec<Question>, most: usize, dice: &mut Dice) -> Vec<Question> {
        if questions.len() <= most {
            return questions;
        }
        let of_tier =
            |tier| (0..questions.len()).filter(|&i| questions[i].dealt_tier() == tier).collect();
        let mut piles: Vec<Vec<usize>> = Tier::ALL.into_iter().map(of_tier).collect();
        piles.retain(|pile| !pile.is_empty());
        let (each, mut kept) = (most / piles.len(), HashSet::new());
        for mut pile in piles {
            dice.shuffle(&mut pile);
            pile.sort_by_key(|&i| self.wanted().preference.is_foreign(&questions[i]));
            kept.extend(pile.into_iter().take(each));
        }
        let numbered = questions.into_iter().enumerate();
        numbered.filter_map(|(index, question)| kept.contains(&index).then_some(question)).collect()
    }

    /// The questions that suit the game and have not been seen. They then count as seen.
    async fn draw(
        &self,
        pool: &Pool,
        is_show: bool,
        need: Need<'_>,
        dealer: &mut Dealer<'_>,
    ) -> Result<Drawn, Error> {
        let Dealer { store, seen, dice, .. } = dealer;
        let takes = |question: &Question| {
            let is_finger = is_show && question.kind() == QuestionKind::Order;
            let is_in_set = is_show || self.set.is_none() || question.set == self.set;
            (pool.admits(question) || is_finger) && is_in_set && seen.insert(question.identity())
        };
        let drawn = pool.draw(store, need, dice, takes).await?;
        dealer.any_withheld |= drawn.any_withheld;
        Ok(drawn)
    }
}

fn short_sets(pool: &[Question], rungs: usize) -> Vec<Message> {
    const NAMED: usize = 3;
    let mut sizes = BTreeMap::new();
    for set in pool.iter().flat_map(|question| &question.set) {
        *sizes.entry(set).or_insert(0) += 1;
    }
    let short = sizes.into_iter().filter(|&(_, count)| count < rungs).take(NAMED);
    short
        .map(|(name, count)| msg!("room-short-set", name = name, count = count, rungs = rungs))
        .collect()
}
