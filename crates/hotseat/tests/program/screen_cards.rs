//! The picture cards on the full screen.

use nix::sys::signal::Signal;

use crate::support::key::{self, DOWN};
use crate::support::{Home, Terminal};

const RIGHT: &str = "\x1b[C";

fn begin(home: &Home, args: &str) -> Terminal {
    let mut terminal = Terminal::open(home, &format!("cards {args}"), 80, 24);
    terminal.wait_for("Your game");
    terminal.enter("");
    terminal.frame("Your guess ▸ 1:");
    terminal
}

/// The menu number of the card that Test mode shows, in the easy deck.
fn drawn(terminal: &mut Terminal, round: u32) -> usize {
    let screen = terminal.frame(&format!("Round {round} of"));
    let menu = ["red box", "red dog", "red house", "blue box", "blue dog", "blue house"];
    menu.iter().position(|card| screen.contains(&format!("Card: {card}"))).unwrap() + 1
}

#[test]
fn the_example_of_three_rounds_is_played_by_keys() {
    let home = Home::new();
    let mut terminal = begin(&home, "--mode test --rounds 3");
    for (round, misses) in [(1, 1), (2, 0), (3, 3)] {
        let card = drawn(&mut terminal, round);
        (0..misses).for_each(|_| terminal.enter(&(card % 6 + 1).to_string()));
        if misses < 3 {
            terminal.enter(&card.to_string());
            terminal.wait_for(&format!("You earn {} points", 3 - misses));
        } else {
            terminal.wait_for("No points this round");
        }
        terminal.enter("");
    }
    terminal
        .frame("Total points: 5")
        .has("Cards drawn: 3")
        .has("Total guesses: 6")
        .has("Cards guessed correctly: 2")
        .has("Incorrect guesses: 4");
    terminal.press("p");
    terminal.frame("Round 1 of 3").has("Test mode");
}

#[test]
fn a_game_is_set_up_and_played_by_mouse() {
    let mut terminal = Terminal::open(&Home::new(), "cards --rounds 1 --seed 1", 80, 24);
    for target in ["○ hard", "○ on", "Enter Begin", " 7 "] {
        terminal.click(target);
    }
    terminal.frame("Your guess ▸ 7: blue umbrella").has("Tries left: 3");
    terminal.click("7  ");
    terminal.frame("The color is right").has("✓ blue").lacks("✓ red").has("✗ 7");
    terminal.click(" 8 ");
    terminal.click("▸ 8");
    terminal.wait_for("The card is blue horse");
    terminal.click("Continue");
    terminal.frame("Total points: 2");
}

#[test]
fn a_bad_answer_is_explained_in_place_and_can_be_put_right() {
    let home = Home::new();
    home.write("zoo.txt", "stripy,zebra\n");
    let mut terminal = Terminal::open(&home, "cards", 80, 24);
    terminal.wait_for("Your game");
    terminal.enter(&format!("{DOWN}zoo.tx"));
    terminal.wait_for("✗ zoo.tx: there is no such file");
    terminal.enter(&format!("t{DOWN}0"));
    terminal.wait_for("“0” will not do here");
    terminal.enter("\x7f1");
    terminal.enter("2");
    terminal.frame("“2” is not on the menu").has("Tries left: 3");
    terminal.enter("");
    terminal.wait_for("The card is stripy zebra");
    terminal.wait_for("Z E B R A");
    terminal.enter("");
    terminal.frame("Total points: 3").has("zoo.txt").has("▸");
}

#[test]
fn nothing_on_screen_depends_on_the_card_before_it_turns() {
    let played = ["1", "2"].map(|seed| {
        let mut terminal = begin(&Home::new(), &format!("--deck hard --tries 2 --seed {seed}"));
        terminal.enter("3");
        terminal.frame("One try left");
        let before = terminal.screen().contents_formatted();
        terminal.enter("3");
        (before, terminal.frame("the card was").after("Wrong.").to_owned())
    });
    assert!(played[0].0 == played[1].0);
    assert_ne!(played[0].1, played[1].1);
}

#[test]
fn the_longest_menu_is_paged_and_any_entry_can_be_reached() {
    let home = Home::new();
    let cards = (0..1000).map(|card| format!("c{},i{card}\n", card % 100));
    home.write("big.txt", cards.collect::<String>());
    let mut terminal = begin(&home, "--deck big.txt --mode test");
    terminal.press("100000");
    terminal.frame("100000: c99 i999").has("▸ 100000").has("-1000/1000 ←");
    terminal.press(&format!("{DOWN}{RIGHT}"));
    terminal.frame("▸ 1: c0 i0").has("Colors 1-");
    terminal.press(&format!("l{RIGHT}"));
    terminal.frame("Page 2 of 10").has("101.c0 i100");
}

#[test]
fn a_killed_game_is_resumed_and_ctrl_c_ends_it() {
    let home = Home::new();
    let mut terminal = begin(&home, "--deck hard --seed 1");
    terminal.press("8\r\r3\r");
    let before = terminal.frame("2 tries left");
    terminal.signal(Signal::SIGKILL);
    assert_eq!(terminal.wait(), None);
    let mut terminal = Terminal::open(&home, "cards --resume", 80, 24);
    terminal.wait_for("2 tries left");
    terminal.press("4");
    assert_eq!(terminal.frame("▸ 4:"), before);
    terminal.press(key::CTRL_C);
    assert_eq!(terminal.wait(), Some(130));
    assert!(terminal.is_cooked());
    terminal.text().has("Cards drawn: 1").has("Total points: 3");
    assert_eq!(home.listed("history", "score"), [3]);
}

#[test]
fn stopping_is_confirmed_and_reports_the_rounds_finished() {
    let mut terminal = begin(&Home::new(), "--deck hard --seed 1");
    terminal.after("qn8\r\r", "Round 2 of 5");
    terminal.after("q", "Stop here?");
    terminal.press("y");
    terminal.frame("Total points: 3").has("Cards drawn: 1");
}

#[test]
fn the_screens_look_as_they_should() {
    for (lang, (columns, rows)) in
        ["en", "ja", "hi"].into_iter().flat_map(|lang| [(lang, (80, 24)), (lang, (120, 36))])
    {
        let args = format!("cards --deck hard --hints --rounds 1 --seed 1 --lang {lang}");
        let mut terminal = Terminal::open(&Home::new(), &args, columns, rows);
        let setup = terminal.frame("Enter");
        terminal.enter("\r7");
        let guessing = terminal.frame("✗ 7");
        terminal.enter("8");
        // The card's number is put in its corner once it has turned.
        let shown = terminal.frame("│ 8 ");
        terminal.enter("");
        let results = terminal.frame("Esc");
        let screens = [setup, guessing, shown, results].map(|screen| screen.0).join("\n\n");
        insta::assert_snapshot!(format!("{lang}-{columns}x{rows}"), screens);
    }
}

#[test]
fn the_cursor_leaves_a_wrong_guess_so_that_a_second_enter_does_not_repeat_it() {
    let home = Home::new();
    let mut terminal = begin(&home, "--mode test");
    let wrong = drawn(&mut terminal, 1) % 6 + 1;
    terminal.enter(&wrong.to_string());
    terminal.frame("Wrong.").has(&format!("Your guess ▸ {}:", wrong % 6 + 1));
}
