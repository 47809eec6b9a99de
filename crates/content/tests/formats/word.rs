//! Word files, written here as Word writes them.

use hotseat_content::rich::plain;

use crate::{asked, notes, png, read, refusal, zip};

const NUMBERING: &str = r#"<w:numbering><w:abstractNum w:abstractNumId="7">
    <w:lvl w:ilvl="0"><w:start w:val="1"/><w:numFmt w:val="decimal"/><w:lvlText w:val="%1."/></w:lvl>
    <w:lvl w:ilvl="1"><w:start w:val="1"/><w:numFmt w:val="lowerLetter"/><w:lvlText w:val="(%2)"/></w:lvl>
    </w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="7"/></w:num></w:numbering>"#;

fn docx(body: &[String]) -> Vec<u8> {
    let document = format!("<w:document><w:body>{}</w:body></w:document>", body.concat());
    let links = r#"<Relationships><Relationship Id="r1" Target="media/a.png"/></Relationships>"#;
    zip(&[
        ("word/document.xml", document.as_bytes()),
        ("word/numbering.xml", NUMBERING.as_bytes()),
        ("word/_rels/document.xml.rels", links.as_bytes()),
        ("word/media/a.png", &png()),
    ])
}

fn styled(look: &str, text: &str) -> String {
    format!("<w:r><w:rPr>{look}</w:rPr><w:t>{text}</w:t></w:r>")
}

fn run(text: &str) -> String {
    styled("", text)
}

fn paragraph(runs: &str) -> String {
    format!("<w:p>{runs}</w:p>")
}

fn item(level: u8, runs: &str) -> String {
    paragraph(&format!(
        r#"<w:pPr><w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="1"/></w:numPr></w:pPr>{runs}"#
    ))
}

fn table(rows: &[&[&str]]) -> String {
    let row = |cells: &&[&str]| {
        format!(
            "<w:tr>{}</w:tr>",
            cells
                .iter()
                .map(|cell| format!("<w:tc>{}</w:tc>", paragraph(&run(cell))))
                .collect::<String>()
        )
    };
    format!("<w:tbl>{}</w:tbl>", rows.iter().map(row).collect::<String>())
}

#[test]
fn automatic_numbers_are_what_a_key_refers_to() {
    let [question, option] = [0, 1].map(|level| move |text| item(level, &run(text)));
    let bank = read(docx(&[
        question("Red?"),
        option("Venus"),
        option("Mars"),
        question("Ringed?"),
        table(&[&["(a) Saturn", "(c) Moon"], &["(b) Mars", "(d) Sun"]]),
        paragraph(&run("Answer key")),
        table(&[&["Question", "1", "2"], &["Answer", "b", "a"]]),
    ]));
    assert_eq!(
        (bank.format, asked(&bank)),
        ("docx", vec!["Red?|Venus|*Mars".into(), "Ringed?|*Saturn|Mars|Moon|Sun".into()])
    );
}

#[test]
fn the_one_option_that_looks_different_is_right_though_its_word_is_split() {
    for look in [
        "<w:b/>",
        r#"<w:u w:val="single"/>"#,
        r#"<w:highlight w:val="yellow"/>"#,
        r#"<w:color w:val="FF0000"/>"#,
    ] {
        let plain = styled(r#"<w:b w:val="0"/><w:color w:val="000000"/>"#, "Venus");
        let body = [
            item(0, &styled("<w:b/>", "Red?")),
            item(1, &plain),
            item(1, &(styled(look, "Ma") + &styled(look, "rs"))),
        ];
        assert_eq!(asked(&read(docx(&body))), ["Red?|Venus|*Mars"], "{look}");
    }
}

#[test]
fn a_table_of_questions_is_read_as_a_sheet() {
    let rows = table(&[
        &["No", "Question", "Answer"],
        &["1", "Red?", "Mars"],
        &["2", "Ringed?", "Saturn"],
    ]);
    assert_eq!(
        asked(&read(docx(&[paragraph(&run("Our quiz")), rows]))),
        ["Red?=Mars", "Ringed?=Saturn"]
    );
}

#[test]
fn equations_scripts_readings_and_pictures_are_kept_and_what_cannot_be_is_said() {
    let maths = |text: &str| format!("<m:r><m:t>{text}</m:t></m:r>");
    let fraction = format!(
        "<m:oMath><m:f><m:num><m:rad><m:deg/><m:e>{}</m:e></m:rad></m:num><m:den>{}</m:den></m:f></m:oMath>",
        maths("3"),
        maths("2")
    );
    let ruby = format!(
        "<w:r><w:ruby><w:rt>{}</w:rt><w:rubyBase>{}</w:rubyBase></w:ruby></w:r>",
        run("やま"),
        run("山")
    );
    let water = run("H") + &styled(r#"<w:vertAlign w:val="subscript"/>"#, "2") + &run("O");
    let picture =
        r#"<w:r><w:drawing><wp:docPr descr="Dark"/><a:blip r:embed="r1"/></w:drawing></w:r>"#;
    let answer = paragraph(&run("Answer: a"));
    let bank = read(docx(&[
        item(0, &(run("Which?") + "<w:del><w:r><w:t>struck</w:t></w:r></w:del>")),
        paragraph(picture),
        item(1, &fraction),
        item(1, &ruby),
        item(1, &water),
        answer.clone(),
        item(0, &(run("Solve ") + "<w:r><w:object/></w:r>")),
        item(1, &run("1")),
        item(1, &run("2")),
        answer,
    ]));
    assert_eq!(plain(&asked(&bank)[0]), "Which?|*√3/2|山(やま)|H₂O");
    assert_eq!(bank.questions[0].media.as_ref().unwrap().description.as_deref(), Some("Dark"));
    assert_eq!(notes(&bank.skipped), [(7, "document-unreadable-object")]);
}

#[test]
fn a_damaged_or_endlessly_nested_file_is_refused() {
    assert_eq!(refusal(docx(&["<w:p><w:r>".into()])), "document-damaged");
    assert_eq!(refusal(docx(&["<w:p>".repeat(100_000)])), "document-too-deep");
    assert_eq!(refusal(docx(&[paragraph(&run("Dear parents,"))])), "document-no-questions");
}

#[test]
fn roots_and_functions_may_be_nested_as_deeply_as_anything() {
    for (outer, inner, command) in [("rad", "deg", "\\sqrt["), ("func", "fName", "x")] {
        let x = "<m:r><m:t>x</m:t></m:r>";
        let open = format!("<m:{outer}><m:{inner}>").repeat(40);
        let close = format!("</m:{inner}><m:e>{x}</m:e></m:{outer}>").repeat(40);
        let question =
            format!("{}<m:oMath>{open}<m:r><m:t>2</m:t></m:r>{close}</m:oMath>", run("What is "));
        let bank = read(docx(&[item(0, &question), paragraph(&run("Answer: two"))]));
        assert_eq!(bank.questions[0].wordings[0].text.matches(command).count(), 40);
    }
}
