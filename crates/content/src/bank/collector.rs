//! Where every format's reader ends: drafts are tidied, named and checked here, once.

use std::collections::hash_map::Entry;
use std::hash::BuildHasher;

use foldhash::quality::RandomState;
use foldhash::{HashMap, HashSet};
use hotseat_rules::{Draft, Flaw, MAX_OPTIONS, MAX_POINTS, Question, fold};
use unicode_normalization::UnicodeNormalization;

use super::answers::Tie;
use super::attachments::Attachments;
use super::{Answers, Bank, MAX_QUESTIONS, Note, Options, Place, Reading, Remains};
use crate::text::{excerpt, is_tidy, one_line, tidy_lines, without_escapes};
use crate::{Message, fingerprint, msg};

/// In characters, for a question, an option or an explanation.
const MAX_TEXT: usize = 5_000;
/// In characters, for an id, a category, a set or a round. PostgreSQL cannot index much longer ones.
const MAX_LABEL: usize = 200;
/// So many skipped questions can be mended.
const MOST_REMAINS: usize = 1_000;
const PROGRESS_STEP: usize = 1_000;

type Tidier = fn(&str) -> String;

#[derive(Default)]
pub(super) struct Collector {
    bank: Bank,
    /// How many questions have had each id so far, by its hash.
    ids: HashMap<u64, u32>,
    /// The index of the first question with each hash of text and right answer.
    asked: HashMap<u64, usize>,
    hasher: RandomState,
    pub attachments: Attachments,
    progress: Option<fn(usize)>,
    /// The readings that fit the file as well as the one in use.
    pub rivals: Vec<Reading>,
}

impl Collector {
    pub(super) fn new(options: Options<'_>) -> Collector {
        Collector { progress: options.progress, ..Collector::default() }
    }

    /// For a format in which a line ends wherever its writer's window did.
    pub(super) fn add(&mut self, place: impl Into<Place>, draft: Draft) {
        self.add_tidied(place.into(), draft, one_line);
    }

    /// For a format in which a line break in the question or its explanation is meant.
    pub(super) fn add_with_lines(&mut self, place: impl Into<Place>, draft: Draft) {
        self.add_tidied(place.into(), draft, tidy_lines);
    }

    fn add_tidied(&mut self, place: Place, mut draft: Draft, prose: Tidier) {
        if self.is_full() {
            return;
        }
        let longest = tidy(&mut draft, prose);
        if longest > MAX_TEXT {
            return self.skip_draft(place, msg!("question-too-long", limit = MAX_TEXT), draft);
        }
        self.identify(&mut draft);
        match draft.flaw() {
            Some(flaw) => self.skip_draft(place, explain(flaw), draft),
            None => Question::try_from(draft).map_or((), |question| self.keep(place, question)),
        }
    }

    /// Says how the file is read. Of several tables, the first speaks for it.
    pub(super) fn read_as(&mut self, reading: Reading, is_guess: bool, table: Vec<Vec<String>>) {
        if self.bank.table.is_empty() {
            (self.bank.reading, self.bank.table) = (reading, table);
        }
        self.bank.is_guess |= is_guess;
    }

    /// The reader stops, and the file is to be read again in each way that its answers may be meant.
    pub(super) fn give_up_at(&mut self, Tie(reason): Tie) -> Message {
        let each = [Answers::Text, Answers::FromOne, Answers::FromZero];
        self.rivals = each.map(|it| Reading { answers: Some(it), ..Reading::default() }).into();
        reason
    }

    pub(super) fn skip_draft(&mut self, place: Place, reason: Message, mut draft: Draft) {
        self.skip(place, reason);
        if let Some(remains) = self.latest_remains()
            && tidy(&mut draft, tidy_lines) <= 4 * MAX_TEXT
        {
            remains.draft = Some(draft);
        }
    }

    /// Those of the question that was skipped last, if they are kept.
    fn latest_remains(&mut self) -> Option<&mut Remains> {
        self.bank.remains.get_mut(self.bank.skipped.len().checked_sub(1)?)
    }

    /// Keeps a row's cells, if it has just been skipped.
    pub(super) fn quote_row<'a>(&mut self, place: &Place, cells: impl Iterator<Item = &'a str>) {
        if self.bank.skipped.last().is_some_and(|note| note.place == *place)
            && let Some(remains) = self.latest_remains()
        {
            remains.source = quoted(cells);
        }
    }

    /// Keeps the lines of each skipped question, up to the next one's.
    pub(super) fn quote(&mut self, text: &str) {
        let Bank { skipped, places, remains, .. } = &mut self.bank;
        let mut lines = (1..).zip(text.lines()).peekable();
        for (at, remains) in remains.iter_mut().enumerate() {
            let start = skipped[at].place.line;
            let kept = places.get(places.partition_point(|place| place.line <= start));
            let ends = [kept, skipped.get(at + 1).map(|note| &note.place)];
            let end =
                ends.into_iter().flatten().map(|place| place.line).min().unwrap_or(usize::MAX);
            let own = std::iter::from_fn(|| lines.next_if(|(number, _)| *number < end));
            remains.source =
                quoted(own.filter(|(number, _)| *number >= start).map(|(_, line)| line));
        }
    }

    pub(super) fn keep(&mut self, place: Place, question: Question) {
        self.warn_of_repeats(&place, &question);
        self.bank.questions.push(question);
        self.bank.places.push(place);
        let count = self.bank.questions.len();
        if count.is_multiple_of(PROGRESS_STEP)
            && let Some(tell) = self.progress
        {
            tell(count);
        }
    }

    pub(super) fn skip(&mut self, place: impl Into<Place>, reason: Message) {
        if !self.is_full() {
            self.bank.skipped.push(Note { place: place.into(), reason });
            self.bank
                .remains
                .resize_with(self.bank.skipped.len().min(MOST_REMAINS), Remains::default);
        }
    }

    pub(super) fn warn(&mut self, place: impl Into<Place>, reason: Message) {
        if !self.is_full() {
            self.bank.warnings.push(Note { place: place.into(), reason });
        }
    }

    pub(super) fn credit(&mut self, text: impl AsRef<str>) {
        self.bank.credit = Some(one_line(text.as_ref())).filter(|text| !text.is_empty());
    }

    /// Past the limit the file is refused, so a reader need go no further.
    pub(super) fn is_full(&self) -> bool {
        self.bank.questions.len() + self.bank.skipped.len() > MAX_QUESTIONS
    }

    pub(super) fn finish(mut self, format: &'static str) -> Result<Bank, Message> {
        if self.is_full() {
            return Err(msg!("bank-too-many-questions", limit = MAX_QUESTIONS));
        }
        super::prizes::rank(&mut self.bank.questions);
        self.bank.media = self.attachments.into_used_by(&self.bank.questions);
        Ok(Bank { format, ..self.bank })
    }

    /// "Which is the odd one out?" may be asked often: a duplicate has the same answer and picture.
    fn warn_of_repeats(&mut self, place: &Place, question: &Question) {
        // Letter case can be the very thing that a question asks about.
        let repeated = question.wordings.iter().find_map(|wording| {
            let mut options = wording.options.iter().enumerate();
            options.find(|(index, option)| wording.options[..*index].contains(option))
        });
        if let Some((_, option)) = repeated {
            self.warn(place.clone(), msg!("question-repeated-option", option = excerpt(option)));
        }
        let wording = &question.wordings[0];
        let right = fold(question.key.telling_text(wording));
        let media = question.media.as_ref().map(|media| &media.id);
        let first =
            match self.asked.entry(self.hasher.hash_one((fold(&wording.text), right, media))) {
                Entry::Occupied(first) => &self.bank.places[*first.get()],
                Entry::Vacant(entry) => {
                    entry.insert(self.bank.questions.len());
                    return;
                }
            };
        let reason = match &first.sheet {
            Some(sheet) => msg!("question-duplicate-in-sheet", sheet = &**sheet, row = first.line),
            None => msg!("question-duplicate", line = first.line),
        };
        self.warn(place.clone(), reason);
    }

    /// A question with no id of its own is named after its text alone, so that it keeps its place
    /// in players' histories when rows move or an option is corrected.
    fn identify(&mut self, draft: &mut Draft) {
        if draft.id.is_empty() {
            draft.id = fingerprint(draft.wordings.first().map_or(String::new(), |w| fold(&w.text)));
        } else if label(&draft.id) != draft.id {
            draft.id = fingerprint(&draft.id);
        }
        let stem = draft.id.len();
        loop {
            let count = self.ids.entry(self.hasher.hash_one(&draft.id)).or_default();
            *count += 1;
            if *count == 1 {
                return;
            }
            draft.id.replace_range(stem.., &format!("-{count}"));
        }
    }
}

fn quoted<'a>(parts: impl Iterator<Item = &'a str>) -> Vec<String> {
    const MOST: usize = 30;
    const LONGEST: usize = 600;
    let short = parts.take(MOST).map(|part| one_line(&part[..part.floor_char_boundary(LONGEST)]));
    short.filter(|part| !part.is_empty()).collect()
}

/// As much of a category, a set or a level as is kept. One that many questions share is cut before
/// it is copied for each.
pub(super) fn label(text: &str) -> &str {
    text.char_indices().nth(MAX_LABEL).map_or(text, |(end, _)| &text[..end])
}

/// Makes each text safe, and returns the length of the longest. Only prose may have several lines.
fn tidy(draft: &mut Draft, prose: Tidier) -> usize {
    let mut longest = 0;
    // Says whether anything is left of it.
    let mut tidy = |text: &mut String, tidier| {
        make_plain(text, tidier);
        if text.len() > longest {
            longest = longest.max(text.chars().count());
        }
        !text.is_empty()
    };
    tidy(&mut draft.id, one_line);
    for name in [&mut draft.category, &mut draft.set, &mut draft.round, &mut draft.prize] {
        if let Some(text) = name.as_mut().filter(|text| label(text.trim()) != **text) {
            *text = label(text.trim()).to_owned();
        }
        name.take_if(|text| !tidy(text, one_line));
    }
    if let Some(media) = &mut draft.media {
        media.description.take_if(|text| !tidy(text, one_line));
    }
    for wording in &mut draft.wordings {
        tidy(&mut wording.text, prose);
        for text in wording.options.iter_mut().chain(&mut wording.answers) {
            tidy(text, one_line);
        }
        wording.explanation.take_if(|text| !tidy(text, prose));
        // Nobody types LaTeX, or a word with its reading over it.
        let (bases, readings): (Vec<_>, Vec<_>) =
            wording.answers.iter().map(|it| crate::rich::as_typed(it).into()).unzip();
        wording.answers = bases.into_iter().chain(readings).collect();
        let mut seen = HashSet::default();
        wording.answers.retain(|answer| !answer.is_empty() && seen.insert(answer.clone()));
    }
    longest
}

fn make_plain(text: &mut String, tidier: Tidier) {
    if !is_tidy(text) {
        *text = tidier(&without_escapes(text));
    }
    // A Mac may store an accent or a voicing mark apart from its letter. Other text is left alone,
    // since composing it would respell the old kanji in people's names.
    let is_apart = |c| matches!(c, '\u{300}'..='\u{36F}' | '\u{3099}' | '\u{309A}');
    if !text.is_ascii() && text.contains(is_apart) {
        *text = text.nfc().collect();
    }
}

fn explain(flaw: Flaw) -> Message {
    match flaw {
        Flaw::NoText => msg!("question-no-text"),
        Flaw::OptionCount(count) => {
            msg!("question-option-count", count = count, most = MAX_OPTIONS)
        }
        Flaw::EmptyOption => msg!("question-empty-option"),
        Flaw::NoSuchAnswer => msg!("question-no-such-answer"),
        Flaw::UnevenOptions => msg!("question-uneven-options"),
        Flaw::NoAnswer => msg!("answer-missing"),
        Flaw::WrittenWithOptions => msg!("question-written-with-options"),
        Flaw::TooManySpellings(limit) => msg!("question-too-many-spellings", limit = limit),
        Flaw::NotANumber => msg!("question-not-a-number"),
        Flaw::TooManyPoints => msg!("points-wanted", most = MAX_POINTS),
    }
}
