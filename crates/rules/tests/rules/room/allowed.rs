//! What the host is offered, and what a seat is told that it may not do.

use hotseat_rules::room::{Allowed, Command};

use super::{Hall, everyone, pool, show};

#[test]
fn the_host_is_offered_what_suits_the_moment() {
    let mut hall = Hall::new(everyone("q", 2), &["Ann", "Ben"]);
    let nothing = Allowed::default();
    assert_eq!(hall.room().allowed(), nothing);

    hall.order(Command::Next);
    let open = Allowed { enter: true, close: true, next: true, skip: true, void: true, ..nothing };
    assert_eq!(hall.room().allowed(), open);

    hall.order(Command::Reveal);
    let revealed = Allowed { close: false, skip: false, skip_next: true, remark: true, ..open };
    assert_eq!(hall.room().allowed(), revealed);

    hall.order(Command::Next);
    hall.order(Command::Reveal);
    assert_eq!(hall.room().allowed(), Allowed { skip_next: false, ..revealed });

    hall.order(Command::End(true));
    assert_eq!(hall.room().allowed(), nothing);
}

#[test]
fn everyone_has_sat_only_when_the_last_who_is_there_has() {
    let mut hall = Hall::new(show(pool("q")), &["Ann", "Ben"]);
    assert!(hall.room().allowed().pick);
    hall.order(Command::Pick("Ann".into()));
    hall.order(Command::Next);
    assert!(!hall.room().allowed().pick);
    assert!(!hall.room().has_everyone_sat());
    hall.leave("Ben");
    assert!(hall.room().has_everyone_sat());
}

#[test]
fn a_latecomer_sits_out_only_the_question_that_was_open() {
    let mut hall = Hall::new(everyone("q", 2), &["Ann"]);
    let sits_out = |hall: &Hall, name| hall.room().own(hall.seat(name)).unwrap().sits_out;
    hall.order(Command::Next);
    hall.enter("Ben").unwrap();
    assert_eq!([sits_out(&hall, "Ann"), sits_out(&hall, "Ben")], [false, true]);
    hall.order(Command::Reveal);
    hall.order(Command::Next);
    assert!(!sits_out(&hall, "Ben"));
}

#[test]
fn a_question_keeps_the_time_at_which_it_closed() {
    let mut hall = Hall::new(everyone("q", 1), &["Ann"]);
    hall.order(Command::Next);
    hall.order(Command::Pause(true));
    hall.wait(86_400_000);
    hall.order(Command::Reveal);
    assert_eq!(hall.room().verdict().unwrap().record.closed_at, Some(86_400_000));
}
