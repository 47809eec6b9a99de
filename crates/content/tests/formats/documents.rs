//! Questions in running text.

use crate::{asked, notes, read};

/// It is read so, with nothing skipped or doubted.
#[track_caller]
fn check(text: &str, questions: &[&str]) {
    let bank = read(text);
    assert_eq!(asked(&bank), questions, "{text}");
    assert_eq!([notes(&bank.skipped), notes(&bank.warnings)].concat(), [], "{text}");
}

const TWO: [&str; 2] = ["Red?|Venus|*Mars|Earth", "Ringed?|*Saturn|Mars|Moon"];

#[test]
fn the_right_option_is_told_by_any_mark() {
    let marks: [fn(&str, &str) -> String; 9] = [
        |label, text| format!("*{label} {text}"),
        |label, text| format!("{label} *{text}"),
        |label, text| format!("{label} {text}*"),
        |label, text| format!("{label} {text} ✅"),
        |label, text| format!("✔ {label} {text}"),
        |label, text| format!("{label} {text} (correct)"),
        |label, text| format!("**{label} {text}**"),
        |label, text| format!("{label} **{text}**"),
        |label, text| format!("[x] {label} {text}"),
    ];
    for mark in marks {
        let (mars, saturn) = (mark("b)", "Mars"), mark("a)", "Saturn"));
        check(
            &format!(
                "1. Red?\na) Venus\n{mars}\nc) Earth\n\n2. Ringed?\n{saturn}\nb) Mars\nc) Moon"
            ),
            &TWO,
        );
    }
}

#[test]
fn an_answer_line_may_give_a_letter_a_number_or_the_text() {
    for (mars, saturn) in [
        ("Answer: B", "Answer: A"),
        ("Ans. (b)", "Ans. (a)"),
        ("Correct answer - Mars", "Correct answer - saturn."),
        ("**Answer:** B) Mars", "✅ **Answer: A) Saturn**"),
        ("The correct answer is B.", "The correct answer is A."),
        ("Answer: 2", "Answer: 1"),
        ("Oikein: B", "Oikein: A"),
        ("Answer:\nB", "Answer:\nA"),
        ("> B", "> A"),
        ("\x1b[32mAnswer: B\x1b[0m", "Answer: A\0"),
        ("उत्तर – (b)", "答え　A"),
        (
            "Hint: is it rusty?\n<details><summary>Show answer</summary>B. Mars</details>",
            "<details>\n<summary>Show answer</summary>\n\n**A. Saturn**\n</details>",
        ),
        (
            "<details><summary>Answer</summary>\n\nB\n</details>",
            "<details><summary>Answer</summary>\n\nA\n</details>",
        ),
    ] {
        check(
            &format!(
                "Q1. Red?\nA. Venus\nB. Mars\nC. Earth\n{mars}\n\nQ2. Ringed?\nA. Saturn\nB. Mars\nC. Moon\n{saturn}"
            ),
            &TWO,
        );
    }
}

#[test]
fn options_may_be_laid_out_in_many_ways() {
    for text in [
        "1. Red? (a) Venus (b) Mars (c) Earth Answer: b\n2. Ringed? (a) Saturn (b) Mars (c) Moon Answer: a",
        "1. Red?\nA. Venus\tB. Mars\nC. Earth\nAnswer: B\n2. Ringed?\nA. Saturn    C. Moon\nB. Mars\nAnswer: A",
        "1. Red?\n1. Venus\n2. Mars\n3. Earth\nAnswer: 2\n2. Ringed?\n1. Saturn\n2. Mars\n3. Moon\nAnswer: 1",
        "Red?\n- Venus\n- Mars\n- Earth\nAnswer: Mars\n\nRinged?\n- Saturn\n- Mars\n- Moon\nAnswer: Saturn",
        "Red?\nVenus\nMars\nEarth\nAnswer: Mars\n\nRinged?\nSaturn\nMars\nMoon\nAnswer: A",
        "Red?\nVenus\nMars*\nEarth\n\nRinged?\nSaturn*\nMars\nMoon",
        "Red?\nVenus\nMars\nEarth\nB\n100\nRinged?\nSaturn\nMars\nMoon\nA\n200",
        "1️⃣ Red?\n🇦 Venus\n🇧 Mars\n🇨 Earth\n👉 Answer: Mars\n2️⃣ Ringed?\n🅰️ Saturn\n🅱️ Mars\n🇨 Moon\n👉 Answer: A",
        "**Question 1 of 2** (Easy)\n\nRed?\nA. Venus\nB. Mars\nC. Earth\nAnswer: B\n\n**Question 2 of 2** (Hard)\n\nRinged?\nA. Saturn\nB. Mars\nC. Moon\nAnswer: A",
        "Here it is:\n\n| No. | Question | A | B | C | Correct |\n|:-:|---|---|---|---|---|\n| 1 | Red? | Venus | Mars | Earth | **B** |\n| 2 | Ringed? | Saturn | Mars | Moon | **A** |\n\nEnjoy!",
        "| No. | Question | Marks |\n|---|---|---|\n| 1 | Red?<br>a) Venus<br>b) **Mars**<br>c) Earth | 1 |\n| 2 | Ringed?<br>a) **Saturn**<br>b) Mars<br>c) Moon | 2 |",
        "### Question 1\nRed?\n- A) Venus\n- B) Mars\n- C) Earth\n\nAnswer: B\n\n---\n### Question 2\nRinged?\n- A) Saturn\n- B) Mars\n- C) Moon\n\nAnswer: A",
    ] {
        check(text, &TWO);
    }
}

#[test]
fn a_key_may_be_a_list_a_line_or_a_table() {
    let paper = "Class 5 test\n\n1. Red?\n(a) Venus (b) Mars (c) Earth\n2. Ringed?\n(a) Saturn (b) Mars (c) Moon\n\n";
    for key in [
        "Answer key\n1. (b)\n2. (a)",
        "Answers: 1-B, 2-A",
        "## Answers\n\n1. B) Mars\n2. A) Saturn\n\nGood luck!",
        "Answers\n| Question | Answer |\n|---|---|\n| 1 | B |\n| 2 | A |",
        "Key\n| 1 | 2 |\n|---|---|\n| B | A |",
        "उत्तरमाला\n1. (b) 2. (a)",
        "Answers\n| # | Answer | Why |\n|---|---|---|\n| 1 | **b** | Rust |\n| 2 | **a** | Ice |",
        "Answers\nEasy: 1. b, 2. a",
        "【解答】\n問１　b　問２　a",
        "## 正解と解説\n### ✅ Q1 正解：B. Mars\n### ✅ Q2 正解：A. Saturn",
        "Key: B, A",
    ] {
        check(&format!("{paper}{key}"), &TWO);
    }
}

#[test]
fn headings_are_rounds_and_each_may_have_its_key() {
    let (rivers, space) =
        ("Round 1: Rivers\n1. In Cairo?\n2. In Paris?\n", "Round 2: Space\n1. Red?\n2. Ringed?\n");
    for text in [
        format!("{rivers}\nAnswers\n1. Nile\n2. Seine\n\n{space}\nAnswers\n1. Mars\n2. Saturn"),
        format!(
            "{rivers}\n{space}\nAnswers\n\nRound 1\n1. Nile\n2. Seine\n\nRound 2\n1. Mars\n2. Saturn"
        ),
    ] {
        check(&text, &["In Cairo?=Nile", "In Paris?=Seine", "Red?=Mars", "Ringed?=Saturn"]);
        let rounds: Vec<_> =
            read(text).questions.iter().map(|it| it.round.clone().unwrap()).collect();
        assert_eq!(
            rounds,
            ["Round 1: Rivers", "Round 1: Rivers", "Round 2: Space", "Round 2: Space"]
        );
    }
}

#[test]
fn a_written_answer_follows_its_question_on_the_line_or_the_next() {
    for text in [
        "1. Who wrote Emma? Jane Austen\n2. Where is Lima? Peru",
        "1. Who wrote Emma? **Jane Austen**\n2. Where is Lima? **Peru**",
        "1. Who wrote Emma? (Jane Austen)\n2. Where is Lima? (Peru)",
        "Who wrote Emma?\nJane Austen\n\nWhere is Lima?\nPeru",
        "Q: Who wrote Emma? A: Jane Austen\nQ: Where is Lima? A: Peru",
        "1. Who wrote Emma?\n   - Jane Austen\n2. Where is Lima?\n   - Peru",
    ] {
        check(text, &["Who wrote Emma?=Jane Austen", "Where is Lima?=Peru"]);
    }
    assert!(read("1. Who wrote Emma? Jane Austen\n2. Where is Lima? Peru").is_guess);
    check(
        "1. Bats are blind. (F)\n2. Ice floats - True",
        &["Bats are blind.|True|*False", "Ice floats|*True|False"],
    );
}

#[test]
fn what_is_no_question_belongs_to_none() {
    let bank = read(
        "Sure! Here you go:\n\nInstructions:\n1. Answer all the questions.\n2. Use a pen.\n\n\
         1. Red? (2 marks)\nA) Venus\nB) Mars\nC) Earth\nAnswer: B\nExplanation: It is rusty.\nSource: an atlas\n\n\
         2. Ringed?\nA) Saturn\nB) Mars\nC) Moon\nAnswer: A\nDifficulty: hard\n\nWould you like more?",
    );
    assert_eq!((asked(&bank), bank.skipped.len()), (TWO.map(String::from).into(), 0));
    assert_eq!(
        (bank.questions[0].points, bank.questions[1].tier.map(|it| it.get())),
        (Some(2), Some(5))
    );
}

#[test]
fn statements_and_code_stay_in_their_question() {
    check(
        "1. Consider these:\n1. Ice floats.\n2. Oil sinks.\nWhich hold?\n(a) 1 only\n(b) Both\nAnswer: a\n\n\
         2. What is printed?\n```python\nif x:\n    print(1 * 2)\n```\n(a) `2`\n(b) Nothing\nAnswer: a",
        &[
            "Consider these:\n1. Ice floats.\n2. Oil sinks.\nWhich hold?|*1 only|Both",
            "What is printed?\n```\nif x:\n    print(1 * 2)\n```|*2|Nothing",
        ],
    );
    check(
        "1. A pointer?\na) int*\nb) int\nAnswer: a\n2. None?\na) x\nb) y\nAnswer: b\n3. And?\na) x\nb) y\nAnswer: b",
        &["A pointer?|*int*|int", "None?|x|*y", "And?|x|*y"],
    );
}

#[test]
fn a_question_whose_answer_is_in_doubt_is_skipped_with_what_could_be_read() {
    let bank = read(
        "1. Fine?\nA. x\nB. y\nAnswer: A\n2. None?\nA. x\nB. y\n3. Two ways?\nA. x\nB. y\nAnswer: A) y\n\
         4. Ticked?\nA. x ✓\nB. y\nAnswer: B\n5. A gap?\nA. x\nB. y\nD. z\nAnswer: D",
    );
    assert_eq!(asked(&bank), ["Fine?|*x|y"]);
    let reasons = [
        (5, "aiken-no-answer"),
        (8, "document-answer-disagrees"),
        (12, "document-mark-disagrees"),
        (16, "document-labels-broken"),
    ];
    assert_eq!(notes(&bank.skipped), reasons);
    assert_eq!(bank.remains[0].draft.as_ref().unwrap().wordings[0].options, ["x", "y"]);
}

#[test]
fn what_follows_a_key_is_not_glued_to_a_question() {
    let bank = read(
        "1. Rivers\n2. Space\n\nRound 1\n1. In Cairo?\n2. Name two.\n\nAnswers\n1. Nile\n\
         2. Seine, Thames, Ganges, Shinano, Amazon, Danube, Mississippi\n\nTie-break: How long? 96",
    );
    let two = "Name two.=Seine, Thames, Ganges, Shinano, Amazon, Danube, Mississippi";
    assert_eq!((asked(&bank), bank.skipped.len()), (vec!["In Cairo?=Nile".into(), two.into()], 0));
    assert_eq!(notes(&bank.warnings), [(12, "format-stray-text")]);
}

#[test]
fn maths_may_have_lines_of_its_own_and_an_answer_several_letters() {
    check(
        "1. **Half** of\n\\[\n\\frac{1}{2}\n\\]\nA. 1/4\nB. 0.25\nC. 1\n\n2. Odd?\nA. 1\nB. 2\nC. 4\n\n\
         Answers\n1. **A and B** – they are equal.\n2. A",
        &["Half of\n\\[\\frac{1}{2}\\]|*1/4|*0.25|1", "Odd?|*1|2|4"],
    );
}

#[test]
fn a_key_that_fits_no_questions_is_not_used() {
    let short = read("1. Red?\nA. x\nB. y\n2. Big?\nA. x\nB. y\n3. Hot?\nA. x\nB. y\n\nKey: A, B");
    assert_eq!((short.questions.len(), short.skipped.len()), (0, 3));
    let bank = read("1. Red?\nA. x\nB. y\n2. Ringed?\nA. x\nB. y\n\nAnswers\n1. A\n2. B\n3. A");
    assert_eq!(notes(&bank.warnings), [(9, "document-key-no-question")]);
}

#[test]
fn the_homemade_samples_have_their_answers() {
    let folder =
        std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/samples/homemade");
    let Ok(expected) = std::fs::read_to_string(folder.join("expected.tsv")) else {
        return println!("skipped: there is no ../shared folder");
    };
    for (name, how) in expected.lines().skip(1).filter_map(|line| line.split_once('\t')) {
        let bank = read(std::fs::read(folder.join(name)).unwrap());
        assert!(bank.skipped.is_empty() && bank.questions.len() > 1, "{name}");
        for question in
            bank.questions.iter().filter(|it| it.kind() != hotseat_rules::QuestionKind::Poll)
        {
            let answer =
                hotseat_content::rich::plain(question.key.telling_text(&question.wordings[0]));
            assert!(
                how.contains(&*answer) || question.kind() == hotseat_rules::QuestionKind::Several,
                "{name}: {answer}"
            );
        }
    }
}

#[test]
fn an_accepted_answer_is_not_split_within_a_number_or_a_unit() {
    for (list, accepted) in [
        ("1/2", "1/2"),
        ("1,000, 1e3", "1,000=1e3"),
        ("km/h|kph", "km/h=kph"),
        ("Bombay/Bambai,UK / GB", "Bombay=Bambai=UK=GB"),
        ("f(x)", "f(x)"),
    ] {
        let text = format!(
            "1. One?\nAnswer: this (accept {list})\n\n2. Two?\nAnswer: that\nAlso accept: {list}"
        );
        check(&text, &[&format!("One?=this={accepted}"), &format!("Two?=that={accepted}")]);
    }
}

#[test]
fn pages_of_notes_with_lists_may_stand_between_questions() {
    let red = "1. Red?\na) Venus\nb) Mars\nc) Earth\nAnswer: b\n\n".repeat(200);
    let notes = "Some notes follow here\n- apples and pears\n- plums\n\n".repeat(1_000);
    let bank = read(format!("{red}{notes}2. Ringed?\na) Saturn\nb) Mars\nc) Moon\nAnswer: a"));
    assert_eq!(asked(&bank)[199..], TWO);
}

#[test]
fn a_mark_ends_with_its_own_tag_however_many_are_open() {
    let many = format!("{}Mars{}", "<b>".repeat(20_000), "</b>".repeat(20_000));
    check(
        &format!(
            "# Quiz\n1. Red?\na) Venus\nb) {many}\nc) Earth\n2. Ringed?\na) <b><u>Sa</b></u><b>turn</b>\nb) Mars\nc) Moon"
        ),
        &TWO,
    );
}
