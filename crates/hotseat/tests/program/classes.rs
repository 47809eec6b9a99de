//! `hotseat class`: a list of pupils, and how it changes in mid-term.

use crate::support::{Home, quiz};

/// `card name`, with a star on those who have left.
fn pupils(home: &Home) -> String {
    let classes = home.json("class list");
    let pupil = |it: &serde_json::Value| {
        format!(
            "{} {}{}",
            it["card"],
            it["name"].as_str().unwrap(),
            if it["left"] == true { "*" } else { "" }
        )
    };
    classes[0]["pupils"].as_array().unwrap().iter().map(pupil).collect::<Vec<_>>().join("|")
}

#[test]
fn a_pupil_keeps_their_card_through_every_change_of_the_list() {
    quiz::on_each_database(|home| {
        let import = |list: &str| home.pipe("class import - --name 7B", list).ok();
        import("Class 7B\n1. Asha Rao\n2. Ben\n3. Priya\n4. Priya\n")
            .has("“Class 7B” does not look like a pupil")
            .has("“Priya (4)”")
            .has("has 4 pupils");
        assert_eq!(pupils(home), "1 Asha Rao|2 Ben|3 Priya (3)|4 Priya (4)");
        import("4. Priya\n1. Asha K Rao\n2. Dev\n3. Priya\n")
            .has("Asha Rao is now called Asha K Rao")
            .has("Ben is not on this list")
            .has("Dev has joined, with card 5");
        assert_eq!(pupils(home), "1 Asha K Rao|2 Ben*|3 Priya (3)|4 Priya (4)|5 Dev");
        import("ben\nDev\n");
        assert_eq!(pupils(home), "1 Asha K Rao*|2 Ben|3 Priya (3)*|4 Priya (4)*|5 Dev");
    });
}

#[test]
fn a_list_that_is_refused_changes_nothing() {
    let home = Home::new();
    home.run("class list").ok().has("no classes yet");
    home.write("Owls.txt", "Ann\n");
    home.run("class import Owls.txt").ok().has("hotseat host --class Owls");
    let crowd: String = (0..586).map(|number| format!("Pupil {number}\n")).collect();
    home.pipe("class import - --name owls", crowd).exits(1).has("at most 586");
    home.pipe("class import - --name Owls", "\n").exits(1).has("No names");
    home.run("class marks Larks").exits(1).has("no class called “Larks”");
    assert_eq!(pupils(&home), "1 Ann");
}

#[test]
fn a_whole_class_of_namesakes_is_told_apart() {
    let home = Home::new();
    home.pipe("class import - --name 7B", "Ann Lee\n".repeat(586)).ok();
    let pupils = pupils(&home);
    assert!(
        pupils.starts_with("1 Ann Lee|2 Ann Lee (2)|") && pupils.ends_with("|586 Ann Lee (586)")
    );
}
