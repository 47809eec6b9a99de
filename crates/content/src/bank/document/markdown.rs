//! Plain text and Markdown as lines. People's Markdown is read a line at a time, since they seldom leave
//! the blank lines that a list or a paragraph would need.

use pulldown_cmark::{Event, Parser, Tag, TagEnd};

use super::line::{Attached, Block, Line};
use super::page::Page;
use crate::Message;
use crate::bank::formats::markup::with_products_kept;
use crate::bank::heading::hints_at_answer;
use crate::bank::{Mark, html, media};
use crate::rich::{self, FENCE, Piece};
use crate::text::{among, is_unsafe, without_escapes};

/// Stands for a piece of maths while the line is parsed, since `_` and `\(` mean other things in Markdown.
const HELD: char = '\u{F8FF}';
const BULLETS: [char; 9] = ['-', '*', '+', '•', '◦', '▪', '・', '●', '○'];

/// The HTML tags that mark an option.
const MARK_TAGS: [(&str, Mark); 5] = [
    ("b", Mark::Bold),
    ("strong", Mark::Bold),
    ("u", Mark::Underline),
    ("ins", Mark::Underline),
    ("mark", Mark::Highlight),
];

/// The lines that have anything on them, and whether the text is Markdown.
pub(super) fn page(text: &str) -> Result<(Page, bool), Message> {
    let is_markdown = text.lines().take(2_000).any(has_markdown);
    let (mut page, mut after_gap) = (Page::new()?, true);
    let mut source = (1..).zip(text.lines());
    while let Some((number, raw)) = source.next() {
        // Files that were joined end to end have byte-order marks in the middle.
        let bare = without_escapes(raw);
        let trimmed = bare.trim_matches(|c: char| c.is_whitespace() || is_unsafe(c));
        let indent = raw
            .chars()
            .map_while(|c| [' ', '\t'].iter().position(|&blank| blank == c))
            .map(|tab| 1 + 3 * tab);
        let line = Line {
            number,
            after_gap,
            depth: indent.sum::<usize>().min(40) as u8,
            ..Line::default()
        };
        let count = page.lines.len();
        if trimmed.starts_with(FENCE) && !trimmed[FENCE.len()..].contains(FENCE) {
            let code = source
                .by_ref()
                .map(|(_, raw)| raw)
                .take_while(|raw| !raw.trim().starts_with(FENCE));
            let code: Vec<&str> = code
                .map(|code| {
                    code.strip_prefix(&raw[..raw.len() - raw.trim_start().len()]).unwrap_or(code)
                })
                .collect();
            let text = format!("{FENCE}\n{}\n{FENCE}", code.join("\n"));
            page.add([Line { text, block: Block::Code, depth: 0, ..line }]);
        } else if let Some((maths, count)) = display(trimmed, source.clone().map(|(_, raw)| raw)) {
            source.nth(count - 1);
            page.add([Line { text: maths, depth: 0, ..line }]);
        } else if let Some(row) = trimmed.strip_prefix('|')
            && is_markdown
            && (row.ends_with('|') || row.contains(" | "))
        {
            let row = row.strip_suffix('|').unwrap_or(row);
            if !row.trim_matches([' ', '-', ':', '|']).is_empty() {
                let row = row.replace("\\|", "&#124;");
                let in_cell = |part: &str| parsed(part.trim(), line.clone());
                let cells = row.split('|').map(|it| it.split("<br>").filter_map(in_cell).collect());
                page.add_row(number, cells.collect())?;
            }
        } else if !trimmed.is_empty() {
            let (block, rest) = block(trimmed, is_markdown);
            let (rest, line) = (with_plain_label(rest), Line { block, ..line });
            match is_markdown {
                true => page.add(parsed(&unfolded(&rest), line)),
                false => page.add([Line { text: rest, ..line }]),
            }
            page.add(trimmed.ends_with("</details>").then(|| Line::rule(number)));
        }
        after_gap = page.lines.len() == count;
    }
    Ok((page, is_markdown))
}

/// Maths whose signs stand on lines of their own, and how many more lines it takes.
fn display<'a>(
    line: &str,
    below: impl Iterator<Item = &'a str> + Clone,
) -> Option<(String, usize)> {
    let (_, close) = [("\\[", "\\]"), ("$$", "$$")].into_iter().find(|(open, _)| line == *open)?;
    let count = below.clone().take(20).position(|line| line.trim() == close)?;
    let inside: Vec<&str> = below.take(count).map(str::trim).collect();
    Some((format!("{line}{}{close}", inside.join(" ")), count + 1))
}

/// `2️⃣` as `2.`, and `🅱️` as `B.`
fn with_plain_label(text: &str) -> String {
    let mut chars = text.chars();
    let (first, rest) = (chars.next().unwrap_or_default(), chars.as_str());
    let rest = rest.trim_start_matches('\u{FE0F}');
    let letter = |a: char| ('A'..='F').zip(a..).find(|&(_, it)| it == first).map(|(it, _)| it);
    match (rest.strip_prefix('\u{20E3}'), letter('🅰').or(letter('🇦'))) {
        (Some(rest), _) => format!("{first}.{rest}"),
        _ if first == '🔟' => format!("10.{rest}"),
        (_, Some(letter)) if rest.starts_with(' ') => format!("{letter}.{rest}"),
        _ => text.to_owned(),
    }
}

/// What is folded away under "Show answer" is the answer.
fn unfolded(text: &str) -> String {
    let parts = text.split_once("<summary>").and_then(|(_, it)| it.split_once("</summary>"));
    match parts.filter(|(summary, _)| hints_at_answer(summary)) {
        Some((summary, rest)) if !summary.contains(['?', '？']) => format!("Answer: {rest}"),
        _ => text.to_owned(),
    }
}

fn has_markdown(line: &str) -> bool {
    let line = line.trim();
    let is_bold = line.split("**").nth(1).is_some_and(|inside| {
        inside.starts_with(|c: char| {
            !c.is_whitespace() && !c.is_ascii_digit() || line.starts_with("**")
        }) && line.matches("**").count().is_multiple_of(2)
    });
    let is_heading = line.starts_with('#') && line.trim_start_matches('#').starts_with(' ');
    is_bold
        || is_heading
        || line.contains("![")
        || ["- [ ]", "- [x]", "<details", "|--", "| --", "|:-"]
            .iter()
            .any(|start| line.starts_with(start))
}

fn block(line: &str, is_markdown: bool) -> (Block, &str) {
    let after = |signs: &[char]| {
        line.trim_start_matches(signs).strip_prefix([' ', '\t', '\u{3000}']).map(str::trim_start)
    };
    let first = line.chars().next().unwrap_or_default();
    let is_single = line.chars().nth(1) != Some(first);
    match first {
        '-' | '*' | '_' | '=' | '─'
            if line.len() > 2
                && line.chars().all(|c| c == first || c == ' ')
                && (!is_single || line.len() > 4) =>
        {
            (Block::Rule, "")
        }
        '#' if is_markdown => {
            after(&['#']).map_or((Block::Text, line), |rest| (Block::Heading, rest))
        }
        '>' => (Block::Quote, line.trim_start_matches(['>', ' '])),
        '・' | '•' => (Block::Bullet(first), line[first.len_utf8()..].trim_start()),
        _ if BULLETS.contains(&first) && is_single => {
            after(&[first]).map_or((Block::Text, line), |rest| (Block::Bullet(first), rest))
        }
        _ => (Block::Text, line),
    }
}

/// `None` if nothing is left of it.
fn parsed(source: &str, mut line: Line) -> Option<Line> {
    let source = if source.contains("<ruby") || source.contains("</su") {
        html::to_text(source)
    } else {
        source.to_owned()
    };
    if !source.contains(['*', '_', '`', '[', '<', '&', '\\']) {
        return Some(Line { text: source, ..line }).filter(|line| !line.is_empty());
    }
    let (mut held, mut safe) = (Vec::new(), String::from("&#32;"));
    for (piece, text) in rich::pieces(&source) {
        match piece {
            // An escaped bracket is not maths.
            Piece::Maths(inside)
                if !text.starts_with("\\[") || inside.contains(['\\', '^', '=']) =>
            {
                held.push(text);
                safe.push(HELD);
            }
            _ => safe += &text.replace(HELD, ""),
        }
    }
    let (mut held, mut marks, mut link) = (held.into_iter(), OpenMarks::default(), None);
    let paired = paired_tags(&source);
    for event in Parser::new(&with_products_kept(&safe)) {
        match event {
            Event::Text(text) => {
                let text: String = text
                    .chars()
                    .map(|c| {
                        if c == HELD {
                            held.next().unwrap_or_default().into()
                        } else {
                            c.to_string()
                        }
                    })
                    .collect();
                match line.attached.last_mut() {
                    Some(Attached::Named { description, .. }) if link.is_some() => {
                        description.get_or_insert_default().push_str(&text)
                    }
                    _ => line.push(&text, marks.iter()),
                }
            }
            Event::Code(code) => line.push(&format!("`{code}`"), marks.iter()),
            Event::Start(Tag::Strong) => marks.open(Mark::Bold),
            Event::Start(Tag::Emphasis) => marks.open(Mark::Italic),
            Event::End(TagEnd::Strong) => marks.close(Mark::Bold),
            Event::End(TagEnd::Emphasis) => marks.close(Mark::Italic),
            Event::Start(Tag::Image { dest_url, .. }) => link = attach(&mut line, &dest_url),
            Event::Start(Tag::Link { dest_url, .. }) if media::is_file_name(&dest_url) => {
                link = attach(&mut line, &dest_url)
            }
            Event::End(TagEnd::Image | TagEnd::Link) => link = None,
            Event::InlineHtml(tag) => take_tag(&tag, &source, &paired, &mut marks, &mut line),
            _ => {}
        }
    }
    // Markdown takes no stars for bold that have punctuation on one side and a letter on the other.
    if line.text.matches("**").count() == 2
        && line.text.trim_start().starts_with("**")
        && line.marks.is_empty()
    {
        line.text = line.text.replace("**", "");
    }
    Some(line.trimmed()).filter(|line| !line.is_empty())
}

fn attach(line: &mut Line, address: &str) -> Option<()> {
    line.attached.push(Attached::Named { address: address.to_owned(), description: None });
    Some(())
}

/// How many times each of [`Mark::ALL`] has been opened and not closed.
#[derive(Default)]
struct OpenMarks([usize; Mark::ALL.len()]);

impl OpenMarks {
    fn open(&mut self, mark: Mark) {
        self.0[mark as usize] += 1;
    }

    fn close(&mut self, mark: Mark) {
        self.0[mark as usize] = self.0[mark as usize].saturating_sub(1);
    }

    fn iter(&self) -> impl Iterator<Item = Mark> {
        Mark::ALL.into_iter().filter(|&mark| self.0[mark as usize] > 0)
    }
}

/// Those of [`MARK_TAGS`] that a line both opens and closes.
fn paired_tags(source: &str) -> Vec<(&'static str, Mark)> {
    if !source.contains("</") {
        return Vec::new();
    }
    let is_paired = |(name, _): &(&str, Mark)| {
        source.contains(&format!("<{name}>")) && source.contains(&format!("</{name}>"))
    };
    MARK_TAGS.into_iter().filter(is_paired).collect()
}

/// A tag is text, as in a question about it, unless it is plainly at work.
fn take_tag(
    tag: &str,
    source: &str,
    paired: &[(&str, Mark)],
    marks: &mut OpenMarks,
    line: &mut Line,
) {
    let name = tag.trim_start_matches(['<', '/']).split([' ', '>', '/']).next().unwrap_or_default();
    let pictures = html::sources(tag);
    match paired.iter().find(|(own, _)| *own == name) {
        Some(&(_, mark)) if tag.starts_with("</") => marks.close(mark),
        Some(&(_, mark)) => marks.open(mark),
        None if !pictures.is_empty() => line.attached.extend(
            pictures
                .into_iter()
                .map(|(address, description)| Attached::Named { address, description }),
        ),
        None if among("details summary", name) || tag.starts_with("<!--") => {}
        None if among("p br div", name)
            && line.block == Block::Text
            && (source.trim() == tag || name == "br" && source.ends_with(tag)) => {}
        None => line.push(tag, marks.iter()),
    }
}
