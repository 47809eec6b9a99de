//! A family's own show, from the terminal.

use hotseat_rules::{Lang, Level};

use super::{Room, hear, send};
use crate::export::PICTURE;
use crate::support::Home;

#[test]
fn a_child_and_an_adult_are_asked_their_own_questions_at_once() {
    let home = Home::new();
    home.write("diya.gif", PICTURE);
    let mut room =
        Room::open(&home, "--timer off --title 'Diwali 2026' --theme festival --logo diya.gif");
    let mut players = [(room.join("Nani"), Level::Adult), (room.join("Mira"), Level::Child)];
    room.order("level Mira baby", "Type it like this");
    room.order("level Mira child", "Mira now plays at the level Child (6–9)");
    room.host.write("next\n");
    let mut texts = Vec::new();
    for (player, level) in &mut players {
        let (asked, letter) = crate::support::quiz::built_in(&hear(player, "Your answer"));
        assert_eq!(asked.level(), *level);
        send(player, &letter, "Locked in");
        texts.push(asked.question().unwrap().wording(Lang::En).text.clone());
    }
    hear(&mut players[1].0, "Correct");
    assert_eq!(room.scores(), [("Nani".into(), 1_000, 1), ("Mira".into(), 1_000, 1)]);
    let report = home.json(&format!("report {}", room.code));
    assert_eq!(report["questions"][0]["text"], *texts[0]);
    assert_eq!(report["players"][1]["answers"][0]["asked"]["text"], *texts[1]);
    home.run("report").ok().has("Diwali 2026");
    home.run("host --listen 127.0.0.1:0 --logo nothing.png").exits(1).has("nothing.png");
}

#[test]
fn a_room_has_the_hosts_saved_region_unless_it_is_given_another() {
    let asked = |saved: &str, flags: &str| {
        let home = Home::new();
        home.run(&format!("settings --region {saved}")).ok();
        let host = format!("host --listen 127.0.0.1:0 --seed 1 --questions 20 --timer off {flags}");
        let said = home.pipe(&host, "add Ann\n".to_owned() + &"next\n".repeat(20)).ok();
        said.all_after("A: ").join("\n")
    };
    let (india, world) = (asked("india", ""), asked("world", ""));
    assert_ne!(india, world);
    assert_eq!(india, asked("world", "--region india"));
    assert_eq!(world, asked("india", "--region world"));
}
