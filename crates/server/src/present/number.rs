use hotseat_content::Words;
use hotseat_play::phrases;
use hotseat_protocol::number::{Attempt, NumberResult, NumberView};
use hotseat_rules::number as rules;

pub(crate) fn number_view(view: &rules::View, words: Words) -> NumberView {
    let last = view.recent.last();
    let result = match &view.phase {
        rules::Phase::Guessing => None,
        rules::Phase::Found { score } => {
            let against = view.coach.then(|| phrases::against_ideal(&view.range, view.attempts));
            let remarks = [phrases::attempts(view, words)].into_iter().chain(against);
            let (secret, remarks) =
                (view.possible.low().to_string(), remarks.map(|m| words.say(&m)).collect());
            Some(NumberResult { found: true, secret, score: *score, remarks })
        }
        rules::Phase::GaveUp { secret } => Some(NumberResult {
            found: false,
            secret: secret.to_string(),
            score: 0,
            remarks: Vec::new(),
        }),
    };
    let coaching =
        if view.coach { last.map(|attempt| phrases::coaching(attempt, words)) } else { None };
    NumberView {
        range: (&view.range).into(),
        possible: (&view.possible).into(),
        attempts: view.attempts,
        ideal: view.range.ideal_attempts(),
        recent: view.recent.iter().map(Attempt::from).collect(),
        comment: last.map(|attempt| words.say(&phrases::verdict(attempt, words).1)),
        coach: view.coach,
        coaching: coaching.iter().flatten().map(|remark| words.say(remark)).collect(),
        best: (view.coach && result.is_none()).then(|| view.possible.middle().to_string()),
        result,
    }
}
