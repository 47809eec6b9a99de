//! A paragraph's runs of text, with their marks, readings, equations and pictures.

use super::numbering::Style;
use super::{Document, equation};
use crate::bank::Mark;
use crate::bank::document::line::{Attached, Block, Line};
use crate::bank::xml::Element;
use crate::rich::shifted;
use crate::{Message, rich};

/// The Symbol font has Greek where others have these, and so for a few signs.
const SYMBOL: (&str, &str) =
    ("abgdezhqiklmnxoprstufcywDQLPSFWG°±´¸£³¹®Ö¥»", "αβγδεζηθικλμνξοπρστυφχψωΔΘΛΠΣΦΩΓ°±×÷≤≥≠→√∞≈");

impl Document<'_, '_> {
    pub(super) fn paragraph(&mut self, element: &Element) -> Result<Vec<Line>, Message> {
        self.paragraphs += 1;
        let style = self.styles.of(element);
        let label = style.list.as_ref().and_then(|list| self.styles.next_label(list));
        let block = match label.as_deref() {
            Some("") => Block::Bullet('•'),
            _ if style.is_heading => Block::Heading,
            _ => Block::Text,
        };
        let depth = match &style.list {
            Some((_, level)) if label.is_some() => *level as u8,
            _ => 0,
        };
        let mut lines = vec![Line {
            number: self.paragraphs,
            block,
            depth,
            after_gap: true,
            ..Line::default()
        }];
        if let Some(label) = label.filter(|label| !label.is_empty()) {
            let is_closed = label.ends_with(|c: char| !c.is_alphanumeric() || !c.is_ascii());
            lines[0].push(&format!("{label}{} ", if is_closed { "" } else { "." }), []);
        }
        self.content(element, &style, &mut lines)?;
        Ok(lines.into_iter().map(Line::trimmed).filter(|line| !line.is_empty()).collect())
    }

    fn content(
        &mut self,
        parent: &Element,
        style: &Style,
        lines: &mut Vec<Line>,
    ) -> Result<(), Message> {
        for child in &parent.children {
            match child.name.as_str() {
                "r" => self.run(child, style, lines)?,
                "oMath" => lines
                    .last_mut()
                    .into_iter()
                    .for_each(|line| line.push(&equation::written(child), [])),
                "pPr" | "del" | "moveFrom" => {}
                _ => self.content(child, style, lines)?,
            }
        }
        Ok(())
    }

    fn run(
        &mut self,
        run: &Element,
        paragraph: &Style,
        lines: &mut Vec<Line>,
    ) -> Result<(), Message> {
        let style = self.styles.of(run);
        let marks = Mark::ALL
            .into_iter()
            .filter(|&mark| style.has(mark).or(paragraph.has(mark)) == Some(true));
        let is_symbol = run.at("rPr/rFonts").and_then(|fonts| fonts.get("ascii")) == Some("Symbol");
        for child in &run.children {
            let text = match child.name.as_str() {
                "t" if is_symbol => child.text.chars().map(symbol).collect(),
                "t" => child.text.clone(),
                "tab" => "\t".into(),
                "noBreakHyphen" => "-".into(),
                "sym" => sign(child).into(),
                "ruby" => rich::ruby(&words(child.at("rubyBase")), &words(child.at("rt"))),
                "br" | "cr" => {
                    lines.push(Line { number: self.paragraphs, ..Line::default() });
                    continue;
                }
                "drawing" | "pict" | "object" | "AlternateContent" => {
                    let attached = self.attached(child)?;
                    lines
                        .last_mut()
                        .into_iter()
                        .for_each(|line| line.attached.extend(attached.clone()));
                    continue;
                }
                _ => continue,
            };
            let text = match run.value("rPr/vertAlign") {
                Some(place @ ("superscript" | "subscript")) if !text.trim().is_empty() => {
                    shifted(&text, place == "superscript")
                }
                _ => text,
            };
            lines.last_mut().into_iter().for_each(|line| line.push(&text, marks.clone()));
        }
        Ok(())
    }

    /// A ruled line or a box is neither a picture nor anything lost.
    fn attached(&mut self, element: &Element) -> Result<Option<Attached>, Message> {
        let has = |name| !element.find_all(name).is_empty();
        if element.name == "object" || has("chart") || has("relIds") {
            return Ok(Some(Attached::Unreadable));
        }
        let mut pictures =
            element.find_all("blip").into_iter().chain(element.find_all("imagedata"));
        let Some(picture) = pictures.next() else { return Ok(None) };
        let description =
            element.find_all("docPr").first().and_then(|it| it.get("descr")).map(Into::into);
        let content =
            self.picture(picture.get("embed").or(picture.get("id")).unwrap_or_default())?;
        Ok(Some(content.map_or(Attached::Unreadable, |bytes| Attached::Pasted(bytes, description))))
    }
}

fn words(element: Option<&Element>) -> String {
    element.into_iter().flat_map(|it| it.find_all("t")).map(|it| it.text.as_str()).collect()
}

/// A character of a picture font, by its code.
fn sign(element: &Element) -> char {
    let code = element.get("char").and_then(|code| u32::from_str_radix(code, 16).ok()).unwrap_or(0);
    match (element.get("font"), code & 0xFF) {
        (Some("Symbol"), code) => symbol(char::from(code as u8)),
        (_, 0xFC | 0xFE | 0x50 | 0x52) => '✓',
        (_, 0xA8 | 0x6F | 0xA3) => '☐',
        (_, 0xE0 | 0xE8) => '→',
        _ => '\u{FFFD}',
    }
}

fn symbol(c: char) -> char {
    let code = if ('\u{F000}'..='\u{F0FF}').contains(&c) { char::from(c as u8) } else { c };
    SYMBOL.0.chars().zip(SYMBOL.1.chars()).find(|pair| pair.0 == code).map_or(code, |pair| pair.1)
}
