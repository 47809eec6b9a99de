//! Sheets that other quiz programs get wrong.

use rust_xlsxwriter::Workbook;

use crate::workbooks::ods;
use crate::{asked, read};

fn xlsx(question: &str, answer: f64) -> Vec<u8> {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet.write_row(0, 0, ["question", "answer", "wrong1"]).unwrap();
    sheet.write(1, 0, question).unwrap().write_row(1, 1, [answer, 1950.0]).unwrap();
    workbook.save_to_buffer().unwrap()
}

#[test]
fn an_answer_cell_that_holds_the_number_1947_is_1947() {
    let bank = read(xlsx("When?", 1947.0));
    assert_eq!(asked(&bank), ["When?|*1947|1950"]);
}

#[test]
fn one_bad_row_in_two_hundred_is_named_and_the_other_199_import() {
    let row = |n| format!("Question {n}?,{},no\n", if n == 120 { "" } else { "yes" });
    let bank = read(format!("question,answer,wrong1\n{}", (1..=200).map(row).collect::<String>()));
    let named: Vec<usize> = bank.skipped.iter().map(|note| note.place.line).collect();
    assert_eq!((bank.questions.len(), named), (199, vec![121]));
}

#[test]
fn accents_survive_a_legacy_encoding_xlsx_and_ods() {
    let question = "Où est né Molière, et en quelle année?";
    let csv = format!("question;answer;wrong1\n{question};1622;1950\n");
    let latin = csv.chars().map(|letter| u8::try_from(letter).unwrap()).collect();
    let utf16 = format!("\u{feff}{csv}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let cells = [question, "1622", "1950"]
        .map(|text| format!("<table:table-cell><text:p>{text}</text:p></table:table-cell>"));
    let ods = ods(&format!("<table:table-row>{}</table:table-row>", cells.concat()));
    for file in [latin, utf16, xlsx(question, 1622.0), ods] {
        assert_eq!(asked(&read(file)), [format!("{question}|*1622|1950")]);
    }
}
