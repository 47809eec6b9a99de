//! The home and its pages.

use crate::screen_quiz::{climb, letter, seated};
use crate::support::{Home, Terminal, key, quiz};

fn open(home: &Home) -> Terminal {
    let mut terminal = Terminal::open(home, "", 80, 24);
    terminal.frame("Q Quit");
    terminal
}

#[test]
fn a_first_game_is_two_keys_away_with_no_name_asked() {
    open(&Home::new()).after("\r\r", "Question 1 of 16");
}

#[test]
fn arrows_follow_the_layout_and_a_click_opens_an_entry() {
    let mut terminal = open(&Home::new());
    terminal.after("\x1b[D", "▸3 Guess the number");
    terminal.after(key::DOWN, "▸P Practice");
    terminal.after(key::DOWN, "▸ N Player");
    terminal.after("\x1b[D\x1b[B\x1b[B\x1b[B\x1b[B", "▸ H High scores");
    terminal.after("\r", "No high scores yet.");
    terminal.press("q");
    terminal.click("Statistics");
    terminal.frame("Nothing to count yet.");
}

#[test]
fn players_are_made_switched_renamed_exported_and_deleted() {
    let home = Home::new();
    home.write("hotseat-A-B.json", "mine");
    let mut terminal = open(&home);
    terminal.after("nnAnn\rnBob\r", "(•) Bob");
    terminal.after("nAnn\r", "already a player");
    terminal.click("Esc Back");
    terminal.click("( ) Ann");
    terminal.after("rA/B\r", "(•) A/B");
    terminal.after("e", "Everything about A/B").has("-2.json");
    assert_eq!(std::fs::read_to_string(home.path("hotseat-A-B.json")).unwrap(), "mine");
    assert!(std::fs::read_to_string(home.path("hotseat-A-B-2.json")).unwrap().contains("A/B"));
    terminal.after("x", "permanently");
    terminal.after("\r", "(•) A/B");
    terminal.after("xy", "(•) Bob").has("have been deleted");
    terminal.after("to25\rm", "From the next start");
    assert_eq!(home.listed("player list", "name"), ["Bob"]);
    home.run("settings").ok().has("Line mode: on").has("25 s a question");
}

#[test]
fn a_language_applies_at_once_and_is_kept_for_its_player() {
    let home = Home::new();
    let mut terminal = open(&home);
    terminal.after("l2", "絵カード");
    terminal.after("nn花子\r", "(•) 花子").has("だれが遊びますか");
    terminal.press("qq");
    assert_eq!(terminal.wait(), Some(0));
    Terminal::open(&home, "", 80, 24).frame("絵カード").has("花子");
}

#[test]
fn the_homes_quiz_is_played_with_the_chosen_bank_category_ladder_and_clock() {
    let home = quiz::home();
    home.run("bank import bank.csv --name school").ok();
    let mut terminal = open(&home);
    terminal.after("b\r", "needs one bank");
    terminal.click("[ ] school");
    terminal.frame("[✓] school");
    terminal.click("[✓] built-in");
    terminal.press("c");
    terminal.click("[ ] Birds");
    terminal.press("ql");
    terminal.click("uk: 15 rungs");
    terminal.after("to900\rq", "Statistics").has("Birds");
    terminal.after("1\r", "Question 1 of 15, for £100").has("Which is t1");
    terminal.after("qyq\r", "High scores").has("Pound ladder · school · Birds · 900 s");
}

#[test]
fn a_dropped_file_shows_its_skipped_rows_and_is_imported() {
    let home = Home::new();
    home.write("my quiz.csv", quiz::bank(1) + "No answer?,,a,b,c,1,,\n");
    let mut terminal = open(&home);
    let report = terminal.after("\x1b[200~'my quiz.csv' \x1b[201~", "Play it now");
    report.has("Playable questions: 5").has("Skipped: line 7");
    terminal.after("i\r", "Imported as “my quiz”");
    terminal.after("1\r", "Which is t1n1?");
    assert_eq!(home.listed("bank list", "name"), ["builtin", "my quiz"]);
}

#[test]
fn an_ambiguous_file_asks_how_its_answers_are_meant() {
    let home = Home::new();
    home.write("sums.csv", "question,a,b,c,d,answer\n1+2?,2,3,1,4,2\n");
    let mut terminal = open(&home);
    terminal.after("bfsums.cs\r", "sums.cs:");
    terminal.after("v\r", "more than one way");
    terminal.after("2", "Play it now").has("read as “3”");
    let screen = terminal.after("p\r", "Question 1 of 1");
    terminal.after(&format!("{}\r", letter(&screen, "3")), "Correct!");
}

#[test]
fn a_set_and_a_rules_file_are_chosen() {
    let home = Home::new();
    home.write("show.csv", "question,answer,wrong1,set\nFirst?,a,b,Ann\nSecond?,a,b,Bob\n");
    home.write("class.toml", "rungs = [\"A sticker\"]\n");
    let mut terminal = open(&home);
    terminal.press("bfshow.csv\rus");
    terminal.click("( ) Bob");
    terminal.after("lfclass.toml\rp\r", "Second?").has("for A sticker");
}

#[test]
fn every_board_and_the_statistics_can_be_seen() {
    let home = quiz::home();
    for (flags, right) in [("--rules uk --timer off", 1), ("--timer off", 3)] {
        let mut terminal = seated(&home, flags);
        climb(&mut terminal, 1..=right);
        terminal.after("qy", "Just for fun");
    }
    let mut terminal = open(&home);
    terminal.after("h", "Board 1 of 2").has("₹3,000");
    terminal.after(key::DOWN, "Board 2 of 2").has("£100");
    terminal.click("Picture cards");
    terminal.frame("No high scores yet.");
    terminal.after("qs", "Right answers: 4 of 4").has("▆ 100%").has("Latest games");
}

#[test]
fn a_files_reading_stays_with_that_file() {
    let home = Home::new();
    home.write("sums.csv", "question,a,b,c,d,answer\n1+2?,2,3,1,4,2\n");
    home.write(
        "birds.csv",
        "question,a,b,c,answer\nA bird?,Wren,Newt,Vole,1\nA fish?,Ant,Bee,Cod,3\n",
    );
    let mut terminal = open(&home);
    terminal.after("bfbirds.csv\ru", "[✓] birds.csv");
    terminal.after("fsums.csv\r3u", "[✓] sums.csv");
    terminal.click("[ ] birds.csv");
    terminal.frame("read in different ways");
    terminal.click("[ ] built-in");
    terminal.frame("[✓] built-in");
    terminal.click("[✓] sums.csv");
    terminal.frame("[ ] sums.csv");
    terminal.click("[ ] birds.csv");
    terminal.frame("[✓] birds.csv");
    terminal.click("[✓] built-in");
    let screen = terminal.after("p\r", "A bird?");
    terminal.after(&format!("{}\r", letter(&screen, "Wren")), "Correct!");
}

#[test]
fn a_file_whose_columns_are_in_doubt_can_be_read_another_way() {
    let home = Home::new();
    home.write("bare.csv", "A bird?,Wren,Newt,Vole,Ant\nA fish?,Cod,Bee,Yak,Owl\n");
    let mut terminal = open(&home);
    terminal.after("bfbare.csv\r", "more than one way");
    terminal.after("1", "Play it now");
    terminal.after("a", "more than one way");
}

#[test]
fn importing_over_a_bank_says_how_to_undo_it() {
    let home = quiz::home();
    home.write("other.csv", quiz::bank(1));
    home.run("bank import other.csv --name bank").ok();
    let mut terminal = open(&home);
    terminal.after("bfbank.csv\ri\r", "to confirm");
    terminal.after("yes\r", "hotseat bank restore");
}
