use std::io::{Cursor, Write};

use rust_xlsxwriter::{Format, FormatScript, Formula, Image, Workbook, Worksheet};
use zip::ZipArchive;
use zip::write::{SimpleFileOptions, ZipWriter};

use crate::media::png;
use crate::{asked, notes, read, refusal};

const HEADER: [&str; 3] = ["question", "answer", "wrong1"];

fn sheet<'a>(workbook: &'a mut Workbook, name: &str, rows: &[[&str; 3]]) -> &'a mut Worksheet {
    let sheet = workbook.add_worksheet().set_name(name).unwrap();
    sheet.write_row_matrix(0, 0, rows.iter().copied()).unwrap()
}

fn zipped(name: &str, content: &str) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file(name, SimpleFileOptions::default()).unwrap();
    zip.write_all(content.as_bytes()).unwrap();
    zip.finish().unwrap().into_inner()
}

pub(crate) fn ods(rows: &str) -> Vec<u8> {
    let cells =
        HEADER.map(|name| format!("<table:table-cell><text:p>{name}</text:p></table:table-cell>"));
    let header = format!("<table:table-row>{}</table:table-row>", cells.concat());
    zipped("content.xml", &format!("<table:table table:name='One'>{header}{rows}</table:table>"))
}

#[test]
fn cells_read_as_the_sheet_shows_them() {
    let code = |code| Format::new().set_num_format(code);
    let built_in = |index| Format::new().set_num_format_index(index);
    let lakhs = r"[>=10000000]##\,##\,##\,##0;[>=100000]##\,##\,##0;##,##0";
    let cases = [
        (1947.0, Format::new(), "1947"),
        (0.1 + 0.2, Format::new(), "0.3"),
        (149_597_870_700.0, Format::new(), "149597870700"),
        (0.25, code("0%"), "25%"),
        (1234.5, code("[$₹-4009] #,##0.00"), "₹ 1,234.50"),
        (1200.0, code("\"¥\"#,##0"), "¥1,200"),
        (320_000.0, code(lakhs), "3,20,000"),
        (7.0, code("000"), "007"),
        (0.75, code("# ?/?"), "3/4"),
        (17_394.0, code("d mmmm yyyy"), "15 August 1947"),
        (17_394.0, code("[$-F800]dddd\\,\\ mmmm\\ dd\\,\\ yyyy"), "Friday, August 15, 1947"),
        (17_394.0, built_in(14), "1947-08-15"),
        (17_394.0, code("yyyy\"年\"m\"月\"d\"日\""), "1947年8月15日"),
        (43_586.0, code("[$-411]ggge\"年\"m\"月\"d\"日\""), "令和1年5月1日"),
        (43_585.0, code("[$-411]gee\\.mm\\.dd;@"), "H31.04.30"),
        (43_586.0, code("[$-ja-JP-x-gannen]ggge\"年\""), "令和元年"),
        (43_586.0, code("m\"月\"d\"日\"(aaa)"), "5月1日(水)"),
        (-15_574.0, code("dddd d mmm yyyy"), "Sunday 10 May 1857"),
        (0.5625, code("h:mm AM/PM"), "1:30 PM"),
    ];
    let mut workbook = Workbook::new();
    let sheet = sheet(&mut workbook, "One", &[HEADER]);
    for (row, (value, format, _)) in (1..).zip(&cases) {
        sheet.write(row, 0, "Q").unwrap().write(row, 2, true).unwrap();
        sheet.write_with_format(row, 1, *value, format).unwrap();
    }
    let bank = read(workbook.save_to_buffer().unwrap());
    assert_eq!(asked(&bank), cases.map(|(_, _, shown)| format!("Q|*{shown}|TRUE")));
}

#[test]
fn raised_and_lowered_text_stays_so() {
    let plain = Format::new();
    let [up, down] = [FormatScript::Superscript, FormatScript::Subscript]
        .map(|script| Format::new().set_font_script(script));
    let mut workbook = Workbook::new();
    let sheet = sheet(&mut workbook, "One", &[HEADER, ["", "", "102"]]);
    sheet
        .write_rich_string(1, 0, &[(&plain, "H"), (&down, "2"), (&plain, "O & 2"), (&up, "a<b")])
        .unwrap();
    sheet.write_rich_string(1, 1, &[(&plain, "10"), (&up, "2")]).unwrap();
    assert_eq!(asked(&read(workbook.save_to_buffer().unwrap())), ["H₂O & 2^(a<b)|*10²|102"]);

    let style = "<style:style style:name='T1'><style:text-properties style:text-position='super 58%'/></style:style>";
    let cells = ["Q", "10<text:span text:style-name='T1'>2</text:span>", "102"]
        .map(|text| format!("<table:table-cell><text:p>{text}</text:p></table:table-cell>"));
    let file = ods(&format!("{style}<table:table-row>{}</table:table-row>", cells.concat()));
    assert_eq!(asked(&read(file)), ["Q|*10²|102"]);
}

#[test]
fn a_formula_with_no_saved_result_costs_its_row() {
    let mut workbook = Workbook::new();
    let sheet = sheet(&mut workbook, "One", &[HEADER, ["One?", "x", ""], ["Two?", "x", ""]]);
    sheet.write(1, 2, Formula::new("1+1").set_result("77")).unwrap();
    sheet.write(2, 2, Formula::new("1+1").set_result("2")).unwrap();
    let mut saved = ZipArchive::new(Cursor::new(workbook.save_to_buffer().unwrap())).unwrap();
    let mut copy = ZipWriter::new(Cursor::new(Vec::new()));
    for index in 0..saved.len() {
        let part = saved.by_index(index).unwrap();
        copy.start_file(String::from_utf8_lossy(part.name_raw()), SimpleFileOptions::default())
            .unwrap();
        let xml = std::io::read_to_string(part).unwrap();
        copy.write_all(xml.replace("<v>77</v>", "<v/>").as_bytes()).unwrap();
    }
    let bank = read(copy.finish().unwrap().into_inner());
    assert_eq!(asked(&bank), ["Two?|*x|2"]);
    assert_eq!(notes(&bank.skipped), [(2, "sheet-formula-unsaved")]);
    let file = ods("<table:table-row><table:table-cell table:formula='of:=1'/></table:table-row>");
    assert_eq!(notes(&read(file).skipped), [(2, "sheet-formula-unsaved")]);
}

#[test]
fn sheets_are_sets_unless_they_have_tiers() {
    let mut workbook = Workbook::new();
    sheet(&mut workbook, "Read me", &[["Fill in a sheet each.", "", ""], ["Have fun.", "", ""]]);
    sheet(&mut workbook, "Ann", &[HEADER, ["One?", "x", "y"]]);
    sheet(&mut workbook, "Old", &[HEADER, ["Old?", "x", "y"]]).set_hidden(true);
    sheet(&mut workbook, "Bo", &[HEADER, ["Two?", "x", "y"], ["Three?", "", "y"]]);
    let bank = read(workbook.save_to_buffer().unwrap());
    let sets: Vec<_> = bank.questions.iter().map(|question| question.set.as_deref()).collect();
    assert_eq!(sets, [Some("Ann"), Some("Bo")]);
    assert_eq!(notes(&bank.warnings), [(0, "sheet-no-questions"), (0, "sheet-hidden")]);
    assert_eq!(
        (bank.skipped[0].place.line, bank.skipped[0].place.sheet.as_deref()),
        (3, Some("Bo"))
    );

    workbook.worksheet_from_name("Bo").unwrap().write_column(0, 3, ["level", "easy"]).unwrap();
    assert!(read(workbook.save_to_buffer().unwrap()).questions.iter().all(|q| q.set.is_none()));
}

#[test]
fn merged_cells_errors_and_a_far_corner() {
    let mut workbook = Workbook::new();
    let rows =
        [HEADER, ["One?", "x", "y"], ["Two?", "x", "y"], ["Three?", "x", "y"], ["Four?", "", "y"]];
    let sheet = sheet(&mut workbook, "One", &rows);
    sheet.write(0, 3, "category").unwrap().merge_range(1, 3, 2, 3, "Art", &Format::new()).unwrap();
    sheet.write(4, 1, Formula::new("1/0").set_result("#DIV/0!")).unwrap();
    sheet.write(1_048_575, 16_383, "far").unwrap();
    let bank = read(workbook.save_to_buffer().unwrap());
    let categories: Vec<_> = bank.questions.iter().map(|q| q.category.as_deref()).collect();
    assert_eq!(categories, [Some("Art"), Some("Art"), None]);
    assert_eq!(notes(&bank.skipped), [(5, "sheet-formula-error")]);
}

#[test]
fn a_pasted_picture_belongs_to_its_row() {
    let mut workbook = Workbook::new();
    let rows = [HEADER, ["Over?", "x", "y"], ["None?", "x", "y"], ["In?", "x", "y"]];
    let sheet = sheet(&mut workbook, "One", &rows);
    let image = |width| Image::new_from_buffer(&png(width, 4)).unwrap();
    for (row, width) in [(0, 3), (1, 4), (8, 5)] {
        sheet.insert_image(row, 4, &image(width)).unwrap();
    }
    sheet.write(0, 3, "picture").unwrap().embed_image(3, 3, &image(6)).unwrap();
    let bank = read(workbook.save_to_buffer().unwrap());
    let stored = |at: usize| Some(bank.media[&bank.questions[at].media.as_ref()?.id].bytes.clone());
    assert_eq!([0, 1, 2].map(stored), [Some(png(4, 4)), None, Some(png(6, 4))]);
    assert_eq!(notes(&bank.warnings), [(9, "sheet-stray-picture")]);
}

#[test]
fn ods_gives_shown_text_and_true_row_numbers() {
    let bank = read(ods(
        "<table:table-row table:number-rows-repeated='3'><table:table-cell/></table:table-row>
         <table:table-row><table:table-cell>
           <office:annotation><text:p>A comment</text:p></office:annotation>
           <text:p>Half<text:s/>&amp; <text:span>half</text:span></text:p><text:p>is?</text:p>
         </table:table-cell>
         <table:table-cell office:value='0.5'><text:p>50%</text:p></table:table-cell>
         <table:table-cell office:value='7'/>
         <table:table-cell table:number-columns-repeated='16381'/></table:table-row>
         <table:table-row table:number-rows-repeated='1048570'>
         <table:table-cell table:number-columns-repeated='16384'/></table:table-row>",
    ));
    assert_eq!(asked(&bank), ["Half & half\nis?|*50%|7"]);
    assert_eq!((bank.format, bank.places[0].line), ("ods", 5));
}

#[test]
fn workbooks_that_cannot_be_read_say_why() {
    let endless = ods(&format!(
        "<table:table-row table:number-rows-repeated='1000000'>
         <table:table-cell table:number-columns-repeated='16384'><text:p>{}</text:p>
         </table:table-cell></table:table-row>",
        "x".repeat(100_000)
    ));
    assert_eq!(refusal(&endless), "workbook-too-large");
    assert_eq!(refusal(&endless[..endless.len() / 2]), "zip-damaged");
    assert_eq!(refusal(zipped("word/document.xml", "<w/>")), "document-no-questions");
}

#[test]
fn a_picture_in_every_row_is_shrunk_once() {
    let mut workbook = Workbook::new();
    let sheet = sheet(&mut workbook, "One", &[HEADER]);
    let image = Image::new_from_buffer(&png(1_700, 500)).unwrap();
    for row in 1..=1_000 {
        sheet
            .write_row(row, 0, ["Where?", "x", "y"])
            .unwrap()
            .insert_image(row, 4, &image)
            .unwrap();
    }
    let (file, start) = (workbook.save_to_buffer().unwrap(), std::time::Instant::now());
    let bank = read(file);
    assert_eq!(bank.questions.iter().filter(|question| question.media.is_some()).count(), 1_000);
    // Once for each row would take minutes.
    assert!(start.elapsed().as_secs() < 60);
}
