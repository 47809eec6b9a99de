//! Questions that each pupil answers at their own pace, until a date. Nobody is put out, and each meets the
//! options in an order of their own.
//!
//! A pupil's [`Work`] is apart from everyone else's. Each answer is kept with its verdict, so it is a fact, which
//! only the teacher's ruling changes.

use serde::{Deserialize, Serialize};

use crate::question::Verdict;
use crate::refusal::Objection;
use crate::{
    Dice, Lang, Millis, Posed, Question, QuestionKind, Refusal, Response, Reveal, Shown, Written,
};

pub const MAX_TRIES: u32 = 10;

/// When a pupil sees the answers, their explanations, and their mark. The best try counts, so no answer is shown
/// while another try may follow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Showing {
    #[default]
    AtClose,
    AtHandIn,
    /// In the last try, each as soon as it is answered, which is then final.
    AtOnce,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub closes: Millis,
    /// The best counts.
    pub tries: u32,
    /// For a whole try.
    pub minutes: Option<u32>,
    pub showing: Showing,
}

/// This and [`Work`] are stored, so fields may be added but not renamed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Homework {
    pub terms: Terms,
    /// The teacher's.
    pub lang: Lang,
    questions: Vec<Posed>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Work {
    tries: Vec<Try>,
    /// What the teacher has entered from paper. It counts in place of any try.
    paper: Option<Vec<Option<Given>>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Try {
    began: Millis,
    is_handed_in: bool,
    /// For each question, the index of the option at each place.
    orders: Vec<Vec<usize>>,
    answers: Vec<Option<Given>>,
}

/// Its options are those of the teacher's copy.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Given {
    response: Response,
    right: bool,
}

/// Each names its try, from 1, so that one from a page that has fallen behind is refused.
#[derive(Clone, Debug)]
pub enum Move {
    Begin,
    /// A question by its index, and options by their places as shown.
    Answer(usize, Response),
    HandIn,
}

/// What a pupil may see.
#[derive(Debug, PartialEq)]
pub struct View {
    /// How many tries they have begun.
    pub tries: u32,
    pub may_begin: bool,
    pub under_way: Option<Page>,
    /// The mark that counts, once a try is over and may be shown.
    pub mark: Option<i64>,
    /// The latest answers, once no further try can begin either.
    pub review: Vec<Reveal>,
}

#[derive(Debug, PartialEq)]
pub struct Page {
    pub index: usize,
    pub question: Shown,
    pub given: Option<Response>,
    pub reveal: Option<Reveal>,
    pub answered: Vec<bool>,
    pub time_left: Option<Millis>,
}

/// How far a pupil has got, for the teacher.
#[derive(Debug, PartialEq, Eq)]
pub struct Progress {
    pub tries: u32,
    /// In the latest try.
    pub answered: usize,
    pub is_done: bool,
    pub is_on_paper: bool,
    /// `None` until they have answered something.
    pub mark: Option<i64>,
}

impl Work {
    fn latest(&self) -> Option<&Vec<Option<Given>>> {
        self.paper.as_ref().or(self.tries.last().map(|it| &it.answers))
    }
}

impl Homework {
    /// The teacher's copy keeps the bank's letters, so that answers from its paper can be entered. Where the right
    /// option mostly comes first, there is no such paper.
    pub fn new(questions: Vec<Question>, terms: Terms, lang: Lang, dice: &mut Dice) -> Homework {
        let keys =
            questions.iter().filter(|it| it.option_count() > 2).filter_map(|it| it.key.choice());
        let (first, later): (Vec<usize>, Vec<usize>) = keys.partition(|&key| key == 0);
        let pose = if first.len() <= 2 * later.len() { Posed::as_listed } else { Posed::new };
        Homework {
            terms,
            lang,
            questions: questions.into_iter().map(|it| pose(it, dice)).collect(),
        }
    }

    pub fn questions(&self) -> &[Posed] {
        &self.questions
    }

    pub fn out_of(&self) -> i64 {
        self.questions.iter().map(worth).sum()
    }

    pub fn is_closed(&self, now: Millis) -> bool {
        now >= self.terms.closes
    }

    /// Whether each answer of the pupil's latest try is shown as soon as it is given.
    pub fn shows_at_once(&self, work: &Work) -> bool {
        self.terms.showing == Showing::AtOnce && !self.has_tries_left(work)
    }

    /// Makes the move, or refuses it and changes nothing.
    pub fn play(
        &self,
        work: &mut Work,
        number: u32,
        mv: Move,
        dice: &mut Dice,
        now: Millis,
    ) -> Result<(), Refusal> {
        let is_begin = matches!(mv, Move::Begin);
        if number as usize != work.tries.len() + usize::from(is_begin) {
            return Err(Refusal::Stale);
        }
        let may_begin = self.may_begin(work, now);
        let shows_at_once = self.shows_at_once(work);
        let open = if self.open_try(work, now).is_some() { work.tries.last_mut() } else { None };
        match (mv, open) {
            (Move::Begin, _) if may_begin => {
                let orders = self.questions.iter().map(|posed| posed.another_order(dice)).collect();
                let answers = vec![None; self.questions.len()];
                work.tries.push(Try { began: now, is_handed_in: false, orders, answers });
            }
            (Move::Answer(index, response), Some(open)) => {
                let posed = self.questions.get(index).ok_or(Objection::NoSuchQuestion)?;
                if shows_at_once && open.answers[index].is_some() {
                    return Err(Refusal::Stale);
                }
                posed.check(&response)?;
                let response = renumbered(&response, |place| open.orders[index][place]);
                open.answers[index] = Some(marked(posed, response));
            }
            (Move::HandIn, Some(open)) => open.is_handed_in = true,
            (Move::Answer(..), None) => return Err(Objection::TimeUp.into()),
            (Move::Begin | Move::HandIn, _) => return Err(Refusal::Stale),
        }
        Ok(())
    }

    /// A response or none for each question, by the letters of the teacher's copy. A refusal names its question.
    pub fn enter(
        &self,
        work: &mut Work,
        responses: Vec<Option<Response>>,
    ) -> Result<(), (usize, Refusal)> {
        let mut paper = vec![None; self.questions.len()];
        for (index, (posed, response)) in self.questions.iter().zip(responses).enumerate() {
            let Some(response) = response else { continue };
            posed.check(&response).map_err(|refusal| (index, refusal))?;
            paper[index] = Some(marked(posed, response));
        }
        work.paper = Some(paper);
        Ok(())
    }

    /// Accepts or rejects a written answer, from whomever it has come or will come.
    pub fn rule(&mut self, index: usize, text: &str, accept: bool) -> Result<(), Refusal> {
        self.questions.get_mut(index).ok_or(Objection::NoSuchQuestion)?.rule_on(text, accept)
    }

    /// With no `index`, at the first question that has no answer.
    pub fn view(&self, work: &Work, index: Option<usize>, lang: Lang, now: Millis) -> View {
        let open = self.open_try(work, now);
        let mut view = View {
            tries: work.tries.len() as u32,
            may_begin: self.may_begin(work, now),
            under_way: open.map(|open| self.page(work, open, index, lang, now)),
            mark: None,
            review: Vec::new(),
        };
        let is_shown = self.is_closed(now) || self.terms.showing != Showing::AtClose;
        if is_shown
            && open.is_none()
            && let Some(latest) = work.latest()
        {
            view.mark = Some(self.mark(work).unwrap_or(0));
            if !view.may_begin {
                let answers = self.questions.iter().zip(latest);
                view.review =
                    answers.map(|(posed, given)| reveal(posed, given.as_ref(), lang)).collect();
            }
        }
        view
    }

    fn page(&self, work: &Work, open: &Try, index: Option<usize>, lang: Lang, now: Millis) -> Page {
        let answered: Vec<bool> = open.answers.iter().map(Option::is_some).collect();
        let last = answered.len() - 1;
        let index = index.or(answered.iter().position(|it| !it)).map_or(last, |it| it.min(last));
        let (posed, order, given) =
            (&self.questions[index], &open.orders[index], open.answers[index].as_ref());
        let mut question = posed.shown(lang);
        question.options = order.iter().map(|&option| question.options[option].clone()).collect();
        question.call.iter_mut().for_each(|call| call.arrange(order));
        let as_shown = |response: &Response| {
            renumbered(response, |option| {
                order.iter().take_while(|&&other| other != option).count()
            })
        };
        let revealed = if self.shows_at_once(work) { given } else { None };
        let reveal = revealed.map(|given| Reveal {
            question: question.clone(),
            answer: as_shown(&posed.right(lang)),
            given: Some(as_shown(&given.response)),
            ..reveal(posed, Some(given), lang)
        });
        let time_left = self.terms.minutes.map(|_| self.end_of(open) - now);
        Page {
            index,
            question,
            given: given.map(|it| as_shown(&it.response)),
            reveal,
            answered,
            time_left,
        }
    }

    pub fn progress(&self, work: &Work, now: Millis) -> Progress {
        let latest = work.latest();
        Progress {
            tries: work.tries.len() as u32,
            answered: latest.map_or(0, |answers| answers.iter().flatten().count()),
            is_done: latest.is_some() && self.open_try(work, now).is_none(),
            is_on_paper: work.paper.is_some(),
            mark: self.mark(work),
        }
    }

    /// For each question, the response that counts and whether it is right. Empty if they have given none.
    pub fn answers<'a>(&self, work: &'a Work) -> Vec<Option<(&'a Response, bool)>> {
        let answers = self.questions.iter().zip(self.counted(work).into_iter().flatten());
        answers
            .map(|(posed, given)| given.as_ref().map(|it| (&it.response, is_right(posed, it))))
            .collect()
    }

    /// What was written for one question in any try, with the index of each work that has it. A guess at the
    /// nearest number needs no marking.
    pub fn written<'a>(&self, index: usize, works: &[&'a Work]) -> Vec<Written<'a>> {
        let posed = &self.questions[index];
        if !matches!(posed.question().kind(), QuestionKind::Typed | QuestionKind::Number) {
            return Vec::new();
        }
        let given = works.iter().enumerate().flat_map(|(writer, work)| {
            let all = work.tries.iter().map(|it| &it.answers).chain(&work.paper);
            all.flat_map(move |answers| &answers[index])
                .map(move |it| (writer, &it.response, it.right))
        });
        let mut groups = posed.written(given);
        groups.iter_mut().for_each(|group| group.writers.dedup());
        groups
    }

    fn mark(&self, work: &Work) -> Option<i64> {
        self.counted(work).map(|answers| self.sum(answers))
    }

    fn counted<'a>(&self, work: &'a Work) -> Option<&'a Vec<Option<Given>>> {
        let tries =
            work.tries.iter().map(|it| &it.answers).filter(|it| it.iter().any(Option::is_some));
        work.paper.as_ref().or_else(|| tries.max_by_key(|answers| self.sum(answers)))
    }

    fn sum(&self, answers: &[Option<Given>]) -> i64 {
        let earned = |(posed, given): (&Posed, &Option<Given>)| {
            given.as_ref().is_some_and(|it| is_right(posed, it)).then(|| worth(posed))
        };
        self.questions.iter().zip(answers).filter_map(earned).sum()
    }

    fn end_of(&self, of: &Try) -> Millis {
        let own = self.terms.minutes.map(|minutes| of.began + Millis::from(minutes) * 60_000);
        own.unwrap_or(Millis::MAX).min(self.terms.closes)
    }

    fn is_open(&self, of: &Try, now: Millis) -> bool {
        !of.is_handed_in && now < self.end_of(of)
    }

    fn open_try<'a>(&self, work: &'a Work, now: Millis) -> Option<&'a Try> {
        work.tries.last().filter(|last| work.paper.is_none() && self.is_open(last, now))
    }

    fn has_tries_left(&self, work: &Work) -> bool {
        work.paper.is_none() && work.tries.len() < self.terms.tries as usize
    }

    fn may_begin(&self, work: &Work, now: Millis) -> bool {
        self.has_tries_left(work) && !self.is_closed(now) && self.open_try(work, now).is_none()
    }
}

fn worth(posed: &Posed) -> i64 {
    let question = posed.question();
    if question.kind() == QuestionKind::Poll { 0 } else { question.points.map_or(1, i64::from) }
}

fn marked(posed: &Posed, response: Response) -> Given {
    Given { right: posed.mark_alone(&response).right, response }
}

fn is_right(posed: &Posed, given: &Given) -> bool {
    posed.ruling(&given.response).unwrap_or(given.right)
}

fn renumbered(response: &Response, new: impl Fn(usize) -> usize) -> Response {
    match response {
        Response::Options(options) => {
            Response::Options(options.iter().map(|&it| new(it)).collect())
        }
        Response::Text(_) => response.clone(),
    }
}

fn reveal(posed: &Posed, given: Option<&Given>, lang: Lang) -> Reveal {
    let right = given.is_some_and(|it| is_right(posed, it));
    Reveal::of(posed, given.map(|it| &it.response), Verdict { right, ..Verdict::default() }, lang)
}
