//! Maths, readings and code in a terminal: a question is made plain once, and a name never.

use serde_json::json;

use crate::support::{Home, Terminal};

const CODE: &str = r"sed 's/\(a\)/b/'";

fn home() -> Home {
    let home = Home::new();
    let row =
        format!("\"What does it do?\n```\n{CODE}\n```\",$x^2$,$y^2$,It is ｜北岳《きただけ》.");
    home.write("code.csv", format!("question,answer,wrong1,explanation\n{row}\n"));
    home
}

#[test]
fn line_mode_leaves_code_and_names_as_they_are() {
    let home = home();
    let said = home.pipe("quiz --bank code.csv --player '$Bill$'", "a\nn\n").ok();
    said.has(CODE).has("x²").has("北岳(きただけ)").has("$Bill$").lacks("^2").lacks("```");
    let said = home
        .pipe(
            "host --listen 127.0.0.1:0 --bank code.csv",
            "add $Bill$\nnext\nanswer\nreveal\nplayers\n",
        )
        .ok();
    said.has(CODE).has("x²").has("北岳(きただけ)").has_line("$Bill$").lacks("^2").lacks("《");
    home.run("bank check code.csv").ok().has(CODE).lacks("^2");
}

#[test]
fn the_full_screen_leaves_code_and_names_as_they_are() {
    let mut terminal = Terminal::open(&home(), "quiz --bank code.csv --player '$Bill$'", 100, 30);
    terminal.frame("$Bill$");
    terminal.after("\r", "What does it do?").has(CODE).has("x²").lacks("```");
    terminal.after("a\r\r", "北岳(きただけ)").lacks("^2");
    terminal.after("\rr", "Esc Back").has("x²").has(CODE).lacks("《");
}

#[test]
fn bank_check_gives_a_written_answer_plain() {
    let home = Home::new();
    home.write(
        "peak.csv",
        "kind,question,answer,also accept\ntyped,Which peak?,｜北岳《きただけ》,$x^2$\n",
    );
    let typed = &home.json("bank check peak.csv")["typed"][0];
    assert_eq!(typed["answer"], "北岳");
    assert!(typed["accepted"].as_array().unwrap().contains(&json!("x²")), "{typed}");
}
