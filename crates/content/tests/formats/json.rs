//! Hobby JSON, Open Trivia DB and our own format.

use hotseat_content::Words;
use hotseat_content::bank::{self, Answers, Options};
use hotseat_rules::{Lang, Tier};

use crate::{asked, notes, read, refusal, to_base64};

#[test]
fn hobby_shapes_mean_the_same() {
    for json in [
        r#"[{"question": "Q?", "options": ["x", "y"], "answer": "y"}]"#,
        r#"{"title": "T", "questions": [{"q": "Q?", "choices": ["x", "y"], "correct": 2}]}"#,
        r#"{"Question": "Q?", "options": {"A": "x", "B": "y"}, "correct_answer": "b"}"#,
        r#"{"7": {"question": "Q?", "options": {"1": "x", "2": "y"}, "answer": 2}}"#,
        r#"[{"question": "Q?", "answerA": "x", "answerB": "y", "answerC": null, "correctAnswer": "B"}]"#,
        r#"[{"question": "Q?", "option1": "x", "option2": "y", "answer": "option2"}]"#,
        r#"[{"text": "Q?", "answers": [{"text": "x"}, {"text": "y", "isCorrect": true}]}]"#,
        r#"[{"question": {"text": "Q?"}, "answers": ["x", "y"], "correctIndex": 1},]"#,
        r#"[{"question": "<b>Q</b>?", "options": ["x", "y"], "answer": ["y"]}]"#,
        r#"[{"question": "Q?", "answers": {"a": "x", "b": "y"}, "correct_answers": {"a": "false", "b": "true"}}]"#,
        "```json\n[[\"Q?\", [\"x\", \"y\"], \"B\"]]\n```\n",
        "// mine\n[[\"Q?\", \"x\", \"y\", 2]]",
    ] {
        let bank = read(json);
        assert_eq!(asked(&bank), ["Q?|x|*y"], "{json}");
        assert_eq!(
            (bank.format, notes(&bank.skipped), notes(&bank.warnings)),
            ("json", vec![], vec![])
        );
    }
    assert_eq!(asked(&read(r#"[{"question": "Q?", "answer": false}]"#)), ["Q?|True|*False"]);
    assert_eq!(refusal(r#"{"name": "x", "list": [{"a": 1}]}"#), "json-no-questions");
}

#[test]
fn numbers_are_judged_from_the_whole_file() {
    let line = |answer| {
        format!(r#"{{"question": "Q{answer}", "options": ["x", "y", "z"], "answer": {answer}}}"#)
            + "\n"
    };
    assert_eq!(asked(&read(line(1) + &line(0)))[0], "Q1|x|*y|z");
    assert_eq!(asked(&read(line(1) + &line(3)))[0], "Q1|*x|y|z");
    assert_eq!(refusal(line(1)), "reading-which-answers");
    let told = Options { answers: Some(Answers::FromZero), ..Options::default() };
    assert_eq!(asked(&bank::read(line(1).as_bytes(), told).unwrap()), ["Q1|x|*y|z"]);
}

#[test]
fn groups_give_levels_and_categories() {
    let list = r#"[{"question": "Q?", "options": ["x", "y"], "answer": "y"}]"#;
    let bank = read(format!(
        r#"{{"Art": {{"hard": {list}}}, "levels": [{{"level": 2, "questions": {list}}}]}}"#
    ));
    let found: Vec<_> = bank.questions.iter().map(|q| (q.tier, q.category.as_deref())).collect();
    assert_eq!(found, [(Tier::new(5), Some("Art")), (Tier::new(2), None)]);

    let levels: Vec<_> = (1..=10).map(|level| format!(r#""level{level}": {list}"#)).collect();
    let bank = read(format!("{{{}}}", levels.join(",")));
    let tiers: Vec<_> = bank.questions.iter().map(|q| q.tier.unwrap().get()).collect();
    assert_eq!(tiers, [1, 1, 2, 2, 3, 3, 4, 4, 5, 5]);
    assert_eq!(notes(&bank.warnings)[0], (0, "json-levels-spread"));
}

#[test]
fn translations_stand_side_by_side() {
    for json in [
        r#"[{"question": "Q?", "question_hindi": "प्र?", "options": ["x", "y"], "options_hindi": ["क्ष", "य"], "answer": "y"}]"#,
        r#"[{"question": {"en": "Q?", "hi": "प्र?"}, "options": [{"en": "x", "hi": "क्ष"}, {"en": "y", "hi": "य"}], "answer": "B"}]"#,
        r#"[{"en": {"question": "Q?", "options": ["x", "y"]}, "hi": {"question": "प्र?", "options": ["क्ष", "य"]}, "answer": "B"}]"#,
    ] {
        let bank = read(json);
        assert_eq!(asked(&bank), ["Q?|x|*y"], "{json}");
        assert_eq!(bank.questions[0].wording(Lang::Hi).options, ["क्ष", "य"]);
    }
    let crossed = read(
        r#"[{"question": "Q?", "options": ["x", "y"], "answer": "y",
             "question_hi": "प्र?", "options_hi": ["य", "क्ष"], "answer_hi": "य"}]"#,
    );
    assert_eq!(notes(&crossed.warnings), [(1, "json-translation-differs")]);
}

#[test]
fn a_slip_in_json_costs_one_question() {
    let good = |text| format!(r#"{{"question": "{text}", "options": ["x", "y"], "answer": "y"}}"#);
    for (slip, key) in [
        (r#"{"question": "Q", "options": ["x", "y"], "answer": "z"}"#, "answer-not-an-option"),
        (
            r#"{"options": [1, 2], "q_hi": "Q", "options_hi": [1, 2], "ans": "A"}"#,
            "question-no-text",
        ),
        (r#"{"qestion": "Q"}"#, "question-no-text"),
    ] {
        let bank = read(format!("{{\"questions\": [\n{},\n{slip},\n{}\n]}}", good("1"), good("2")));
        assert_eq!(asked(&bank), ["1|x|*y", "2|x|*y"], "{slip}");
        assert_eq!(notes(&bank.skipped), [(3, key)], "{slip}");
    }
}

#[test]
fn broken_json_is_refused_with_its_line() {
    for slip in [
        r#"{"question": "Q" "options": ["x", "y"], "answer": "y"}"#,
        r#"{"question": "Q, "options": ["x", "y"], "answer": "y"}"#,
        r#"{"question": "Q", "options": ["x", "y", "answer": "y"}"#,
    ] {
        let json = format!("/* Mine,\nfor Friday */ [\n{slip}\n]");
        let refusal = bank::read(json.as_bytes(), Options::default()).unwrap_err();
        let said = Words(Lang::En).say(&refusal);
        assert!(said.contains("3: this is not valid JSON"), "{said}");
    }
    assert_eq!(refusal(r#"[{"question": "Q", "answer": true},"#), "format-cut-short");
}

#[test]
fn every_encoding_of_open_trivia_db_reads_the_same() {
    let url = |text: &str| {
        percent_encoding::utf8_percent_encode(text, percent_encoding::NON_ALPHANUMERIC).to_string()
    };
    let encodings: [&dyn Fn(&str) -> String; 4] = [
        &|text| html_escape::encode_safe(text).replace('é', "&eacute;"),
        &url,
        &|text| url(text).replace("%20", "+"),
        &|text| to_base64(text),
    ];
    for encode in encodings {
        let item = serde_json::json!({
            "type": encode("multiple"), "difficulty": encode("hard"), "category": encode("Art & Co"),
            "question": encode("Is \"<b>é</b>\" C++?"), "correct_answer": encode("2"),
            "incorrect_answers": [encode("1"), encode("50% off")],
        });
        let bank = read(format!(r#"{{"response_code": 0.0, "results": [{item}]}}"#));
        assert_eq!(asked(&bank), ["Is \"<b>é</b>\" C++?|*2|1|50% off"]);
        let question = &bank.questions[0];
        assert_eq!((question.tier, question.category.as_deref()), (Tier::new(5), Some("Art & Co")));
        assert!(bank.format == "opentdb" && bank.credit.unwrap().contains("CC BY-SA 4.0"));
    }
    let error = read(r#"{"response_code": 5, "result": []}"#);
    assert!(
        hotseat_content::Words(Lang::En).say(&error.skipped[0].reason).contains("five seconds")
    );
}

#[test]
fn our_own_format_is_checked_a_question_at_a_time() {
    let words = r#""answer": "b", "any": {"question": "Q?", "options": ["x", "y"]}"#;
    let bank = read(format!(
        "{{\"questions\": [\n{{{words}}},\n{{\"tier\": 9, {words}}},\n{{\"teir\": 1, {words}}},\n\
         {{\"media\": {{\"id\": \"m\"}}, {words}}}], \"hotseat\": 1}}"
    ));
    assert_eq!((bank.format, asked(&bank)), ("hotseat", vec!["Q?|x|*y".to_owned()]));
    assert_eq!(
        notes(&bank.skipped),
        [(3, "own-bad-value"), (4, "own-unknown-key"), (5, "own-media-missing")]
    );
    assert_eq!(refusal(r#"{"hotseat": 2, "questions": []}"#), "own-version");
}

#[test]
fn bare_text_among_questions_is_named() {
    let bank = read(
        "[{\"question\": \"a?\", \"options\": [\"x\", \"y\"], \"answer\": \"x\"},\n\"And c?\"]",
    );
    assert_eq!(asked(&bank), ["a?|*x|y"]);
    assert_eq!(bank.skipped.iter().map(|note| note.place.line).collect::<Vec<_>>(), [2]);
}

#[test]
fn a_slip_in_our_own_format_is_named_by_its_key_in_the_reader_s_language() {
    let file = |record: &str| read(format!(r#"{{"hotseat": 1.0, "questions": [{record}]}}"#));
    for (record, said) in [
        (r#"{"tier": 9}"#, "「tier」の値が Hotseat の形式に合いません。書き方の例：1, 2, 3, 4, 5"),
        (
            r#"{"en": {"options": [1]}}"#,
            r#"「en.options」の値が Hotseat の形式に合いません。書き方の例：["…", "…"]"#,
        ),
        (
            r#"{"en": {"option": []}}"#,
            "「en.option」は Hotseat の形式にないキーです。つづりを確認してください。",
        ),
        (r#"{"ja": {"options": ["x", "y"]}}"#, "キー「ja.question」がありません。"),
        (r#"{"tier": 1, "tier": 2}"#, "キー「tier」が2回書かれています。"),
        (r#""Q?""#, "「questions」の値が Hotseat の形式に合いません。書き方の例：[{…}, {…}]"),
    ] {
        assert_eq!(Words(Lang::Ja).say(&file(record).skipped[0].reason), said);
    }
    let bank =
        file(r#"{"seconds": 0, "answer": "A", "en": {"question": "Q?", "options": ["x", "y"]}}"#);
    assert_eq!(bank.questions[0].seconds, None);
    assert_eq!(notes(&bank.warnings), [(1, "question-bad-seconds")]);
}

#[test]
fn of_several_answers_the_one_that_is_no_option_is_named() {
    let bank = read(r#"[{"question": "Q?", "options": ["x", "y", "z"], "answer": ["x", "w"]}]"#);
    assert_eq!(notes(&bank.skipped), [(1, "answer-not-an-option")]);
}

#[test]
fn keys_in_japanese_and_hindi_are_those_of_a_sheet() {
    for json in [
        r#"[{"設問": "Q?", "選択肢": ["x", "y"], "正答": "y", "ジャンル": "Art"}]"#,
        r#"[{"単語": "w", "問題": "Q?", "選択肢": ["x", "y"], "意味": "m", "正解": "y", "カテゴリ": "Art"}]"#,
        r#"[{"प्रश्न": "Q?", "विकल्प": ["x", "y"], "जवाब": "y", "विषय": "Art"}]"#,
    ] {
        let bank = read(json);
        assert_eq!(asked(&bank), ["Q?|x|*y"], "{json}");
        assert_eq!(bank.questions[0].category.as_deref(), Some("Art"), "{json}");
    }
}
