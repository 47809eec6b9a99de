//! A Word file (`.docx`) as lines, or as a sheet if its questions are the rows of a table.

mod equation;
mod numbering;
mod paragraph;
mod xml;

use std::collections::HashMap;
use std::sync::Arc;

use super::MOST_LINES;
use super::page::Page;
use crate::Message;
use crate::bank::archive::Archive;
use crate::bank::sheet::book::Rows;
use crate::bank::xml::Element;
use crate::bank::{Collector, Options};
use numbering::Styles;

pub(in crate::bank) const BODY: &str = "word/document.xml";

/// The name of a part of the file, and its content once it has been read.
type Part = (String, Option<Arc<[u8]>>);

struct Document<'a, 'b> {
    archive: &'a mut Archive<'b>,
    styles: Styles,
    /// The part that each id stands for.
    links: HashMap<String, Part>,
    page: Page,
    paragraphs: usize,
}

pub(in crate::bank) fn read(
    archive: &mut Archive<'_>,
    options: Options<'_>,
    collector: &mut Collector,
) -> Result<&'static str, Message> {
    super::read_page(page(archive)?, options, collector).map(|_| "docx")
}

/// Those of its tables or, with none, its lines.
pub(in crate::bank) fn rows(archive: &mut Archive<'_>) -> Result<Rows, Message> {
    let Page { lines, book, rows, .. } = page(archive)?;
    let lines = lines.into_iter().map(|line| (line.number, vec![line.text]));
    Ok(if rows > 1 { book.first_rows() } else { lines.collect() })
}

fn page(archive: &mut Archive<'_>) -> Result<Page, Message> {
    let mut part = |name: &str| match archive.has(name) {
        true => xml::whole(&archive.read(name)?),
        false => Ok(Element::default()),
    };
    let styles = Styles::new(&part("word/styles.xml")?, &part("word/numbering.xml")?);
    let links = part("word/_rels/document.xml.rels")?;
    let link =
        |it: &Element| Some((it.get("Id")?.to_owned(), (it.get("Target")?.to_owned(), None)));
    let links = links.children.iter().filter_map(link).collect();
    let mut body = archive.clone();
    let mut document = Document { archive, styles, links, page: Page::new()?, paragraphs: 0 };
    xml::each(body.open(BODY)?, &["p", "tr"], |element| document.take(&element))?;
    Ok(document.page)
}

impl Document<'_, '_> {
    /// A paragraph, or a table's row.
    fn take(&mut self, element: &Element) -> Result<(), Message> {
        if self.page.lines.len() > MOST_LINES {
            return Err(super::too_long());
        } else if element.name == "p" {
            return self.paragraph(element).map(|lines| self.page.add(lines));
        }
        let mut cells = Vec::new();
        for cell in element.all("tc") {
            let paragraphs = cell.find_all("p").into_iter().map(|it| self.paragraph(it));
            cells.push(paragraphs.collect::<Result<Vec<_>, _>>()?.concat());
        }
        self.page.add_row(self.page.rows + 1, cells)
    }

    fn picture(&mut self, id: &str) -> Result<Option<Arc<[u8]>>, Message> {
        let Some((target, content)) = self.links.get_mut(id) else { return Ok(None) };
        let name = target.strip_prefix('/').map_or_else(|| format!("word/{target}"), Into::into);
        if content.is_none() && self.archive.has(&name) {
            *content = Some(self.archive.read(&name)?.into());
        }
        Ok(content.clone())
    }
}
