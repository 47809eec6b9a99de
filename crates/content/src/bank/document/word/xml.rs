//! A part of a Word file as elements. The body is too large to hold, so it comes a paragraph at a time.

use std::io::{BufReader, Read};

use quick_xml::Reader;
use quick_xml::events::Event;

use crate::bank::xml::{Element, bare, entity};
use crate::{Message, msg};

const DEEPEST: usize = 100;
/// In one paragraph, one row of a table, or the list of styles.
const MOST_ELEMENTS: usize = 500_000;

impl Element {
    /// The `val` of the element at the path.
    pub(super) fn value(&self, path: &str) -> Option<&str> {
        self.at(path)?.get("val")
    }
}

/// The root.
pub(super) fn whole(xml: &[u8]) -> Result<Element, Message> {
    let mut root = Element::default();
    each(xml, &["styles", "numbering", "Relationships"], |element| {
        root = element;
        Ok(())
    })?;
    Ok(root)
}

/// Hands over each outermost element that has one of these names.
pub(super) fn each(
    xml: impl Read,
    names: &[&str],
    mut take: impl FnMut(Element) -> Result<(), Message>,
) -> Result<(), Message> {
    let mut reader = Reader::from_reader(BufReader::new(xml));
    reader.config_mut().expand_empty_elements = true;
    let (mut buffer, mut open, mut depth, mut count) = (Vec::new(), Vec::<Element>::new(), 0, 0);
    loop {
        buffer.clear();
        match reader.read_event_into(&mut buffer).map_err(|_| msg!("document-damaged"))? {
            Event::Start(_) if depth >= DEEPEST || count >= MOST_ELEMENTS => {
                return Err(msg!("document-too-deep", depth = DEEPEST, count = MOST_ELEMENTS));
            }
            Event::Start(tag) => {
                depth += 1;
                if !open.is_empty() || names.contains(&bare(tag.name().0)) {
                    open.push(Element::new(&tag));
                    count += 1;
                }
            }
            Event::End(_) => {
                depth -= 1;
                match (open.pop(), open.last_mut()) {
                    (Some(element), Some(parent)) => parent.children.push(element),
                    (Some(element), None) => {
                        count = 0;
                        take(element)?;
                    }
                    (None, _) => {}
                }
            }
            Event::Text(text) => open.last_mut().into_iter().for_each(|it| it.text += &text),
            Event::GeneralRef(name) => {
                open.last_mut().into_iter().for_each(|it| it.text += &entity(&name))
            }
            Event::Eof if depth > 0 => return Err(msg!("document-damaged")),
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}
