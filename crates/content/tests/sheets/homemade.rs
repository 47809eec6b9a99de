//! Sheets laid out as their writers saw fit.

use crate::{asked, notes, read};

type Notes<'a> = &'a [(usize, &'a str)];

/// `noted` is the skipped rows, then the warnings.
#[track_caller]
fn check(text: &str, questions: &[&str], noted: Notes<'_>) {
    let bank = read(text);
    assert_eq!(asked(&bank), questions, "{text}");
    assert_eq!([notes(&bank.skipped), notes(&bank.warnings)].concat(), noted, "{text}");
}

#[test]
fn an_answer_that_fits_both_of_a_file_s_ways_is_not_guessed() {
    let start = "Question,A,B,Answer\nEyes?,2,3,2\nSky?,Red,Blue,2\nToes?,9,10,10\n";
    let skipped = [(2, "answer-either-way")];
    let [sky, toes] = ["Sky?|Red|*Blue", "Toes?|9|*10"];
    check(&format!("{start}Sea?,Wet,Dry,1"), &[sky, toes, "Sea?|*Wet|Dry"], &skipped);
    check(&format!("{start}Sea?,Wet,Dry,Wet"), &[sky, toes, "Sea?|*Wet|Dry"], &skipped);
}

#[test]
fn options_that_never_hold_the_answer_are_the_wrong_ones() {
    let text = "Question,Answer,Option 1,Option 2\nSky?,Blue,Red,Tan\nEyes?,2,3,5";
    check(text, &["Sky?|*Blue|Red|Tan", "Eyes?|*2|3|5"], &[(1, "sheet-taken-for-wrong")]);
    let text = "Question,Answer,Option 1,Option 2\nSky?,Bleu,Red,Blue\nSea?,Wet,Wet,Dry";
    check(text, &["Sea?|*Wet|Dry"], &[(2, "answer-not-an-option")]);
}

#[test]
fn options_in_one_cell_are_split_where_their_writer_meant() {
    for (cell, options) in [
        ("A) 20 B) 2,000 C) 2,00,000", "20|*2,000|2,00,000"),
        ("(a) x, y; (b) z", "x, y|*z"),
        ("①山②川", "山|*川"),
        ("20, 2,000, 20,000", "20|*2,000|20,000"),
        ("1.5,2.5,10,20", "1.5|*2.5|10|20"),
    ] {
        check(
            &format!("Question,Options,Answer\nQ?,\"{cell}\",B"),
            &[&format!("Q?|{options}")],
            &[],
        );
    }
    for cell in ["\"Red, Tan\"", "Red; Tan", "Red|Tan"] {
        check(
            &format!("Question,Answer,Wrong Answers\nQ?,Blue,{cell}"),
            &["Q?|*Blue|Red|Tan"],
            &[],
        );
    }
    let doubt = [(2, "sheet-doubtful-list")];
    check("Question,Answer,Distractors\nQ?,5,\"100,200\"", &["Q?|*5|100,200"], &doubt);
    check("Question,Answer,Wrong Answer\nQ?,w,\"x, y, z\"", &["Q?|*w|x, y, z"], &doubt);
}

#[test]
fn a_gap_may_not_change_the_letters_that_an_option_names() {
    let text = "Question,A,B,C,D,Answer\nOne?,x,,y,A and C,D\nTwo?,x,y,,Both A and B,D";
    check(text, &["Two?|x|y|*Both A and B"], &[(2, "sheet-gap-in-options")]);
    check(
        &text.replace("A and C", "A and C are right"),
        &["Two?|x|y|*Both A and B"],
        &[(2, "sheet-gap-in-options")],
    );
}

#[test]
fn options_need_no_headings_of_their_own() {
    let inferred = [(1, "sheet-taken-for-options")];
    for (header, noted) in [
        ("Question,First,Second,Third,Answer", &inferred[..]),
        ("問題,候補1,候補2,候補3,正解", &inferred),
        ("Question,Options,,,Answer", &[]),
        ("Question,Options,,,Answer\n,A,B,C,", &[]),
    ] {
        check(&format!("{header}\nSky?,Red,Blue,Tan,B"), &["Sky?|Red|*Blue|Tan"], noted);
    }
}

#[test]
fn the_answers_need_no_heading_that_is_known() {
    let (asked, inferred) = (["Sky?|Red|*Blue", "Sea?|*Wet|Dry"], [(1, "sheet-taken-for-answer")]);
    for (heading, sky, sea) in [
        ("Right one", "B", "A"),
        ("Pick", "b", "(a)"),
        ("Pick", "Blue", "wet"),
        ("The correct one", "2", "1"),
        ("正しいもの", "2", "1"),
    ] {
        let text = format!("Question,A,B,{heading}\nSky?,Red,Blue,{sky}\nSea?,Wet,Dry,{sea}");
        check(&text, &asked, &inferred);
    }
    let rows = "Sky?,Red,Blue,Blue\nSea?,Wet,Dry,A\nSun?,Hot,Cold,Hto";
    for heading in ["Right one", "Pick"] {
        let noted = [(4, "answer-not-an-option"), inferred[0]];
        check(&format!("Question,A,B,{heading}\n{rows}"), &asked, &noted);
    }
    check("Question,Good,Wrong 1,Wrong 2\nSky?,Blue,Red,Tan", &["Sky?|*Blue|Red|Tan"], &inferred);
}

#[test]
fn marks_and_classes_are_not_taken_for_answers() {
    for (headings, sky, sea) in [("Marks", "2", "1"), ("Class", "A", "A"), ("Al,Bo", "A,B", "B,A")]
    {
        let bank =
            read(format!("Question,A,B,{headings}\nSky?,Red,Blue,{sky}\nSea?,Wet,Dry,{sea}"));
        let skipped = [2, 3].map(|line| (line, "sheet-no-answer-column"));
        assert_eq!(notes(&bank.skipped), skipped, "{headings}");
    }
}

#[test]
fn labels_and_headers_are_no_cards() {
    let cards = ["one=un", "two=deux"];
    check("Q: one\nA: un\n\nQ2. two\nAnswer: deux\n\nQ: three", &cards, &[(7, "answer-missing")]);
    for header in ["English,French", "英語,フランス語"] {
        check(&format!("{header}\none,un\ntwo,deux"), &cards, &[]);
    }
    assert_eq!(read("English,英語\nFrench,フランス語").questions.len(), 2);
    let unsure = read("English,Welsh\none,un\ntwo,dau");
    assert_eq!(notes(&unsure.warnings), [(1, "flashcards-may-be-header")]);
}

#[test]
fn true_and_false_are_two_options_however_spelt() {
    let text = "Statement,True/False\nOne,TRUE\nTwo,f\nThree,T";
    check(text, &["One|*True|False", "Two|True|*False", "Three|*True|False"], &[]);
    check("問題,答え\n一,〇\n二,✕\n三,○", &["一|*○|×", "二|○|*×", "三|*○|×"], &[]);
    check("Fluorine,F\nCarbon,C", &["Fluorine=F", "Carbon=C"], &[]);
}

#[test]
fn a_sheet_knows_the_labels_that_a_document_does() {
    let text = "Question,Options,Answer\nOne?,अ) x ब) y स) z,ब\nTwo?,А) x Б) y В) z,В";
    check(text, &["One?|x|*y|z", "Two?|x|y|*z"], &[]);
}
