//! Numbers, ranges and times as people type them.

use hotseat_content::Words;
use hotseat_content::typed::{clock, count, integer, path, range, within};
use hotseat_rules::Lang;
use hotseat_rules::number::{BigInt, Range};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

#[test]
fn a_range_is_read_in_every_spelling() {
    for (spellings, low, high) in [
        (
            "2, 10|2,10|2 10|2-10|2..10|2 to 10|２、１０|10, 2| 2 - 10 |2–10|２ー１０|２，１０",
            2,
            10,
        ),
        ("From 2 TO 10|between 2 and 10|(2, 10)|[2, 10]|2から10まで|2 से 10 तक|+2　+10", 2, 10),
        ("-10, -5|-10 -5|-10--5|-5..-10|－１０、－５|−10 to −5|ー１０〜ー５", -10, -5),
        ("-5-5|-5,5|5, -5", -5, 5),
        ("1,100|1〜100|1～100|१, १००", 1, 100),
        ("1, 1,000|1-1,000|1,000 1|1,1000|1,1,000", 1, 1_000),
        ("1,000-1,00,000|1,000, 100,000|1,000,100000", 1_000, 100_000),
        ("0,0|0-0", 0, 0),
    ] {
        for typed in spellings.split('|') {
            assert_eq!(range(typed), Ok(Range::new(low.into(), high.into())), "{typed}");
        }
    }
}

#[test]
fn what_is_no_range_is_told_why() {
    for (spellings, key) in [
        ("1,000|1,000,000|1,00,000|100|-5|１，０００", "range-one-number"),
        ("1,234,567", "range-ambiguous"),
        ("|,|one to ten|1.5, 10|1 2 3|1,|1 000|1, 1e9|1, 2^10|1, 10³", "range-unreadable"),
    ] {
        for typed in spellings.split('|') {
            assert_eq!(range(typed).map_err(|why| why.key()), Err(key), "{typed}");
        }
    }
}

#[test]
fn a_bound_has_up_to_300_digits() {
    let most: BigInt = BigInt::from(10).pow(300) - 1;
    for lang in Lang::ALL {
        let bound = Words(lang).number(&most);
        assert_eq!(range(&format!("-{bound} to {bound}")), Ok(Range::new(-&most, most.clone())));
    }
    for typed in [format!("1, {}", most + 1), "1,".repeat(100_000)] {
        assert_eq!(range(&typed).unwrap_err().key(), "number-too-long");
    }
}

#[test]
fn an_integer_is_read_from_any_keyboard() {
    for typed in ["-1200", " -1,200 ", "－１２００", "ー１２００", "-१२००", "-01200"]
    {
        assert_eq!(integer(typed), Ok((-1200).into()), "{typed}");
    }
    for typed in ["", "-", "--1", "1.5", "1,2", "12,34", "1 2", "1_000", "ten", "10²", "½"] {
        assert_eq!(integer(typed).map_err(|why| why.key()), Err("number-not-integer"), "{typed}");
    }
}

#[test]
fn counts_and_clocks_keep_to_their_limits() {
    let counts =
        ["1", "１０", "0", "11", "-1", "4294967297", "x"].map(|typed| count(typed, 10).ok());
    assert_eq!(counts, [Some(1), Some(10), None, None, None, None, None]);
    assert_eq!([0, 10, 11].map(|it| within(it, 10)), ["0", "10", "11"].map(|it| count(it, 10)));
    assert_eq!(["30", "30s", "30 s", "３０秒"].map(clock), [const { Ok(Some(30)) }; 4]);
    assert_eq!(["off", "OFF", "0", "なし"].map(clock), [const { Ok(None) }; 4]);
    assert!(["", "s", "-1", "3601", "1.5"].map(clock).iter().all(Result::is_err));
}

#[test]
fn a_path_may_come_quoted_or_escaped() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("my deck.txt");
    std::fs::write(&file, "").unwrap();
    let plain = file.to_str().unwrap();
    for typed in [
        format!("{plain} "),
        format!("\"{plain}\""),
        format!("'{plain}' "),
        plain.replace(' ', "\\ "),
    ] {
        assert_eq!(path(&typed).as_ref(), Some(&file));
    }
    assert_eq!(path("  "), None);
}

proptest! {
    #![proptest_config(Config {
        rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default()
    })]

    #[test]
    fn any_two_bounds_read_back(
        a: i128, b: i16, lang in select(&Lang::ALL),
        between in select(&[", ", " ", "-", " - ", "..", " to ", "〜", "、"]),
    ) {
        let wanted = Ok(Range::new(a.into(), b.into()));
        prop_assert_eq!(&range(&format!("{a}{between}{b}")), &wanted);
        let words = Words(lang);
        prop_assert_eq!(&range(&[words.number(b), words.number(a)].join(between)), &wanted);
    }

    #[test]
    fn no_range_is_made_of_digits_that_were_not_typed(typed in "[1-9０१ ,.、〜ーto-]{0,12}") {
        if let Ok(range) = range(&typed) {
            let digits = hotseat_rules::fold(&typed).replace(',', "");
            for bound in [range.low(), range.high()] {
                prop_assert!(digits.contains(&bound.magnitude().to_string()));
            }
        }
    }
}
