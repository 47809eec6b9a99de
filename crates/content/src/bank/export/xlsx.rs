//! A workbook that is pleasant to edit, and in which nothing typed turns into a date or a formula.

use hotseat_rules::{Lang, Question};
use rust_xlsxwriter::{
    DataValidation, DocProperties, Format, FormatAlign, Image, Workbook, Worksheet, XlsxError,
};

use super::table::{Column, Table, put_beside};
use super::{Bank, Export, blob, is_picture};
use crate::bank::MAX_QUESTIONS;
use crate::{Words, grid, msg};

/// In points.
const PICTURE_ROW: f64 = 90.0;

pub(super) fn write(
    table: &Table,
    bank: &Bank,
    lang: Lang,
    export: &mut Export,
) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    if let Some(credit) = &bank.credit {
        workbook.set_properties(&DocProperties::new().set_comment(credit));
    }
    let sheet = workbook.add_worksheet();
    let text = Format::new().set_num_format("@").set_text_wrap().set_align(FormatAlign::Top);
    lay_out(sheet, table, &text, Words(lang))?;
    for (row, question) in (1..).zip(&bank.questions) {
        for (place, &column) in (0..).zip(&table.columns) {
            let picture = (column == Column::Media).then(|| picture(question, bank)).flatten();
            if let Some(picture) = picture {
                sheet.set_row_height(row, PICTURE_ROW)?;
                sheet.insert_image_fit_to_cell(row, place, &picture, true)?;
            } else if let Some(cell) = table.cell(column, question, bank) {
                sheet.write_string_with_format(row, place, cell, &text)?;
            }
        }
    }
    put_beside(bank, |question| picture(question, bank).is_none(), export);
    workbook.save_to_buffer()
}

/// `None` also for a kind of picture that a workbook cannot hold, such as WebP.
fn picture(question: &Question, bank: &Bank) -> Option<Image> {
    if !is_picture(question) {
        return None;
    }
    let blob = blob(bank, question)?;
    let description = question.media.as_ref()?.description.clone().unwrap_or_default();
    Some(Image::new_from_buffer(&blob.bytes).ok()?.set_alt_text(description))
}

fn lay_out(
    sheet: &mut Worksheet,
    table: &Table,
    text: &Format,
    words: Words,
) -> Result<(), XlsxError> {
    let heading = grid::heading();
    sheet.set_freeze_panes(1, 0)?;
    for (place, &column) in (0..).zip(&table.columns) {
        let width = match column {
            Column::Question(_) | Column::Explanation(_) => 50,
            Column::Option(..) | Column::Category | Column::Media | Column::Description => 20,
            _ => 12,
        };
        sheet.set_column_width(place, width)?.set_column_format(place, text)?;
        let name = table.heading(column);
        sheet.write_string_with_format(0, place, &name, &heading)?;
        // The headings are the same in every language; a tip under the cursor explains them.
        let tip = match column {
            Column::Question(None) => msg!("template-tip-question"),
            Column::Option(None, 0) if name == "answer" => msg!("template-tip-answer"),
            Column::Option(None, _) if name.len() > 1 => msg!("template-tip-wrong"),
            Column::Difficulty => msg!("template-tip-difficulty"),
            Column::Category => msg!("template-tip-category"),
            Column::Explanation(None) => msg!("template-tip-explanation"),
            Column::Set => msg!("template-tip-set"),
            Column::Media => msg!("template-tip-media"),
            _ => continue,
        };
        let tip = DataValidation::new().set_input_message(words.say(&tip))?;
        sheet.add_data_validation(0, place, 0, place, &tip)?;
        if column == Column::Difficulty {
            let levels =
                tip.allow_list_strings(&["1", "2", "3", "4", "5"])?.show_error_message(false);
            sheet.add_data_validation(1, place, MAX_QUESTIONS as u32, place, &levels)?;
        }
    }
    Ok(())
}
