//! Excel's xlsx workbooks, with each cell as the sheet shows it.

use std::collections::{HashMap, HashSet};
use std::io::Cursor;
use std::sync::Arc;

use calamine::{Data, DataRef, Reader, SheetType, SheetVisible, Xlsx};

use super::book::{Book, UNSAVED};
use super::numbers::Numbers;
use super::workbook::damaged;
use crate::Message;

pub(super) fn read_xlsx(bytes: &[u8], has_formulas: bool) -> Result<Book, Message> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut pictures: HashMap<String, Vec<_>> = HashMap::new();
    for picture in workbook.pictures_with_metadata() {
        pictures.entry(picture.sheet_name.clone()).or_default().push(picture);
    }
    let mut numbers = Numbers::new(workbook.has_1904_epoch());
    let (mut book, mut files) = (Book::default(), HashSet::<Arc<[u8]>>::new());
    let sheets = workbook.sheets_metadata().to_vec();
    for about in sheets.iter().filter(|sheet| sheet.typ == SheetType::WorkSheet) {
        book.open_sheet(&about.name)?;
        let pictures = pictures.remove(&about.name).unwrap_or_default();
        let pictured: HashSet<_> = pictures.iter().map(|at| (at.row, at.col)).collect();
        let unsaved = has_formulas.then(|| unsaved_formulas(&mut workbook, &about.name));
        let unsaved = unsaved.transpose()?.unwrap_or_default();
        let mut cells = workbook.worksheet_cells_reader(&about.name).map_err(damaged)?;
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
            let (row, column) = cell.get_position();
            let at = (row as usize + 1, column as usize);
            let mut shown = |value| {
                let format = cells.styles().get(style).and_then(|s| s.number_format.as_ref());
                let id = format.and_then(|format| format.format_id).unwrap_or_default();
                numbers.show(value, id, format.map_or("General", |format| &format.format_code))
            };
            match cell.get_value() {
                DataRef::Empty if unsaved.contains(&(row, column)) => {
                    book.push(at, UNSAVED, true)?
                }
                DataRef::Empty => {}
                DataRef::SharedString(text) => book.push(at, text, false)?,
                DataRef::Float(value) => book.push(at, &shown(*value), false)?,
                DataRef::DateTime(date) => book.push(at, &shown(date.as_f64()), false)?,
                // A picture placed in a cell stands there as an error.
                DataRef::Error(_) if pictured.contains(&(row, column)) => {}
                other => push_plain(&mut book, at, &other.clone().into())?,
            }
        }
        drop(cells);
        let Some(sheet) = book.sheets.last_mut() else { continue };
        sheet.hidden = about.visible != SheetVisible::Visible;
        for area in workbook.merge_cells_by_sheet_name(&about.name).unwrap_or_default() {
            let start = (area.start.0 as usize + 1, area.start.1 as usize);
            sheet.merged.insert(start, area.end.0 as usize + 1);
        }
        for picture in pictures {
            let file = files.get(&picture.data[..]).cloned().unwrap_or_else(|| picture.data.into());
            files.insert(file.clone());
            sheet.show(picture.row as usize + 1, file);
        }
    }
    Ok(book)
}

/// A program that writes formulas may leave it to Excel to work them out.
fn unsaved_formulas(
    workbook: &mut Xlsx<Cursor<&[u8]>>,
    sheet: &str,
) -> Result<HashSet<(u32, u32)>, Message> {
    let mut cells = workbook.worksheet_cells_reader(sheet).map_err(damaged)?;
    let mut unsaved = HashSet::new();
    while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(damaged)? {
        if cell.formula.is_some() && matches!(cell.value, DataRef::Empty) {
            unsaved.insert(cell.pos);
        }
    }
    Ok(unsaved)
}

/// A cell with no number format.
fn push_plain(book: &mut Book, at: (usize, usize), value: &Data) -> Result<(), Message> {
    let text = match value {
        Data::Bool(truth) => truth.to_string().to_uppercase(),
        Data::DateTimeIso(date) => date.trim_end_matches("T00:00:00").to_owned(),
        other => other.to_string(),
    };
    book.push(at, &text, matches!(value, Data::Error(_)))
}
