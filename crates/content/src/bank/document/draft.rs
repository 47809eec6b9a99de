//! One item becomes one question.

use hotseat_rules::{Draft, Key, Media, Wording, fold};

use super::items::Item;
use super::line::{Attached, Block, Line};
use super::{answer, label, marks};
use crate::bank::alphabet::symbol;
use crate::bank::answers::is_order;
use crate::bank::formats::markup;
use crate::bank::heading::Role;
use crate::bank::{Collector, Mark, Options, truth, values};
use crate::text::among;
use crate::{Message, msg};

/// What can be told only from all the items.
pub(super) struct Shared {
    mark: Option<Mark>,
    /// Whether most answers with no options are true or false.
    are_truths: bool,
    /// A word before every question, such as "Pregunta".
    label: Option<String>,
}

impl Shared {
    pub(super) fn of(items: &[Item], mark: Option<Mark>) -> Shared {
        let written = items
            .iter()
            .filter(|item| item.options.is_empty())
            .filter_map(|item| item.answer.as_deref());
        let word = |item: &Item| label::worded(&item.stem[0].text).map(|(word, _)| word.to_owned());
        let is_everywhere = |first: &String| {
            !first.contains(' ')
                && items.len() > 1
                && items.iter().all(|item| word(item).as_ref() == Some(first))
        };
        Shared {
            mark,
            are_truths: truth::are_usual(written.map(|it| with_reason(it).0)),
            label: items.first().and_then(word).filter(is_everywhere),
        }
    }
}

/// Hands the item over as a question, or as one that was skipped and can be mended.
pub(super) fn add(item: Item, shared: &Shared, options: Options<'_>, collector: &mut Collector) {
    let mut text = joined(&item.stem);
    if shared.label.is_some()
        && let Some((_, rest)) = label::worded(&text)
    {
        text = rest.to_owned();
    }
    let (text, points) = without_points(&text);
    let texts = item.options.iter().map(|option| option.clone().into_text(shared.mark)).collect();
    let mut draft = Draft::new(
        Key::Choice(usize::MAX),
        Wording { text: text.to_owned(), options: texts, ..Wording::default() },
    );
    (draft.points, draft.round) = (points, item.round.as_deref().map(Into::into));
    let keyed = set_key(&item, shared, &mut draft);
    set_fields(&item, &mut draft);
    match keyed.and_then(|()| media(&item, options, collector)) {
        Ok(media) => collector.add_with_lines(item.line, Draft { media, ..draft }),
        Err(reason) => collector.skip_draft(item.line.into(), reason, draft),
    }
}

/// A line that its writer's window ended runs on.
fn joined(lines: &[Line]) -> String {
    let mut text = String::new();
    for line in lines.iter().filter(|line| !line.text.is_empty()) {
        let runs_on = !line.after_gap
            && line.depth == 0
            && line.text.starts_with(char::is_lowercase)
            && label::label(&line.text).is_none()
            && text.ends_with(|c: char| c.is_alphanumeric() || c == ',');
        if !text.is_empty() {
            text += if runs_on { " " } else { "\n" };
            text.extend(std::iter::repeat_n(' ', line.depth.saturating_sub(lines[0].depth).into()));
        }
        text += if matches!(line.block, Block::Bullet(_)) { "• " } else { "" };
        text += &line.text;
    }
    text
}

/// The question without a closing "(2 marks)", and those.
pub(super) fn without_points(text: &str) -> (&str, Option<u32>) {
    let found = || {
        let (question, inside) =
            text.strip_suffix([')', ']', '）'])?.rsplit_once(['(', '[', '（'])?;
        let (_, points, unit) = label::numbered(inside)?;
        among("point points pt pts mark marks 点 अंक", &fold(unit))
            .then_some((question.trim_end(), Some(points)))
    };
    found().unwrap_or((text, None))
}

/// An answer, and the reason that follows it.
fn with_reason(answer: &str) -> (&str, &str) {
    let (first, more) = answer.split_once('\n').unwrap_or((answer, ""));
    let pauses = [". ", ", ", " - ", " – ", " — ", " (", "。"]
        .into_iter()
        .filter_map(|pause| Some((pause, first.split_once(pause)?)));
    // After a comma a list of names may go on.
    let is_apart = |&(pause, (start, rest)): &(&str, (&str, &str))| {
        truth::read(start).is_some() && start.len() > 1
            || rest.len() > 40 && start.len() > 3 && pause != ", "
    };
    match pauses.filter(is_apart).min_by_key(|(_, (start, _))| start.len()) {
        Some((_, (start, rest))) => (start, rest.trim_end_matches(')')),
        None => (first, more),
    }
}

fn set_key(item: &Item, shared: &Shared, draft: &mut Draft) -> Result<(), Message> {
    let wording = &mut draft.wordings[0];
    if item.is_broken {
        return Err(msg!("document-labels-broken"));
    } else if item.options.is_empty() {
        draft.key = Key::Typed;
        let (answer, reason) =
            with_reason(item.answer.as_deref().ok_or_else(|| msg!("answer-missing"))?);
        wording.explanation = Some(reason.to_owned());
        if let Some((pair, right)) = truth::meant(answer, shared.are_truths) {
            (draft.key, wording.options) = (Key::Choice(right), pair.map(Into::into).into());
        } else if symbol(answer.trim_matches(['(', ')'])).is_some()
            && (answer.starts_with('(') || item.stem.len() > 1)
        {
            return Err(msg!("document-options-missing", answer = answer));
        } else {
            let (answer, others) = answer
                .split_once("(accept ")
                .or(answer.split_once("(also accept "))
                .unwrap_or((answer, ""));
            let others = others.rsplit_once(')').map_or(others, |(inside, _)| inside);
            wording.answers = [answer]
                .into_iter()
                .chain(spellings(others))
                .map(|it| it.trim_matches([' ', '`']).to_owned())
                .collect();
        }
        return Ok(());
    }
    let ticked = marks::marked(&item.options, Mark::Tick);
    let marked = shared.mark.map(|mark| marks::marked(&item.options, mark)).unwrap_or_default();
    let right = match item.answer.as_deref() {
        Some(answer) => {
            let (right, reason) = answer::named(answer, &wording.options, item.alphabet)?;
            if !ticked.is_empty() && !ticked.contains(&right[0]) {
                return Err(msg!("document-mark-disagrees"));
            }
            wording.explanation = Some(reason.to_owned());
            right
        }
        None if !marked.is_empty() => marked,
        None if !ticked.is_empty() => ticked,
        None => return Err(msg!("aiken-no-answer")),
    };
    draft.key = match right[..] {
        [only] => Key::Choice(only),
        _ if is_order(&right, wording.options.len()) => {
            wording.options = right.iter().map(|&at| wording.options[at].clone()).collect();
            Key::Order
        }
        _ => Key::of(hotseat_rules::QuestionKind::Several, right, Default::default()),
    };
    Ok(())
}

/// The answers in a list of those that are also accepted. `1,000`, `1/2` and `km/h` are one each.
fn spellings(list: &str) -> impl Iterator<Item = &str> {
    let is_in_number = |at: usize| {
        list[..at].ends_with(char::is_numeric) && list[at + 1..].starts_with(char::is_numeric)
    };
    let (mut parts, mut start) = (Vec::new(), 0);
    for (at, sign) in list.match_indices([',', '|', '、']) {
        if sign != "," || !is_in_number(at) {
            parts.push(&list[start..at]);
            start = at + sign.len();
        }
    }
    parts.push(&list[start..]);
    parts.into_iter().flat_map(|part| {
        let is_spaced = part.contains(" / ");
        let is_word =
            |side: &str| side.contains(char::is_alphabetic) && (side.trim().len() > 3 || is_spaced);
        if part.split('/').all(is_word) { part.split('/').collect() } else { vec![part] }
    })
}

/// A note that cannot be read is only a note.
fn set_fields(item: &Item, draft: &mut Draft) {
    for (role, value) in &item.fields {
        let wording = &mut draft.wordings[0];
        match role {
            Role::Explanation => wording.explanation.get_or_insert_default().extend([" ", value]),
            Role::AlsoAccept if draft.key == Key::Typed => {
                wording.answers.extend(spellings(value).map(Into::into))
            }
            Role::Difficulty => draft.tier = values::tier(value).ok(),
            Role::Points => draft.points = values::points(value).ok(),
            Role::Category => draft.category = Some(value.clone()),
            _ => {}
        }
    }
}

fn media(
    item: &Item,
    options: Options<'_>,
    collector: &mut Collector,
) -> Result<Option<Media>, Message> {
    let attached: Vec<&Attached> = item.stem.iter().flat_map(|line| &line.attached).collect();
    match attached[..] {
        _ if item.options.iter().any(|option| option.has_picture) => {
            Err(msg!("document-picture-option"))
        }
        _ if attached.iter().any(|it| matches!(it, Attached::Unreadable)) => {
            Err(msg!("document-unreadable-object"))
        }
        [] => Ok(None),
        [Attached::Pasted(bytes, description)] => {
            collector.attachments.add_pasted(bytes, description.clone()).map(Some)
        }
        [Attached::Named { address, description }] => {
            markup::attach((address.clone(), description.clone()), &[], options, collector)
                .map(Some)
        }
        _ => Err(msg!("sheet-several-media")),
    }
}
