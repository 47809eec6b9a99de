//! OpenTriviaQA: `#Q question`, `^ the right answer`, then `A option`, `B option`…

use hotseat_rules::{Draft, Key, Wording, letter};

use super::{Collector, SAMPLE, numbered};
use crate::bank::answers::Way;
use crate::text::excerpt;
use crate::{Message, msg};

const CREDIT: &str = "OpenTriviaQA (https://github.com/uberspot/OpenTriviaQA), CC BY-SA 4.0";

fn question(line: &str) -> Option<&str> {
    line.strip_prefix("#Q").filter(|text| !text.starts_with(char::is_alphanumeric))
}

pub(super) fn claims(text: &str) -> bool {
    let lines = numbered(text).map(|(_, line)| line).filter(|line| !line.is_empty());
    lines.take(SAMPLE).skip_while(|line| question(line).is_none()).any(|line| line.starts_with('^'))
}

pub(super) fn read(text: &str, collector: &mut Collector) {
    collector.credit(CREDIT);
    let mut lines = numbered(text).filter(|(_, line)| !line.is_empty()).peekable();
    while !collector.is_full()
        && let Some((number, first)) = lines.next()
    {
        let mut rest = std::iter::from_fn(|| lines.next_if(|(_, line)| question(line).is_none()));
        let draft = match question(first) {
            Some(text) => parse(text, rest.by_ref().map(|(_, line)| line)),
            None => Err(msg!("format-stray-text", text = excerpt(first))),
        };
        rest.for_each(drop);
        match draft {
            Ok(draft) => collector.add(number, draft),
            Err(reason) => collector.skip(number, reason),
        }
    }
}

fn parse<'a>(first: &str, lines: impl Iterator<Item = &'a str>) -> Result<Draft, Message> {
    let mut wording = Wording { text: first.to_owned(), ..Wording::default() };
    let mut answer: Option<String> = None;
    for line in lines {
        let Some(answer) = &mut answer else {
            match line.strip_prefix('^') {
                Some(text) => answer = Some(text.to_owned()),
                None => wording.text.extend([" ", line]),
            }
            continue;
        };
        if line.starts_with('^') {
            return Err(msg!("format-several-right"));
        }
        let labelled = line.strip_prefix(letter(wording.options.len()));
        match labelled.filter(|text| text.is_empty() || text.starts_with(char::is_whitespace)) {
            Some(option) => wording.options.push(option.to_owned()),
            None => wording.options.last_mut().unwrap_or(answer).extend([" ", line]),
        }
    }
    let answer = answer.ok_or_else(|| msg!("question-no-such-answer"))?;
    let right = Way::Text
        .index(&answer, &wording.options)
        .ok_or_else(|| msg!("answer-not-an-option", answer = excerpt(&answer)))?;
    Ok(Draft::new(Key::Choice(right), wording))
}
