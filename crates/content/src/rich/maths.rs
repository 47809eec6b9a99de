//! LaTeX as one would type it on a line: `(a + b)/2`, `x²`, `√2`.

use std::iter::Peekable;
use std::vec::IntoIter;

use pulldown_latex::event::{Content, EnvironmentFlow, Event, Grouping, ScriptType, Visual};
use pulldown_latex::{Parser, Storage};

use super::shifted;
use super::{braced, chemistry};

/// A macro of the writer's own may never end.
const DEFINITIONS: [&str; 6] =
    ["def", "\\let", "futurelet", "newcommand", "providecommand", "\\global"];
const DEEPEST: usize = 50;

/// `None` if it is not LaTeX that can be read.
pub(super) fn plain(latex: &str) -> Option<String> {
    let is_definition =
        |word: &&str| latex.contains('\\') && latex.contains(word) && !latex.contains("undef");
    if DEFINITIONS.iter().any(is_definition) {
        return None;
    }
    let (mut text, mut rest) = (String::new(), latex);
    while let Some((before, after)) = rest.split_once("\\ce{") {
        let formula = braced(&rest[before.len() + "\\ce".len()..])?;
        text.extend([without_chemistry(before)?, chemistry::plain(formula)]);
        rest = &after[formula.len() + 1..];
    }
    text += &without_chemistry(rest)?;
    Some(text.split_whitespace().collect::<Vec<_>>().join(" "))
}

fn without_chemistry(latex: &str) -> Option<String> {
    let (storage, latex) = (Storage::new(), latex.replace("\\degree", "°"));
    let events: Vec<Event<'_>> = Parser::new(&latex, &storage).collect::<Result<_, _>>().ok()?;
    Writer { events: events.into_iter().peekable(), depth: 0 }.row()
}

struct Writer<'a> {
    events: Peekable<IntoIter<Event<'a>>>,
    depth: usize,
}

impl Writer<'_> {
    /// Up to the end of the group that is open.
    fn row(&mut self) -> Option<String> {
        let mut row = String::new();
        while self.events.next_if(|event| matches!(event, Event::End)).is_none() {
            let Some(next) = self.events.peek() else { break };
            let is_fraction = matches!(next, Event::Visual(Visual::Fraction(_)));
            let is_sign = matches!(next, Event::Content(Content::BinaryOp { .. }))
                && (row.is_empty() || row.ends_with([' ', '(', '[']));
            let part = self.element()?;
            // One and a half is not 11/2, and half of x is not 1/2x.
            let is_factor = matches!(
                self.events.peek(),
                Some(
                    Event::Content(Content::Ordinary { .. } | Content::Number(_))
                        | Event::Script { .. }
                        | Event::Visual(_)
                )
            );
            match is_fraction {
                true if row.ends_with(|c: char| c.is_ascii_digit()) => row.extend([" ", &part]),
                true if is_factor => row.extend(["(", &part, ")"]),
                _ if is_sign => row += part.trim(),
                _ => row += &part,
            }
        }
        Some(row)
    }

    fn element(&mut self) -> Option<String> {
        self.depth += 1;
        let event = self.events.next()?;
        if self.depth > DEEPEST {
            return None;
        }
        let text = match event {
            Event::Content(content) => word(content),
            Event::Begin(Grouping::Normal) => self.row()?,
            Event::Begin(Grouping::LeftRight(left, right)) => {
                let inside = self.row()?;
                left.into_iter().chain(inside.chars()).chain(right).collect()
            }
            Event::Begin(_) => self.row()?,
            Event::Visual(Visual::Fraction(_)) => {
                format!("{}/{}", self.operand()?, self.operand()?)
            }
            Event::Visual(Visual::SquareRoot) => format!("√{}", self.operand()?),
            Event::Visual(Visual::Root) => {
                let (radicand, index) = (self.operand()?, self.element()?);
                format!("{}√{radicand}", shifted(&index, true))
            }
            Event::Visual(Visual::Negation) => self.element()?.replace('=', "≠").replace('∈', "∉"),
            Event::Script { ty, .. } => {
                let mut text = self.element()?.trim_end().to_owned();
                if ty != ScriptType::Superscript {
                    text += &self.script(false)?;
                }
                if ty != ScriptType::Subscript {
                    text += &self.script(true)?;
                }
                text
            }
            Event::Space { .. } => " ".into(),
            Event::EnvironmentFlow(EnvironmentFlow::Alignment) => " ".into(),
            Event::EnvironmentFlow(EnvironmentFlow::NewLine { .. }) => "; ".into(),
            Event::End | Event::StateChange(_) | Event::EnvironmentFlow(_) => String::new(),
        };
        self.depth -= 1;
        Some(text)
    }

    /// In brackets, unless it is one number or one letter.
    fn operand(&mut self) -> Option<String> {
        let text = self.element()?.trim().to_owned();
        let symbols = text.chars().filter(|c| c.is_ascii_digit() || !c.is_numeric() && *c != '√');
        let is_one =
            symbols.clone().count() == 1 || symbols.clone().all(|c| c.is_ascii_digit() || c == '.');
        Some(if is_one { text } else { format!("({text})") })
    }

    fn script(&mut self, raised: bool) -> Option<String> {
        let text = self.element()?.replace(' ', "");
        Some(match text.as_str() {
            "∘" | "°" => "°".into(),
            "′" | "″" | "*" | "∗" => text,
            "‾" | "¯" => "\u{305}".into(),
            "→" if raised => "\u{20D7}".into(),
            _ => shifted(&text, raised),
        })
    }
}

fn word(content: Content<'_>) -> String {
    match content {
        Content::Text(text) | Content::Number(text) => text.to_owned(),
        Content::Function(name) => format!(" {name} "),
        Content::Ordinary { content, .. }
        | Content::LargeOp { content, .. }
        | Content::Delimiter { content, .. } => content.into(),
        Content::BinaryOp { content: '∘', .. } => "∘".into(),
        Content::BinaryOp { content, .. } => {
            format!(" {} ", if content == '−' { '-' } else { content })
        }
        Content::Relation { content, .. } => {
            format!(" {} ", String::from_utf8_lossy(content.encode_utf8_to_buf(&mut [0; 8])))
        }
        Content::Punctuation(sign) => sign.into(),
    }
}
