//! What a class has got wrong lately, and the next quiz made from that.

use std::collections::{BTreeMap, HashSet};

use hotseat_content::bank::{Bank, builtin};
use hotseat_content::{Words, msg};
use hotseat_protocol::classes::{Mistake, Mistakes};
use hotseat_protocol::records::Accuracy;
use hotseat_rules::{Lang, QuestionKind, spelling};
use hotseat_store::{AskedQuestion, Class, Store};

use crate::{Error, percent, phrases};

/// How many of the latest quizzes are looked at.
const QUIZZES: u32 = 10;
const MOST_LISTED: usize = 50;
const MOST_REVISED: usize = 15;

/// One pupil's, or one quiz's, in place of the whole class's latest.
#[derive(Clone, Debug, Default)]
pub struct Scope {
    pub card: Option<u32>,
    pub quiz: Option<String>,
}

struct Found {
    quiz: String,
    asked: AskedQuestion,
    correct: usize,
}

/// Each question as it went last, the most often wrong first.
async fn find(store: &Store, class: &Class, scope: &Scope) -> Result<Vec<Found>, Error> {
    super::marks::bring_up_to_date(store, &class.id).await?;
    let (mut found, mut seen) = (Vec::new(), HashSet::new());
    for (id, title) in store.latest_quizzes(&class.id, scope.quiz.as_deref(), QUIZZES).await? {
        for mut asked in store.quiz_questions(&id).await? {
            asked.answers.retain(|(card, ..)| scope.card.is_none_or(|wanted| wanted == *card));
            if !asked.answers.is_empty() && seen.insert(asked.question.identity()) {
                let correct = asked.answers.iter().filter(|(_, right, _)| *right).count();
                found.push(Found { quiz: title.clone(), asked, correct });
            }
        }
    }
    found.sort_by_key(|it| 1_000 * it.correct / it.asked.answers.len());
    Ok(found)
}

fn missed(found: &[Found]) -> impl Iterator<Item = &Found> {
    found.iter().filter(|it| it.correct < it.asked.answers.len())
}

pub async fn mistakes(
    store: &Store,
    class: &Class,
    scope: &Scope,
    words: Words,
) -> Result<Mistakes, Error> {
    let found = find(store, class, scope).await?;
    let mut topics = BTreeMap::<String, (i64, i64)>::new();
    for Found { quiz, asked, correct } in &found {
        let topic = asked.question.category.as_ref().map_or(quiz.clone(), |it| words.category(it));
        let sums = topics.entry(topic).or_default();
        *sums = (sums.0 + *correct as i64, sums.1 + asked.answers.len() as i64);
    }
    let accuracy = |(label, (correct, answered))| Accuracy {
        rating: None,
        label,
        correct,
        answered,
        percent: percent(correct, answered).unwrap_or(0),
    };
    let mut topics: Vec<Accuracy> = topics.into_iter().map(accuracy).collect();
    topics.sort_by_key(|topic| topic.percent);
    topics.truncate(MOST_LISTED);
    let questions = missed(&found).take(MOST_LISTED).map(|it| mistake(it, words)).collect();
    Ok(Mistakes { topics, questions })
}

fn mistake(Found { quiz, asked, correct }: &Found, words: Words) -> Mistake {
    let mut wrong = BTreeMap::<String, (usize, &String)>::new();
    for said in asked.answers.iter().filter(|(_, right, _)| !right).flat_map(|(.., said)| said) {
        let alike = if asked.question.kind() == QuestionKind::Typed {
            spelling(said)
        } else {
            said.clone()
        };
        wrong.entry(alike).or_insert((0, said)).0 += 1;
    }
    let commonest = wrong.into_values().rev().max_by_key(|(count, _)| *count);
    Mistake {
        text: asked.question.wording(words.0).text.clone(),
        answer: phrases::answer_of(&asked.question, words),
        quiz: quiz.clone(),
        correct: *correct,
        asked: asked.answers.len(),
        commonest: commonest.map(|(_, said)| said.clone()),
        gave_it: commonest.map_or(0, |(count, _)| count),
    }
}

/// A bank of the questions that were most often wrong, with their pictures and clips.
pub async fn revision(
    store: &Store,
    class: &Class,
    scope: &Scope,
    lang: Lang,
) -> Result<Bank, Error> {
    let (found, mut bank, mut ids) =
        (find(store, class, scope).await?, Bank::default(), HashSet::new());
    for Found { asked, .. } in
        missed(&found).filter(|it| ids.insert(&it.asked.question.id)).take(MOST_REVISED)
    {
        let (mut draft, builtin_file) = builtin::for_another_bank(asked.question.clone(), lang);
        bank.media.extend(builtin_file);
        if let Some(media) = draft.media.as_ref().filter(|it| !bank.media.contains_key(&it.id)) {
            let Some(file) = crate::bank::media(store, &media.id).await? else { continue };
            bank.media.insert(media.id.clone(), file);
        }
        // Its place in its old quiz means nothing in this one.
        (draft.seconds, draft.round, draft.set, draft.prize) = (None, None, None, None);
        bank.questions.push(draft.try_into().map_err(hotseat_store::Error::damaged)?);
    }
    if bank.questions.is_empty() { Err(msg!("class-no-mistakes").into()) } else { Ok(bank) }
}
