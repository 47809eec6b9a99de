//! Moodle XML: a `<quiz>` of `<question type="…">` elements, each read by itself, so that damage
//! to one costs no other.

use hotseat_rules::QuestionKind;
use html_escape::decode_html_entities;
use quick_xml::Reader;
use quick_xml::events::Event;

use super::markup::{Markup, Rich};
use super::moodle::{self, Choice, Item};
use super::{Collector, Lines, Options};
use crate::bank::values;
use crate::bank::xml::{Element, bare, entity};
use crate::{Message, msg};

const CDATA: &str = "<![CDATA[";
/// Moodle nests elements four deep, and a question has some tens of them.
const MAX_DEPTH: usize = 16;
const MAX_ELEMENTS: usize = 10_000;

pub(super) fn claims(text: &str) -> bool {
    let mut reader = Reader::from_str(text);
    while text.trim_start().starts_with('<') {
        match reader.read_event() {
            Ok(Event::Start(root) | Event::Empty(root)) => {
                let is_question = root.name().0 == "question"
                    && Element::new(&root).get("type").is_some_and(|it| !it.is_empty());
                let rest = text.get(reader.buffer_position() as usize..).unwrap_or_default();
                let is_quiz = root.name().0 == "quiz" && rest.trim_start().starts_with('<');
                return is_question || is_quiz;
            }
            Ok(Event::Text(text)) if text.trim().is_empty() => {}
            Ok(Event::Decl(_) | Event::Comment(_) | Event::DocType(_) | Event::PI(_)) => {}
            _ => break,
        }
    }
    false
}

pub(super) fn read(text: &str, options: Options<'_>, collector: &mut Collector) {
    let (mut lines, mut category) = (Lines::new(text), None);
    let mut next = find(text, "<question");
    while !collector.is_full()
        && let Some(start) = next
    {
        next = find(&text[start + 1..], "<question").map(|at| start + 1 + at);
        let xml = &text[start..next.unwrap_or(text.len())];
        let line = lines.of(xml);
        match element(xml) {
            Some(question) if question.get("type") == Some("category") => {
                category = question.at("category").and_then(|path| moodle::category(text_of(path)));
            }
            Some(question) => {
                let item = parse(&question).map(|item| Item { category: category.clone(), ..item });
                moodle::add(item, line, options, collector);
            }
            None => collector.skip(line, msg!("xml-damaged")),
        }
    }
    if find(text, "<quiz").is_some() && !text.contains("</quiz") {
        collector.warn(lines.of(&text[text.trim_end().len()..]), msg!("format-cut-short"));
    }
}

/// Where a tag next stands, outside comments and CDATA. `tag` lacks its `>`.
fn find(xml: &str, tag: &str) -> Option<usize> {
    let mut at = 0;
    loop {
        at += xml[at..].find('<')?;
        let rest = &xml[at..];
        let ends_name = |after: &str| after.starts_with(|c: char| c == '>' || c.is_whitespace());
        if rest.strip_prefix(tag).is_some_and(ends_name) {
            return Some(at);
        }
        let passed = |open: &str, close: &str| {
            // One that is never closed must not swallow the next.
            let inside = rest.strip_prefix(open)?.split(open).next()?;
            Some(open.len() + inside.find(close)?)
        };
        at += passed(CDATA, "]]>").or_else(|| passed("<!--", "-->")).unwrap_or(1);
    }
}

/// That of its `<text>`, or else its own.
fn text_of(element: &Element) -> &str {
    element.at("text").unwrap_or(element).text.trim()
}

fn rich(element: &Element, default: Markup) -> Rich {
    let markup = element.get("format").and_then(Markup::named).unwrap_or(default);
    // A line of the file ends wherever its writer's indenting put it.
    let line_break = if markup == Markup::Markdown { "\n" } else { " " };
    Rich { markup, source: text_of(element).replace('\n', line_break) }
}

/// The element with which `xml` begins; `None` if it is damaged.
fn element(mut xml: &str) -> Option<Element> {
    let reader_of = |xml| {
        let mut reader = Reader::from_str(xml);
        let config = reader.config_mut();
        (config.allow_unmatched_ends, config.check_end_names) = (true, false);
        (config.allow_dangling_amp, config.expand_empty_elements) = (true, true);
        reader
    };
    let (mut reader, mut open) = (reader_of(xml), Vec::<Element>::new());
    for _ in 0..MAX_ELEMENTS {
        match reader.read_event().ok()? {
            Event::Start(tag) if open.len() < MAX_DEPTH => {
                let mut element = Element::new(&tag);
                let (before, rest) = xml.split_at_checked(reader.buffer_position() as usize)?;
                // Hand-written files put bare HTML, `<` and `&` here, which no XML parser takes.
                if element.name == "text" && !before.ends_with("/>") {
                    let content;
                    (content, xml) = rest.split_at(find(rest, "</text")?);
                    (element.text, reader) = (unwrap(content)?, reader_of(xml));
                }
                open.push(element);
            }
            Event::End(tag) => {
                let element = open.pop().filter(|element| element.name == bare(tag.name().0))?;
                match open.last_mut() {
                    Some(parent) => parent.children.push(element),
                    None => return Some(element),
                }
            }
            Event::Text(text) => open.last_mut()?.text.push_str(&text),
            Event::CData(text) => open.last_mut()?.text.push_str(&text),
            Event::GeneralRef(name) => open.last_mut()?.text.push_str(&entity(&name)),
            Event::Start(_) | Event::Eof => break,
            _ => {}
        }
    }
    None
}

/// The characters that some escaped text and CDATA stand for.
fn unwrap(mut content: &str) -> Option<String> {
    let mut text = String::new();
    while let Some((escaped, rest)) = content.split_once(CDATA) {
        let literal;
        (literal, content) = rest.split_once("]]>")?;
        text.extend([&decode_html_entities(escaped), literal]);
    }
    Some(text + &decode_html_entities(content))
}

fn parse(question: &Element) -> Result<Item, Message> {
    let stem = question.at("questiontext");
    let text = |name| question.at(name).map(text_of);
    let files = stem.into_iter().flat_map(|stem| stem.all("file"));
    let tags = question.all("tags").flat_map(|tags| tags.all("tag"));
    let mut item = Item {
        question: stem.map(|stem| rich(stem, Markup::Html)).unwrap_or_default(),
        explanation: question.at("generalfeedback").map(|text| rich(text, Markup::Html)),
        files: files
            .map(|file| (file.get("name").unwrap_or_default().to_owned(), file.text.clone()))
            .collect(),
        id: text("idnumber").unwrap_or_default().to_owned(),
        tags: tags.map(|tag| text_of(tag).to_owned()).collect(),
        // Moodle writes a mark of 1 for every question that was given no other.
        points: text("defaultgrade")
            .and_then(|grade| values::points(grade).ok())
            .filter(|&points| points > 1),
        ..Item::default()
    };
    // Moodle 1.9 kept the picture apart from the text.
    item.old_picture = text("image_base64").filter(|data| !data.is_empty()).map(Into::into);
    let choice = |answer: &Element| Choice {
        text: rich(answer, Markup::Unsure),
        weight: answer.get("fraction").and_then(moodle::percentage).unwrap_or(0.0),
        feedback: answer.at("feedback").map(|text| rich(text, Markup::Html)),
    };
    item.choices = question.all("answer").map(choice).collect();
    match question.get("type").unwrap_or_default() {
        "ordering" => return Ok(Item { kind: QuestionKind::Order, ..item }),
        "shortanswer" => return item.written(QuestionKind::Typed),
        "numerical" => {
            let mut answers = question.all("answer").zip(&item.choices);
            let right = answers.find(|(_, choice)| choice.weight >= 99.0);
            let tolerance =
                right.and_then(|(answer, _)| answer.at("tolerance")).map_or("", text_of);
            item.tolerance = values::tolerance(tolerance)?;
            return item.written(QuestionKind::Number);
        }
        "multichoice" | "multichoiceset" | "oumultiresponse" => {
            let is_single = !matches!(text("single"), Some("false" | "0"));
            if !is_single && item.choices.iter().filter(|choice| choice.weight > 0.0).count() > 1 {
                item.kind = QuestionKind::Several;
            }
        }
        "truefalse" => {
            item = item.graded()?;
            let right = item.right.first().map(|&right| &item.choices[right]);
            let word = right.map(|right| right.text.source.to_ascii_lowercase());
            if let Some(truth) = word.and_then(|word| word.parse().ok()) {
                item.true_or_false(truth, right.and_then(|right| right.feedback.clone()));
            }
        }
        kind => return Err(moodle::cannot_ask(kind)),
    }
    item.graded()
}
