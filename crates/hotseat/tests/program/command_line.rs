//! Flags, variables and exit statuses.

use crate::support::Home;

#[test]
fn the_version_and_the_help_touch_no_data() {
    let home = Home::new();
    home.run("--version").ok().has_line(concat!("hotseat ", env!("CARGO_PKG_VERSION")));
    let help = home.run("--help").ok();
    for command in ["quiz", "cards", "number", "scores", "history", "deck", "bank"] {
        help.has_line(command);
        home.run(&format!("{command} --help")).ok().has("--data-dir");
    }
    assert!(!home.path("data").exists());
}

#[test]
fn wrong_usage_exits_with_2_and_names_the_mistake() {
    for (args, named) in [
        ("chess", "chess"),
        ("quiz --fast", "--fast"),
        ("quiz --timer soon", "soon"),
        ("quiz --timer -5", "-5"),
        ("quiz --bank", "--bank"),
        ("cards --mode cheat", "cheat"),
        ("cards --rounds 0", "--rounds"),
        ("cards --tries 0", "--tries"),
        ("number --range 1,000", "one number"),
        ("--lang fr", "fr"),
        ("--seed lucky", "lucky"),
        ("--player ' '", "--player"),
        ("scores chess", "chess"),
        ("deck check", "FILE"),
    ] {
        let ended = Home::new().run(args);
        assert!(ended.out.is_empty(), "{args}: {ended:?}");
        ended.exits(2).has(named);
    }
}

#[test]
fn a_file_that_will_not_do_exits_with_1_before_any_prompt() {
    let home = Home::new();
    home.write("empty", "");
    home.write("picture", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\0\0\0\x01\x08\x06");
    home.write("folder/file", "");
    for command in
        ["quiz --bank", "quiz --rules", "cards --deck", "deck check", "bank check", "scores import"]
    {
        for file in ["missing", "empty", "picture", "folder"] {
            let ended = home.run(&format!("{command} {file}"));
            ended.out.lacks("> ");
            ended.exits(1).has(file);
        }
    }
}

#[test]
fn the_common_flags_go_before_or_after_the_command() {
    let common = "--lang en --player Ann --seed 5 --plain --data-dir here";
    let (before, after) = (Home::new(), Home::new());
    let said = before.pipe(&format!("{common} number --range 1,999"), "500\n").ok();
    assert_eq!(after.pipe(&format!("number --range 1,999 {common}"), "500\n").ok(), said);
    assert_eq!(before.listed("history --data-dir here", "player"), ["Ann"]);
}

#[test]
fn a_flag_comes_before_its_variable_and_a_database_before_a_folder() {
    let home = Home::new();
    let by_variable = home.with("HOTSEAT_DATABASE", "variable.db");
    let places = [
        (&home, "", "data/hotseat.db"),
        (&home, "--data-dir '新しい folder/100%'", "新しい folder/100%/hotseat.db"),
        (&by_variable, "", "variable.db"),
        (&by_variable, "--database sqlite:flag.db", "flag.db"),
    ];
    for (home, flags, file) in places {
        home.run(&format!("quiz --player Ann {flags}")).ok();
        assert!(home.path(file).is_file(), "{file}");
        assert_eq!(home.listed(&format!("history {flags}"), "game"), ["quiz"]);
    }
    home.run("history --database mysql://127.0.0.1/quiz").exits(1).has("postgres://");
}

#[cfg(target_os = "linux")]
#[test]
fn the_data_folder_is_the_platforms_own_unless_one_is_given() {
    let home = Home::new().with("HOTSEAT_DATA_DIR", "");
    home.run("quiz --player Ann").ok();
    assert!(home.path(".local/share/hotseat/hotseat.db").is_file());
    home.with("XDG_DATA_HOME", home.path("xdg")).run("quiz --player Ann").ok();
    assert!(home.path("xdg/hotseat/hotseat.db").is_file());
}

#[test]
fn an_empty_public_url_is_an_unset_one() {
    let said = Home::new().with("HOTSEAT_PUBLIC_URL", "").run("host --listen 127.0.0.1:0").ok();
    said.has_line("Join at: http://127.0.0.1:");
}

#[test]
fn a_class_list_from_a_pipe_needs_a_name() {
    let home = Home::new();
    home.run("class import -").exits(2).has("--name");
    home.pipe("class import - --name 7B", "Ann\nBen\n").ok();
    assert_eq!(home.listed("class list", "name"), ["7B"]);
}
