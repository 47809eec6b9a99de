//! Tables that do not say what their columns are, and being told.

use hotseat_content::Words;
use hotseat_content::bank::{self, Column, Mark, Options};
use hotseat_rules::Lang;

use crate::{asked, notes, read, refusal};

const ASKED: [&str; 3] =
    ["Red?|Venus|*Mars|Earth", "Ringed?|*Saturn|Mars|Moon", "Ours?|Sun|Moon|*Earth"];

/// Each row from its question, its options, and its answer's index and text.
fn table(row: impl Fn(usize, &str, &str, usize, &str) -> String) -> String {
    let rows = [
        ("Red?", "Venus,Mars,Earth", 1, "Mars"),
        ("Ringed?", "Saturn,Mars,Moon", 0, "Saturn"),
        ("Ours?", "Sun,Moon,Earth", 2, "Earth"),
    ];
    (1..)
        .zip(rows)
        .map(|(number, (question, options, index, text))| {
            row(number, question, options, index, text) + "\n"
        })
        .collect()
}

fn told(text: &str, columns: &str) -> Vec<String> {
    let columns = Column::list(columns).unwrap();
    asked(
        &bank::read(text.as_bytes(), Options { columns: &columns, ..Options::default() }).unwrap(),
    )
}

#[test]
fn the_key_is_the_column_that_names_options_wherever_it_stands() {
    let letter = hotseat_rules::letter;
    for (text, columns) in [
        (
            table(|_, q, all, at, _| format!("{q},{all},{},1", letter(at))),
            "question,option,option,option,answer,difficulty",
        ),
        (
            table(|_, q, all, at, _| format!("{q},{all},2,{}", letter(at))),
            "question,option,option,option,difficulty,answer",
        ),
        (
            table(|_, q, all, _, text| format!("{q},{text},{all}")),
            "question,answer,option,option,option",
        ),
        (
            table(|n, q, all, at, _| format!("{n},Space,{q},{all},{}", at + 1)),
            "-,category,question,option,option,option,answer",
        ),
        (
            "Kysymys,Yksi,Kaksi,Kolme,Oikea\n".to_owned()
                + &table(|_, q, all, at, _| format!("{q},{all},{}", letter(at))),
            "question,option,option,option,answer",
        ),
    ] {
        let bank = read(&text);
        assert_eq!(
            (asked(&bank), bank.reading.column_list()),
            (ASKED.map(String::from).into(), columns.into()),
            "{text}"
        );
        assert_eq!(
            (bank.is_guess, notes(&bank.warnings)),
            (true, vec![(1, "sheet-guessed")]),
            "{text}"
        );
    }
    assert!(!read(table(|_, q, all, at, _| format!("{q},{all},{}", letter(at)))).is_guess);
}

#[test]
fn two_readings_that_fit_are_asked_about_with_an_example_of_each() {
    let text = table(|n, q, all, at, _| format!("{q},{all},{},{}", at + 1, 1 + n % 2 * 2));
    let asked = Words(Lang::En).say(&bank::read(text.as_bytes(), Options::default()).unwrap_err());
    assert!(asked.contains("--columns question,option,option,option,answer,difficulty: The answer to “Red?” is “Mars”."), "{asked}");
    assert!(asked.contains("--columns question,option,option,option,difficulty,answer: The answer to “Red?” is “Earth”."), "{asked}");
    assert_eq!(told(&text, "question,option,option,option,answer,-"), ASKED);

    let unkeyed = table(|_, q, all, _, _| format!("{q},{all}"));
    assert_eq!(refusal(&unkeyed), "reading-which");
    assert_eq!(told(&unkeyed, "question,answer,wrong,wrong")[0], "Red?|*Venus|Mars|Earth");

    let marked = "1. Red?\na) **Mars**\nb) *Venus*\n2. Ringed?\na) *Moon*\nb) **Saturn**";
    assert_eq!(refusal(marked), "reading-which");
    let bold =
        bank::read(marked.as_bytes(), Options { mark: Some(Mark::Bold), ..Options::default() });
    assert_eq!(crate::asked(&bold.unwrap()), ["Red?|*Mars|Venus", "Ringed?|Moon|*Saturn"]);
}

#[test]
fn what_is_told_comes_before_the_headings() {
    assert_eq!(told("Question,Answer,Note\nRed?,Iron,Mars", "question,-,answer"), ["Red?=Mars"]);
    for (columns, problem) in
        [("question,option", "columns-needed"), ("question,anser", "columns-unknown")]
    {
        assert_eq!(Column::list(columns).unwrap_err().key(), problem);
    }
}

#[test]
fn a_misspelt_or_missing_heading_shifts_no_letter() {
    let rows = table(|_, q, all, at, _| format!("{q},{all},{}", hotseat_rules::letter(at)));
    for header in [
        "Question,Optoin A,Option B,Option C,Answer",
        "Question,,B,C,Answer",
        "Qeustion,A,B,C,Anwser",
        "Question,Choice 1,Second,Choice 3,Answer",
        "Question,Option A,Option B,Opton C,Answer",
    ] {
        let bank = read(format!("{header}\n{rows}"));
        assert_eq!(
            (asked(&bank), bank.is_guess),
            (ASKED.map(String::from).into(), true),
            "{header}"
        );
    }
    assert_eq!(asked(&read("Question,A,C,D,Answer\nRed?,Venus,Mars,Earth,C")), [ASKED[0]]);
}

#[test]
fn tags_that_are_taken_for_formatting_are_warned_of() {
    let bank = read(
        "question,answer,wrong1\nWhat does <i>this</i> do?,Slants,Nothing\nIs 10<sup>2</sup> even?,Yes,No",
    );
    assert_eq!(notes(&bank.warnings), [(2, "sheet-tags-dropped")]);
}

#[test]
fn amounts_that_several_questions_share_say_how_hard_they_are() {
    let bank =
        read("Question,Answer,Wrong1,Prize\nA?,x,y,\"₹1,000\"\nB?,x,y,₹1 lakh\nC?,x,y,\"₹1,000\"");
    let tiers: Vec<_> = bank.questions.iter().map(|it| it.tier.unwrap()).collect();
    assert!(tiers[0] == tiers[2] && tiers[0] < tiers[1], "{tiers:?}");
}

#[test]
fn with_no_header_the_question_is_the_column_that_asks() {
    let pointed =
        "1\tWorld\tIn Cairo?\tNile\t1\n2\tWorld\tIn Paris?\tSeine\t1\n3\tSky\tRed?\tMars\t2";
    assert_eq!(asked(&read(pointed)), ["In Cairo?=Nile", "In Paris?=Seine", "Red?=Mars"]);
    let listed = "Red?;A)Venus B)Mars C)Earth;B\nRinged?;A)Saturn B)Mars C)Moon;A\nOurs?;A)Sun B)Moon C)Earth;C";
    assert_eq!(asked(&read(listed)), ASKED);
}

#[test]
fn readings_that_differ_only_in_a_question_with_several_answers_are_asked_about() {
    let marked = "1. Gas?\na) ***Saturn***\nb) **Jupiter**\nc) *Mars*\nd) Moon\n2. Red?\na) ***Mars***\nb) Venus\nc) Moon";
    let asked =
        Words(Lang::En).say(&bank::read(marked.as_bytes(), Options::default()).unwrap_err());
    assert!(asked.contains("“Saturn, Jupiter”") && asked.contains("“Saturn, Mars”"), "{asked}");
}
