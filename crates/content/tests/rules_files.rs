//! The preset rules, and a host's own.

use std::path::Path;

use hotseat_content::Words;
use hotseat_content::rules_file::{self, load, parse};
use hotseat_rules::Lang;
use hotseat_rules::quiz::{Lifeline, Rules};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

const ENGLISH: Words = Words(Lang::En);

/// The prizes, with a star on each milestone.
fn ladder(rules: &Rules) -> String {
    let rungs = rules.rungs.iter();
    let rungs =
        rungs.map(|rung| ENGLISH.prize(Some(&rung.prize)) + if rung.milestone { "*" } else { "" });
    rungs.collect::<Vec<_>>().join(" ")
}

#[test]
fn the_presets_are_those_of_the_shows() {
    let kbc = "₹1,000 ₹2,000 ₹3,000 ₹5,000 ₹10,000* ₹20,000 ₹40,000 ₹80,000 ₹1,60,000 ₹3,20,000* \
        ₹6,40,000 ₹12,50,000 ₹25,00,000 ₹50,00,000 ₹1,00,00,000 ₹7,00,00,000";
    let uk = "£100 £200 £300 £500 £1,000* £2,000 £4,000 £8,000 £16,000 £32,000* £64,000 £125,000 \
        £250,000 £500,000 £1,000,000";
    for (name, prizes) in [("kbc", kbc), ("UK", uk), ("us", &uk.replace('£', "$"))] {
        let rules = load(Path::new(name)).unwrap();
        assert_eq!(ladder(&rules), prizes);
        assert_eq!(rules.clocks[..10], [[Some(45); 5], [Some(60); 5]].concat());
        assert!(rules.clocks[10..].iter().all(Option::is_none));
        let opening = Lifeline::ALL.map(|lifeline| rules.lifelines[&lifeline]);
        assert_eq!(opening, [1, 1, 1, 6, 11, 11]);
    }
}

#[test]
fn the_example_in_the_manual_gives_prizes_in_words() {
    let manual = include_str!("../../../docs/decks-and-rules.md");
    let example = manual.split("```").find_map(|block| block.strip_prefix("toml")).unwrap();
    let rules = parse(example).unwrap();
    assert_eq!(ladder(&rules), "A sticker A pencil* A badge First to lunch* No homework");
    assert_eq!(rules.clocks, [Some(30), Some(30), Some(30), None, None]);
    let lifelines = [(Lifeline::Fifty, 1), (Lifeline::Audience, 1), (Lifeline::Flip, 3)];
    assert_eq!(rules.lifelines, lifelines.into());
}

#[test]
fn an_empty_setting_means_none_and_an_amount_may_be_quoted() {
    let rules = parse("rungs = [5, \"1,000\", \"２０００\"]\nclocks = []\n[lifelines]").unwrap();
    assert_eq!(ladder(&rules), "5 1,000 2,000");
    assert_eq!((rules.clocks, rules.lifelines.len()), (vec![None; 3], 0));
}

#[test]
fn a_mistake_is_named_with_its_line() {
    for (source, line, cause) in [
        ("rungs = [1, 2]\ncurrency = £", 2, "not valid TOML"),
        ("rungs = [1]\nrungs = [2]", 2, "not valid TOML"),
        ("rungs = [1]\n\nmilestone = [1]", 3, "“milestone” is not a setting"),
        ("# mine\nrungs = 5", 2, "must be a list"),
        ("# mine\nrungs = []", 2, "lists 0"),
        (&format!("rungs = [{}]", "'x',".repeat(101)), 1, "lists 101"),
        ("rungs = [\n100,\n100,\n]", 3, "above 100"),
        ("rungs = [\n1,000,\n2,000]", 2, "not valid TOML"),
        ("rungs = [0]", 1, "cannot be a rung"),
        ("rungs = [-5]", 1, "cannot be a rung"),
        ("rungs = [1.5]", 1, "cannot be a rung"),
        ("rungs = [' ']", 1, "cannot be a rung"),
        ("rungs = [1_000_000_000_000_000]", 1, "15 digits"),
        (&format!("rungs = ['{}']", "x".repeat(81)), 1, "longer than 80"),
        ("rungs = [10, 20]\nmilestones = [20]", 2, "from 1 to 2, not its prize"),
        ("rungs = [1]\nclocks = [30]", 2, "name = value"),
        ("rungs = [1]\nclocks = [{ from = 1 }]", 2, "needs both"),
        ("rungs = [1]\n[[clocks]]\nfrom = 1\nseconds = 'soon'", 4, "not a time"),
        ("rungs = [1]\n[lifelines]\nfifty = 1\nfriend = 1", 4, "phone"),
        ("rungs = [1]\n[lifelines]\nfifty = 0", 3, "from 1 to 100"),
    ] {
        let said = ENGLISH.say(&parse(source).expect_err(source));
        assert!(
            said.starts_with(&format!("line {line}:")) && said.contains(cause),
            "{source}: {said}"
        );
    }
}

#[test]
fn a_file_is_read_as_notepad_saves_it_and_named_when_wrong() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("club.toml");
    assert!(ENGLISH.say(&load(&path).unwrap_err()).contains("kbc, uk or us"));
    std::fs::write(&path, "\u{feff}currency =\u{a0}'£'\r\nrungs = [1, 2]\r\n").unwrap();
    assert_eq!(ladder(&load(&path).unwrap()), "£1 £2");
    std::fs::write(&path, "").unwrap();
    assert!(ENGLISH.say(&load(&path).unwrap_err()).contains("club.toml: “rungs” must list"));
}

proptest! {
    #![proptest_config(Config {
        rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default()
    })]

    #[test]
    fn any_value_under_any_key_is_playable_or_refused_by_line(
        key in r"currency|milestones|clocks|lifelines(\.dip)?|currency\.x",
        value in r"\[?(-?[0-9]{1,20}|'[é1 ]{0,3}'|true|nan|1979-05-27|\[\]|\{from=[0-2],seconds=\[?1\})\]?",
    ) {
        match parse(&format!("rungs = [1, 2]\n{key} = {value}")) {
            Ok(rules) => prop_assert_eq!((rules.rungs.len(), rules.clocks.len()), (2, 2)),
            Err(why) => prop_assert!(ENGLISH.say(&why).starts_with("line 2:")),
        }
    }
}

#[test]
fn curled_quotes_are_taken_for_straight_ones() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("office.toml");
    std::fs::write(&path, "rungs = [“A mug”, “A day off”]").unwrap();
    assert_eq!(load(&path), parse(r#"rungs = ["A mug", "A day off"]"#));
}

#[test]
fn a_short_typed_ladder_reaches_every_lifeline() {
    let typed = |rungs| rules_file::ladder("", vec![("A hug", false); rungs].into_iter()).unwrap();
    for rungs in 1..=15 {
        let lifelines = typed(rungs).lifelines;
        assert_eq!(lifelines.len(), Lifeline::ALL.len());
        assert!(lifelines.values().all(|from| (1..=rungs).contains(from)), "{lifelines:?}");
    }
    for rungs in [15, 40] {
        assert_eq!(typed(rungs).lifelines, load(Path::new("kbc")).unwrap().lifelines);
    }
}

#[test]
fn rules_may_come_in_a_code_block() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "```toml\nrungs = [1, 2]\n```\n").unwrap();
    assert_eq!(load(file.path()).unwrap().rungs.len(), 2);
}

#[test]
fn a_banks_prizes_are_money_whatever_word_multiplies_them() {
    let usual = rules_file::preset("kbc").unwrap();
    for (prizes, shown) in [
        (["$1 million", "$500"], "$500 $1,000,000"),
        (["1億円", "5千円"], "¥5,000 ¥100,000,000"),
        (["2 sweets", "1 bicycle"], "2 sweets 1 bicycle"),
    ] {
        let rules = rules_file::of_prizes(&prizes.map(String::from), &usual).unwrap().unwrap();
        assert_eq!(ladder(&rules), shown);
    }
}
