//! Rooms on a real terminal.

use super::{Room, hear, home, letter};
use crate::support::{Home, Terminal};

#[test]
fn a_stray_line_does_not_answer_the_next_question() {
    for flags in ["", "--plain"] {
        let mut room = Room::quiz();
        let command = format!("join {} --player Ann {flags}", room.url);
        let mut ann = Terminal::open(&Home::new(), &command, 80, 40);
        ann.wait_for("Joined");
        ann.press("a\r");
        ann.wait_for("nothing to answer");
        room.order("next", "Which is q1?");
        let right = letter(&ann.wait_for("Your answer"), "right");
        ann.press(&format!("{right}\r"));
        assert_eq!(ann.wait_for("Correct!").all_after("Locked in: "), [right]);
        room.host.write("end\n");
        assert_eq!(ann.wait(), Some(0));
        assert!(ann.is_cooked());
    }
}

#[test]
fn half_a_command_outlasts_the_news_above_it() {
    let mut host = Terminal::open(&home(3), "host --listen 127.0.0.1:0 --bank bank.csv", 100, 50);
    let screen = host.wait_for("Enter: ");
    screen.has("█▀");
    host.press("plax\x7f");
    let mut ann = Home::new().talk(&format!("join {} --player Ann", screen.after("Join at: ")));
    hear(&mut ann, "Joined");
    host.wait_until(|screen| screen.contains("room: Ann") && screen.trim_end().ends_with("> pla"));
    host.press("yers\r");
    host.wait_for("Score").has("> players");
    host.press("\x03");
    assert_eq!(host.wait(), Some(130));
    assert!(host.is_cooked());
    host.text().has("hotseat host --resume");
}

#[test]
fn the_home_screen_joins_a_room_and_comes_back() {
    let mut room = Room::quiz();
    let mut ann = Terminal::open(&Home::new(), "", 80, 24);
    ann.frame("Join a room").has("Host a room").has("Play in the browser");
    ann.after("j", "paste the link");
    ann.press(&format!("{}\r", room.url));
    ann.wait_for("Your name");
    ann.press("Ann\r");
    ann.wait_for("as Ann.");
    room.host.write("end\n");
    ann.wait_until(|screen| {
        screen.contains("Play in the browser") && screen.contains("has ended the room")
    });
    ann.press("qq");
    assert_eq!(ann.wait(), Some(0));
}

#[test]
fn the_line_menu_joins_a_room() {
    let room = Room::quiz();
    let said = Home::new().pipe("", format!("9\nnowhere\n{}\nAnn\nquit\n", room.url)).ok();
    said.has_line("8. Host a room").has("is not a room’s link").has_line("Joined");
}

#[cfg(target_os = "linux")]
#[test]
fn the_menu_opens_the_browser_at_the_link_that_it_shows() {
    use std::os::unix::fs::PermissionsExt;

    let home = Home::new();
    // A pipe, so that reading it waits for the stand-in for the browser.
    assert!(
        std::process::Command::new("mkfifo").arg(home.path("opened")).status().unwrap().success()
    );
    home.write("bin/xdg-open", "#!/bin/sh\necho \"$1\" > opened\n");
    std::fs::set_permissions(home.path("bin/xdg-open"), PermissionsExt::from_mode(0o755)).unwrap();
    let mut menu = home.with("PATH", home.path("bin")).talk("");
    let said = super::send(&mut menu, "10", "Leave this window open");
    let (opened, (sender, link)) = (home.path("opened"), std::sync::mpsc::channel());
    std::thread::spawn(move || sender.send(std::fs::read_to_string(opened).unwrap()));
    let link = link.recv_timeout(crate::support::PATIENCE).unwrap();
    let server = said.has(&link).after("Listening on ");
    assert!(
        server.starts_with("http://127.0.0.1:") && link.starts_with(&format!("{server}/#owner="))
    );
    ureq::get(format!("{server}/healthz")).config().proxy(None).build().call().unwrap();
    menu.signal(nix::sys::signal::Signal::SIGINT);
    menu.wait().exits(130);
}

#[test]
fn a_player_on_another_computer_asks_the_host_for_their_seat() {
    let mut room = Room::quiz();
    let mut lost = room.join("Ann");
    room.order("next", "Which is q1?");
    super::answer(&mut lost, "right");
    hear(&mut lost, "Correct!");
    drop(lost);
    let command = format!("join {} --player Ann", room.url);
    Home::new().pipe(&command, "y\n").exits(1).has("taken");

    let mut ann = Terminal::open(&Home::new(), &command, 80, 40);
    ann.wait_for("Ask for it?");
    ann.enter("n");
    ann.wait_for("Your name");
    ann.enter("");
    ann.wait_until(|screen| screen.matches("Ask for it?").count() == 2);
    ann.enter("y");
    hear(&mut room.host, "Ann asks for their seat back");
    room.host.write("admit Ann\n");
    ann.wait_for("Joined");
    ann.wait_for("1,000");
    assert_eq!(room.scores(), [("Ann".into(), 1_000, 1)]);
}
