use hotseat_content::Words;
use hotseat_play::phrases;
use hotseat_protocol::question::{RoundView, RunStanding};
use hotseat_rules as rules;

pub(crate) fn round_view(view: &rules::round::View, kind: rules::Kind, words: Words) -> RoundView {
    let review = if view.over { view.review.as_slice() } else { &[] };
    RoundView {
        number: view.number,
        questions: view.summary.questions,
        progress: words.say(&phrases::round_progress(view)),
        run: view.summary.run.map(|run| RunStanding {
            lives: run.lives,
            most_lives: rules::run::LIVES,
            points: run.points,
        }),
        score: view.summary.score(),
        question: phrases::question(&view.question, words),
        reveal: view.reveal().map(|it| phrases::reveal(it, words)),
        marks: view.summary.marks.clone(),
        result: view.over.then(|| words.say(&phrases::round_result(&view.summary, kind))),
        may_count: view.may_count,
        review: review.iter().map(|it| phrases::reveal(it, words)).collect(),
        date: view.summary.day.map(hotseat_play::daily::date),
        share: None,
    }
}
