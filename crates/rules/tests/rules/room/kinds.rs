//! Each kind of question in a room, and the host's marking of what was written.

use hotseat_rules::room::{Act, Command, Lineup, Objection, Pace, Phase};
use hotseat_rules::{Draft, Key, MAX_WRITTEN, Question, Response};

use super::{Hall, night, round};
use crate::support::{draft, written};

fn asking(questions: Vec<Question>) -> Hall {
    let only = round(Lineup::Everyone { questions }, None, Pace::Each);
    Hall::new(night(vec![only]), &["a", "b", "c", "d", "e"])
}

fn accept(question: Option<u32>, text: &str, accept: bool) -> Command {
    Command::Accept { question, text: text.into(), accept }
}

#[test]
fn like_answers_are_one_group_and_near_misses_come_first_and_earn_nothing() {
    let mut hall =
        asking(vec![written(Key::Typed, "q", "Mary Shelley"), written(Key::Typed, "r", "yes")]);
    assert_eq!(
        hall.ask(&["Stoker", "stoker!", "mary shelley", "Mary Shelly", "MARY SHELLY"]),
        [0, 0, 2, 0, 0]
    );
    let groups = hall.room().key().unwrap().written();
    let groups: Vec<_> =
        groups.iter().map(|it| (it.text, it.writers.len(), it.right, it.near)).collect();
    assert_eq!(
        groups,
        [
            ("Mary Shelly", 2, false, true),
            ("Stoker", 2, false, false),
            ("mary shelley", 1, true, false)
        ]
    );

    hall.order(accept(None, "mary shelly", true));
    assert_eq!(hall.scores(), [0, 0, 2, 2, 2]);
    hall.ask(&["yes"]);
    hall.restart(1_000);
    hall.order(accept(Some(1), "Mary Shelly", false));
    assert_eq!(hall.scores(), [2, 0, 2, 0, 0], "a ruling can be changed later");
}

#[test]
fn a_ruling_on_an_open_question_holds_for_later_answers_and_shows_nothing() {
    let mut hall = asking(vec![written(Key::Typed, "q", "Mumbai")]);
    hall.order(Command::Next);
    hall.order(accept(None, "Bombay", true));
    hall.try_write("a", "bombay").unwrap();
    assert_eq!((hall.scores()[0], hall.room().answered(hall.seat("a")).mark), (0, None));
    hall.order(Command::Reveal);
    assert_eq!(hall.scores()[0], 2);
}

#[test]
fn nothing_written_is_on_the_stage_until_the_host_shows_it() {
    let mut hall = asking(vec![written(Key::Typed, "q", "yes")]);
    hall.ask(&["rude", "funny"]);
    let shown = |hall: &Hall| {
        hall.room()
            .verdict()
            .unwrap()
            .displayed
            .iter()
            .map(|it| it.text.to_owned())
            .collect::<Vec<_>>()
    };
    assert!(shown(&hall).is_empty());
    hall.order(Command::Display { text: "Funny".into(), on: true });
    assert_eq!(shown(&hall), ["funny"]);
}

#[test]
fn an_unreadable_answer_is_refused_and_costs_nothing() {
    let mut hall = asking(vec![written(Key::Nearest, "q", "330")]);
    hall.order(Command::Next);
    let long = "1".repeat(MAX_WRITTEN + 1);
    for (text, objection) in [
        ("", Objection::NothingWritten),
        (&long, Objection::TooLong),
        ("tall", Objection::NotANumber),
    ] {
        assert_eq!(hall.try_write("a", text), Err(objection.into()));
    }
    assert!(hall.act("a", Act::Answer(Response::Options(vec![0]))).is_err());
    hall.try_write("a", "1").unwrap();
    hall.order(Command::Reveal);
    assert_eq!(hall.scores()[0], 2);
}

#[test]
fn all_who_are_nearest_are_right_and_a_late_paper_guess_can_beat_them() {
    let mut hall = asking(vec![written(Key::Nearest, "q", "330")]);
    hall.order(Command::Add("paper".into()));
    assert_eq!(hall.ask(&["320", "340", "300", "-330"]), [2, 2, 0, 0, 0, 0]);
    let act = Act::Answer(Response::Text("331".into()));
    hall.order(Command::For { name: Some("paper".into()), question: Some(1), act });
    assert_eq!(hall.scores(), [0, 0, 0, 0, 0, 2]);
}

#[test]
fn several_needs_exactly_the_right_ones_and_a_poll_counts_for_nothing() {
    let of = |key, text| Draft { key, ..draft(text, &["2", "4", "5", "9"]) }.try_into().unwrap();
    let mut hall = asking(vec![of(Key::Several(vec![0, 2]), "primes"), of(Key::Poll, "liked")]);
    hall.order(Command::Next);
    for (name, texts) in [("a", "5 2"), ("b", "2"), ("c", "2 5 9")] {
        hall.answer(name, texts);
    }
    hall.order(Command::Reveal);
    hall.order(Command::Next);
    hall.answer("a", "9");
    assert_eq!(hall.order(Command::Reveal), Phase::Revealed);
    assert_eq!(hall.scores(), [2, 0, 0, 0, 0]);
    let score = hall.room().own(hall.seat("a")).unwrap().score;
    assert_eq!((score.correct, score.answered), (1, 1));
    assert_eq!(hall.room().key().unwrap().spread()[hall.option("9")], 1);
}

#[test]
fn a_written_question_is_asked_again_with_the_answer_that_the_host_corrected() {
    for (key, old, new) in [
        (Key::Typed, "Sydney|Sidney", "Canberra"),
        (Key::Number { tolerance: Default::default() }, "1988", "1989"),
        (Key::Nearest, "300 m", "330"),
    ] {
        let mut draft = written(key, "q", old).into_draft();
        draft.wordings[0].explanation = Some("Why the old one is right".into());
        let question: Question = draft.try_into().unwrap();
        let mut hall = asking(vec![question.clone()]);
        hall.ask(&[new]);
        let again =
            |hall: &Hall| hall.room().results().record(1).unwrap().posed().unwrap().to_question();
        assert_eq!(again(&hall), question);
        hall.order(Command::Remark { question: 1, right: Response::Text(new.into()) });
        let corrected = again(&hall);
        assert_eq!(corrected.wordings[0].answers, [new]);
        assert_eq!(corrected.wordings[0].explanation, None);
    }
}
