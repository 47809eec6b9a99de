//! Written answers: which match, which are near, and what a ladder makes of them.

use hotseat_rules::round::{Move, Round, Setup, Sort};
use hotseat_rules::{Dice, Figure, Key, Lang, Question, Response, Table, for_ladder};

use crate::support::written;

fn answered(question: Question, text: &str, straight: bool) -> Table<Round> {
    let sort = if straight { Sort::Straight } else { Sort::Practice };
    let setup = Setup { questions: vec![question], sort };
    let (mut table, _) = Table::<Round>::start(setup, Dice::seeded(1), 0);
    table.play(table.prompt(), Move::Respond(Response::Text(text.into())), 0).unwrap();
    table
}

/// `right`, `near` or `wrong`, for a player alone.
fn verdict(key: Key, answers: &str, text: &str) -> &'static str {
    let view = answered(written(key, "q", answers), text, true).view(Lang::En, 0);
    match view.reveal().map(|it| (it.is_right, it.is_near)).unwrap() {
        (true, _) => "right",
        (false, true) => "near",
        (false, false) => "wrong",
    }
}

#[test]
fn what_carries_no_meaning_does_not_matter() {
    for (key, text) in [
        ("Canberra", "  CANBERRA. "),
        ("The Beatles", "beatles"),
        ("Beatles", "the beatles"),
        ("The Beatles", "thebeatles"),
        ("Côte d’Ivoire", "cote d'ivoire"),
        ("Jean-Paul Sartre", "jean paul sartre"),
        ("Simon & Garfunkel", "Simon and Garfunkel"),
        ("(Mary) Shelley", "Shelley"),
        ("(Mary) Shelley", "mary shelley"),
        ("colo(u)r", "color"),
        ("Apollo (11)", "Apollo"),
        ("1989(平成元年)", "1989"),
        ("2(x+1)", "2 (x + 1)"),
        ("Ca(OH)2 (lime)", "ca(oh)2"),
        ("Mumbai|Bombay", "bombay"),
        ("Tokyo", "Ｔｏｋｙｏ"),
        ("キリン", "きりん"),
        ("ガラス", "ｶﾞﾗｽ"),
        ("100000", "1,00,000"),
        ("1947", "१९४७"),
        ("चाँद", "चांद"),
        ("ज़मीन", "जमीन"),
        ("हिन्दी", "हिंदी"),
        ("0.5", ".5"),
        ("?", "?"),
    ] {
        assert_eq!(verdict(Key::Typed, key, text), "right", "{key}: {text}");
    }
}

#[test]
fn what_carries_meaning_does() {
    for (key, text) in [
        ("-40", "40"),
        ("3.5", "35"),
        ("1/2", "12"),
        ("2(x+1)", "2"),
        ("x(x+1)", "x"),
        ("(x+1)(x-1)", "x+1"),
        ("(a+b)/2", "2"),
        ("Ca(OH)2", "Ca2"),
        ("sin(x)", "sin"),
        ("F#", "F"),
        ("C++", "C"),
        ("O-", "O"),
        ("ガラス", "カラス"),
        ("ビール", "ビル"),
        ("दिन", "दीन"),
        ("A", "the"),
        ("Manet", "Monet"),
    ] {
        assert_ne!(verdict(Key::Typed, key, text), "right", "{key}: {text}");
    }
}

#[test]
fn a_near_miss_is_told_from_a_wrong_answer() {
    let verdicts =
        ["Mary Shelly", "Shelley", "Bram Stoker"].map(|it| verdict(Key::Typed, "Mary Shelley", it));
    assert_eq!(verdicts, ["near", "near", "wrong"]);
}

#[test]
fn only_in_practice_may_a_player_count_their_own_near_miss() {
    let count = |text, straight| {
        let mut table = answered(written(Key::Typed, "q", "Canberra"), text, straight);
        let counted = table.play(table.prompt(), Move::Count, 0).is_ok();
        (counted, table.view(Lang::En, 0).summary.correct())
    };
    assert_eq!(
        [count("Canbera", false), count("Sydney", false), count("Canbera", true)],
        [(true, 1), (false, 0), (false, 0)]
    );
}

#[test]
fn numbers_are_read_as_people_write_them() {
    for (typed, value) in [
        ("1,250", "1250"),
        ("12,50,000", "1250000"),
        ("1 250", "1250"),
        ("3,5", "3.5"),
        ("-40 °C", "-40"),
        ("ー４０", "-40"),
        ("८८४९", "8849"),
        ("₹2 lakh 50 thousand", "250000"),
        ("1億2000万", "120000000"),
        ("1億2千5百万", "125000000"),
        ("5千億円", "500000000000"),
        ("1億千万", "110000000"),
        ("2千3十", "2030"),
        ("5 hundred million", "500000000"),
        ("1 million 2 hundred thousand", "1200000"),
        ("1 lakh crore", "1000000000000"),
        ("2 lakhs 50 thousand", "250000"),
        ("5 सौ करोड़", "5000000000"),
        ("3メートル", "3"),
        ("5 m²", "5"),
        ("330m", "330"),
        ("5k", "5000"),
        ("0.10", "0.1"),
    ] {
        assert_eq!(Figure::read(typed).map(String::from).as_deref(), Some(value), "{typed}");
    }
    for typed in ["", "many", "3 or 4", "10-20", "1.2.3", "1e9", &"9".repeat(25)] {
        assert_eq!(Figure::read(typed), None, "{typed}");
    }
    for typed in ["10⁶", "10⁻³", "101₂", "1万五千", "5 hundredths", "5 million thousand"]
    {
        assert_eq!(Figure::read(typed), None, "{typed}");
    }
}

#[test]
fn a_number_is_right_within_its_tolerance_and_a_lone_guess_within_a_tenth() {
    let within = || Key::Number { tolerance: Figure::read("0.1").unwrap() };
    assert_eq!(["0.2", "0.4"].map(|it| verdict(within(), "0.3", it)), ["right"; 2]);
    assert_ne!(verdict(within(), "0.3", "0.41"), "right");
    assert_eq!(["297", "363"].map(|it| verdict(Key::Nearest, "330", it)), ["right"; 2]);
    assert_ne!(verdict(Key::Nearest, "330", "364"), "right");
}

#[test]
fn a_ladder_draws_wrong_options_only_from_a_deck_whose_answers_are_alike() {
    let deck = |cards: &[(&str, &str)]| {
        for_ladder(
            &cards.iter().map(|(front, back)| written(Key::Typed, front, back)).collect::<Vec<_>>(),
        )
    };
    let words =
        deck(&[("犬", "dog"), ("猫", "cat"), ("鳥", "bird"), ("魚", "fish"), ("いぬ", "dog")]);
    let mut options = words[0].as_ref().unwrap().wordings[0].options.clone();
    options[1..].sort();
    assert_eq!(options, ["dog", "bird", "cat", "fish"]);
    let pub_round = deck(&[
        ("What is the capital of Australia?", "Canberra"),
        ("In which year did the Berlin Wall fall?", "1989"),
        ("What is the symbol for tungsten?", "W"),
        ("Who wrote Frankenstein?", "Mary Shelley"),
    ]);
    assert!(pub_round.iter().all(Option::is_none));
}
