use hotseat_content::{Message, Words, msg};
use hotseat_rules::number::{Attempt, BigInt, Range, Verdict, View};

/// A number short enough for a table: a very long one keeps its ends and says how long it is.
pub fn brief(number: &BigInt, words: Words) -> String {
    let digits = number.magnitude().to_string();
    if digits.len() <= 21 {
        return words.number(number);
    }
    let sign = if *number < BigInt::ZERO { "-" } else { "" };
    let ends = format!("{sign}{}…{}", &digits[..4], &digits[digits.len() - 4..]);
    words.say(&msg!("number-brief", ends = ends, digits = digits.len()))
}

pub fn range(range: &Range, words: Words) -> String {
    words.say(&msg!(
        "number-span",
        low = brief(range.low(), words),
        high = brief(range.high(), words)
    ))
}

pub fn outside(range: &Range, words: Words) -> Message {
    outside_of(range, |end| words.number(end))
}

/// The same, where there is room for a line or two.
pub fn outside_in_brief(range: &Range, words: Words) -> Message {
    outside_of(range, |end| brief(end, words))
}

fn outside_of(range: &Range, spell: impl Fn(&BigInt) -> String) -> Message {
    msg!("number-outside", low = spell(range.low()), high = spell(range.high()))
}

/// Higher or lower, and the range still possible.
pub fn verdict(attempt: &Attempt, words: Words) -> (Message, Message) {
    let (low, high) = (words.number(attempt.after.low()), words.number(attempt.after.high()));
    let possible = match low == high {
        true => msg!("number-only-one", number = &low),
        false => msg!("number-between", low = &low, high = high),
    };
    match attempt.verdict {
        Verdict::Higher => (msg!("number-higher"), possible),
        Verdict::Lower => (msg!("number-lower"), possible),
        Verdict::Correct => (msg!("verdict-correct"), msg!("number-it-was", number = low)),
    }
}

/// What a guess ruled out, against what the best one would have.
pub fn coaching(attempt: &Attempt, words: Words) -> Vec<Message> {
    let Attempt { guess, before, after, verdict } = attempt;
    let (had, best) = (before.size(), before.middle());
    let mut notes = Vec::new();
    if *verdict != Verdict::Correct && before.contains(guess) {
        let out = words.number(&had - after.size());
        notes.push(msg!("coach-ruled-out", out = out, had = words.number(&had)));
    }
    notes.push(if before.is_middle(guess) {
        msg!("coach-best")
    } else if before.contains(guess) {
        msg!("coach-better", best = words.number(best), least = words.number((had + 1) / 2))
    } else {
        msg!("coach-wasted", best = words.number(best))
    });
    notes
}

/// The game against the ideal.
pub fn against_ideal(range: &Range, attempts: u32) -> Message {
    let ideal = range.ideal_attempts();
    match u64::from(attempts).cmp(&ideal.max(1)) {
        std::cmp::Ordering::Less => msg!("coach-lucky", ideal = ideal),
        std::cmp::Ordering::Equal => msg!("coach-on-par"),
        std::cmp::Ordering::Greater => {
            msg!("coach-over", ideal = ideal, extra = u64::from(attempts) - ideal)
        }
    }
}

pub fn attempts(view: &View, words: Words) -> Message {
    msg!(
        "number-attempts",
        attempts = view.attempts,
        ideal = view.range.ideal_attempts(),
        multiplier = words.number(view.range.multiplier()),
    )
}
