//! Find the card.

use hotseat_content::deck;
use hotseat_rules::Lang;

use crate::export::PICTURE;
use crate::support::{Home, Terminal, quiz};

#[test]
fn a_missed_word_comes_back_in_the_game_and_in_the_next() {
    let (home, words) = (Home::new(), deck::words("easy"));
    let mut called = Vec::new();
    for (turns, miss) in [(4, true), (3, false)] {
        let mut talk = home.talk("cards --find hi --rounds 3 --player Ann");
        let mut said = talk.prompt();
        for turn in 0..turns {
            let is_called = |word: &&deck::Word| said.lines().any(|it| it == word.name(Lang::Hi));
            let word = words.iter().find(is_called).unwrap().name(Lang::En);
            let is_right = !(miss && turn % 3 == 0);
            let option = quiz::options(&said).into_iter().find(|it| (it.1 == word) == is_right);
            called.push(word);
            said = talk.say(&option.unwrap().0);
        }
        said.has(if miss { "Found at once: 2 of 3" } else { "Found at once: 3 of 3" });
        talk.end().ok();
    }
    assert!(called[0] == called[3] && called[4..].contains(&called[0]), "{called:?}");
    assert_eq!(home.listed("scores find", "score"), [3, 2]);
}

#[test]
fn a_deck_finds_pictures_by_its_words_and_beside_its_file() {
    let home = Home::new();
    home.write("deck.txt", "あか りんご\nあか ねこ\nあか Zork\nあか Blip\n");
    home.write("zork.gif", PICTURE);
    home.write("blip.png", "half a download");
    let mut terminal =
        Terminal::open(&home, "cards --deck deck.txt --find ja --player Ann", 120, 36);
    terminal.frame("Begin");
    terminal.after("\r", "Question 1 of 3").has("have no picture: 1");
    home.run("cards --deck deck.txt --find ja --player Ben")
        .exits(1)
        .has("Line mode has no pictures");
}

#[test]
fn a_game_that_cannot_be_played_is_refused_before_any_prompt() {
    for (flags, why) in [("--find ja --rounds 200", "100"), ("--find en --lang en", "no pictures")]
    {
        let ended = Home::new().run(&format!("cards {flags}"));
        ended.out.lacks("> ");
        ended.exits(1).has(why);
    }
}

#[test]
fn chosen_in_the_form_it_has_its_own_count_and_its_scores_are_on_the_home() {
    let home = Home::new();
    home.pipe("cards --find ja --rounds 1 --player Ann", "a\na\n").ok();
    let mut terminal = Terminal::open(&home, "cards --rounds 3", 80, 24);
    terminal.click("Find the card");
    terminal.after("\x1b[B\x1b[B", "One word is called").has("● 10").has("1 to 100.");
    terminal.after("\r", "Question 1 of 10");
    terminal.after("aqyq", "Statistics");
    terminal.after("h", "5 Three lives");
    terminal.after("6", "Find the card · ");
}
