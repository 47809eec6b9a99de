//! What has closed stays as it was, until the host corrects it.

use hotseat_rules::Response;
use hotseat_rules::quiz::{Ending, Lifeline};
use hotseat_rules::room::{Act, Command, Lineup, Move, Phase, Subject, Teaming};
use hotseat_rules::{Dice, Lang, Refusal, Table};

use super::show::at;
use super::{Hall, everyone, game_setup, results_of};
use crate::support::{question, rupees};

fn form(hall: &mut Hall, names: &[&str]) {
    let teams = names.iter().map(|&name| name.into()).collect();
    hall.order(Command::Teams { teaming: Teaming::Average, teams });
}

fn named(teams: &[(&str, i64)]) -> Vec<(String, i64)> {
    teams.iter().map(|&(name, score)| (name.into(), score)).collect()
}

/// Red is `a` and `d`, who were right, and Blue is `b` and `c`, who were not.
fn won_by_red() -> Hall {
    let mut hall = Hall::new(everyone("q", 1), &["a", "b", "c", "d"]);
    form(&mut hall, &["Red", "Blue"]);
    for (seat, team) in [(2, "Blue"), (3, "Red")] {
        hall.play(Move::Team { seat, team: team.into() }).unwrap();
    }
    hall.order(Command::Next);
    for (name, option) in [("a", "good"), ("b", "bad"), ("c", "bad"), ("d", "good")] {
        hall.answer(name, option);
    }
    hall.order(Command::Finish);
    hall
}

#[test]
fn a_team_keeps_its_players_and_points_under_a_new_name() {
    let mut hall = won_by_red();
    form(&mut hall, &["Owls", "Foxes"]);
    assert_eq!(hall.teams(), named(&[("Owls", 1_000), ("Foxes", 0)]));
    assert_eq!(hall.room().own(3).unwrap().team, Some("Owls"));
    form(&mut hall, &["Foxes", "Bats", "Cats"]);
    assert_eq!(hall.teams(), named(&[("Bats", 1_000), ("Foxes", 0), ("Cats", 0)]));
}

#[test]
fn a_team_that_is_dissolved_keeps_its_place_in_the_report() {
    let mut hall = won_by_red();
    hall.order(Command::Teams { teaming: Teaming::Alone, teams: vec![] });
    assert_eq!(hall.teams(), named(&[("Red", 1_000), ("Blue", 0)]));
    assert_eq!(hall.room().results().best_teams(9), []);
}

#[test]
fn a_change_of_team_reaches_the_past_only_when_the_host_says_so() {
    let mut hall = won_by_red();
    hall.play(Move::Begin(Box::new(everyone("r", 1)))).unwrap();
    hall.play(Move::Team { seat: 0, team: "Blue".into() }).unwrap();
    let assign = |past| Command::Assign { name: "d".into(), team: "Blue".into(), past };
    hall.order(assign(false));
    assert_eq!(hall.teams(), named(&[("Red", 1_000), ("Blue", 0)]));
    hall.order(assign(true));
    assert_eq!(hall.teams(), named(&[("Red", 1_000), ("Blue", 333)]));
}

#[test]
fn teams_that_are_formed_in_mid_game_have_its_points_so_far() {
    let mut hall = Hall::new(everyone("q", 2), &["a", "b"]);
    hall.order(Command::Next);
    hall.answer("a", "bad");
    hall.answer("b", "good");
    form(&mut hall, &["Red", "Blue"]);
    assert_eq!(hall.teams(), named(&[("Blue", 1_000), ("Red", 0)]));
}

#[test]
fn paper_entered_afterwards_earns_what_the_right_phones_did_and_can_be_cleared() {
    let mut hall = Hall::new(everyone("q", 1), &["a", "b", "c"]);
    form(&mut hall, &["Red", "Blue"]);
    hall.order(Command::Next);
    for (name, option) in [("a", "good"), ("b", "good"), ("c", "bad")] {
        hall.wait(4_000);
        hall.answer(name, option);
    }
    let before = hall.teams();
    hall.order(Command::Add("Gran".into()));
    hall.order(Command::For {
        name: Some("Gran".into()),
        question: Some(1),
        act: hall.choice("good"),
    });
    assert_eq!(hall.scores(), [900, 800, 0, 850]);
    assert_ne!(hall.teams(), before);

    let clear = Command::Clear { name: "Gran".into(), question: 1 };
    hall.order(clear.clone());
    assert_eq!((hall.scores(), hall.teams()), (vec![900, 800, 0, 0], before));
    assert_eq!(hall.room().own(3).unwrap().score.answered, 0);
    assert_eq!(hall.try_order(clear), Err(Refusal::NotNow));
}

#[test]
fn a_finished_turn_is_judged_again_with_its_question() {
    let mut hall = at(7);
    let (good, bad) = (hall.option("good"), hall.option("bad"));
    hall.decide("bad");
    hall.order(Command::Pick("b".into()));
    let result = |hall: &Hall| {
        let summary = &hall.all_turns()[0].summary;
        (summary.ending, summary.correct, summary.prize.clone())
    };
    let fell = (Ending::Wrong, 6, Some(rupees(10_000)));
    assert_eq!(result(&hall), fell);
    hall.order(Command::Remark { question: 7, right: Response::Options(vec![bad]) });
    assert_eq!(result(&hall), (Ending::WalkedAway, 7, Some(rupees(40_000))));
    hall.order(Command::Remark { question: 7, right: Response::Options(vec![good]) });
    assert_eq!(result(&hall), fell);
    hall.order(Command::Void { question: Some(7), void: true });
    assert_eq!(result(&hall), (Ending::WalkedAway, 6, Some(rupees(20_000))));

    let second = hall.room().results().record(2).unwrap().subject.right_numbers()[0];
    hall.order(Command::Remark { question: 2, right: Response::Options(vec![(second + 1) % 4]) });
    assert_eq!(result(&hall), (Ending::Wrong, 1, None));
    assert_eq!((hall.phase(), hall.contest().name.as_str()), (Phase::Intro, "b"));
}

#[test]
fn a_double_dips_first_try_can_be_made_right_after_the_turn() {
    let mut hall = at(11);
    let bad = hall.option("bad");
    hall.for_contestant(Act::Use(Lifeline::Dip));
    hall.decide("bad");
    hall.decide("worse");
    hall.order(Command::Finish);
    hall.order(Command::Remark { question: 11, right: Response::Options(vec![bad]) });
    assert_eq!((hall.turns(), hall.scores()[0]), (vec![(Ending::WalkedAway, 11)], 11_000));
}

#[test]
fn an_explanation_goes_with_the_answer_that_it_explains() {
    let mut draft = question("q", 0).into_draft();
    draft.wordings[0].explanation = Some("Because.".into());
    let questions = vec![draft.try_into().unwrap()];
    let mut hall = Hall::new(game_setup(Lineup::Everyone { questions }), &["a"]);
    hall.order(Command::Next);
    hall.answer("a", "bad");
    let (good, bad) = (hall.option("good"), hall.option("bad"));
    for (right, explanation) in [(vec![bad], None), (vec![bad, good], Some("Because."))] {
        hall.order(Command::Remark { question: 1, right: Response::Options(right) });
        let Some(Subject::Question(posed)) = hall.room().key().map(|it| &it.subject) else {
            panic!("no question")
        };
        assert_eq!(posed.explanation(Lang::En), explanation);
    }
}

#[test]
fn stored_points_stand_whatever_the_rules_would_give_now() {
    let mut hall = Hall::new(everyone("q", 2), &["a"]);
    hall.order(Command::Next);
    hall.answer("a", "good");
    let as_then: Vec<String> =
        hall.facts.iter().map(|fact| fact.replace(":1000", ":777")).collect();
    let mut table = hall.replayed();
    table.adopt(&mut results_of(&as_then)).unwrap();
    hall.table = table;
    assert_eq!(hall.scores(), [777]);
    hall.order(Command::Remark {
        question: 1,
        right: Response::Options(vec![hall.option("bad"), hall.option("good")]),
    });
    assert_eq!(hall.scores(), [777], "nor does a correction work them out anew");
}

#[test]
fn a_room_whose_game_cannot_be_restored_keeps_its_seats_and_plays_another() {
    let mut hall = won_by_red();
    hall.table = Table::salvage(results_of(&hall.facts), None, Dice::seeded(2));
    assert_eq!((hall.phase(), hall.scores()), (Phase::Podium, vec![1_000, 0, 0, 1_000]));
    hall.play(Move::Begin(Box::new(everyone("r", 1)))).unwrap();
    hall.enter("a").unwrap();
    hall.order(Command::Next);
    hall.answer("a", "good");
    hall.order(Command::Finish);
    assert_eq!(hall.scores(), [2_000, 0, 0, 1_000]);
}
