use std::path::Path;

use crate::bank::Outline;
use hotseat_content::bank::{Bank, Mark};
use hotseat_content::{Message, Words, msg, path_text};
use hotseat_rules::{QuestionKind, Tier};

/// How many categories or sets the summary names.
const LISTED: usize = 30;

pub fn note_lines(bank: &Bank, words: Words) -> Vec<String> {
    let skipped = bank.skipped.iter().map(|note| msg!("check-skipped", note = note.message()));
    let warnings = bank.warnings.iter().map(|note| msg!("check-warning", note = note.message()));
    skipped.chain(warnings).map(|line| words.say(&line)).collect()
}

pub fn bank_summary(name: &Path, bank: &Bank, words: Words) -> Vec<Message> {
    let choices = || bank.questions.iter().filter(|question| question.is_choice());
    let Outline { categories, sets, with_media, rounds, .. } = Outline::of(&bank.questions);
    let is_builtin = name == hotseat_content::bank::builtin::NAME;
    let categories = if is_builtin { Outline::builtin().categories } else { categories };
    let rounds: Vec<String> = rounds.into_iter().filter_map(|round| round.name).collect();
    let kinds = QuestionKind::ALL.into_iter().filter_map(|kind| {
        let count = bank.questions.iter().filter(|question| question.kind() == kind).count();
        (count > 0).then(|| format!("{} ({count})", words.say(&super::kind_name(kind))))
    });
    let listed = |names: Vec<String>| {
        let more = (names.len() > LISTED).then(|| "…".to_owned());
        words.list(names.into_iter().take(LISTED).chain(more))
    };
    let tiers =
        Tier::ALL.map(|tier| bank.questions.iter().filter(|q| q.tier == Some(tier)).count());
    let lines = [
        Some(msg!(
            "check-summary",
            file = path_text(name),
            format = bank.format,
            count = bank.questions.len(),
            skipped = bank.skipped.len(),
            warnings = bank.warnings.len(),
        )),
        (tiers != [0; 5])
            .then(|| msg!("check-tiers", counts = words.list(tiers.map(|n| n.to_string())))),
        (!categories.is_empty()).then(|| {
            msg!(
                "check-categories",
                names = listed(categories.iter().map(|c| words.category(c)).collect())
            )
        }),
        (!sets.is_empty()).then(|| {
            msg!("check-sets", names = listed(sets.into_iter().map(|set| set.name).collect()))
        }),
        (!rounds.is_empty()).then(|| msg!("check-rounds", names = listed(rounds))),
        (choices().count() < bank.questions.len())
            .then(|| msg!("check-kinds", kinds = words.list(kinds))),
        (with_media > 0).then(|| match is_builtin {
            true => msg!("check-media-builtin", count = with_media),
            false => msg!("check-media", count = with_media),
        }),
        bank.credit.as_ref().map(|credit| msg!("bank-credit", credit = credit)),
        reading(bank, words),
        first_question(bank, words),
    ];
    lines.into_iter().flatten().collect()
}

/// Which column, or which mark, was taken for what.
pub fn reading(bank: &Bank, words: Words) -> Option<Message> {
    let by_mark = |mark| msg!("check-mark", mark = words.say(&mark_name(mark)));
    let by_columns = || msg!("check-columns", columns = bank.reading.column_list());
    bank.reading.mark.map(by_mark).or_else(|| (!bank.reading.columns.is_empty()).then(by_columns))
}

fn mark_name(mark: Mark) -> Message {
    match mark {
        Mark::Tick => msg!("mark-tick"),
        Mark::Star => msg!("mark-star"),
        Mark::Highlight => msg!("mark-highlight"),
        Mark::Bold => msg!("mark-bold"),
        Mark::Underline => msg!("mark-underline"),
        Mark::Colour => msg!("mark-colour"),
        Mark::Italic => msg!("mark-italic"),
    }
}

/// Shows at a glance whether the file's answers were understood.
pub fn first_question(bank: &Bank, words: Words) -> Option<Message> {
    // These two have no answer that could have been misread.
    let mut questions = bank.questions.iter();
    let first =
        questions.find(|it| !matches!(it.kind(), QuestionKind::Order | QuestionKind::Poll))?;
    let answer = super::answer_of(first, words);
    Some(msg!("check-first", question = &first.wording(words.0).text, answer = answer))
}

/// At most so many of the [`note_lines`], and where to find the rest.
pub fn first_notes(file: &Path, bank: &Bank, most: usize, words: Words) -> Vec<String> {
    let mut lines = note_lines(bank, words);
    if lines.len() > most {
        let more = msg!("bank-notes-more", file = path_text(file), count = lines.len() - most);
        lines.truncate(most);
        lines.push(words.say(&more));
    }
    lines
}

pub fn imported(name: &str, bank: &Bank, replaced: bool) -> Message {
    let (count, skipped) = (bank.questions.len(), bank.skipped.len());
    match replaced {
        true => msg!("bank-updated", name = name, count = count, skipped = skipped),
        false => msg!("bank-imported", name = name, count = count, skipped = skipped),
    }
}
