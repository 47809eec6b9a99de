//! The settings of a game, offered filled in, so that Enter alone starts it.

use hotseat_content::{Message, msg};

use super::{Field, lozenge, panel};
use crate::screen::canvas::{Canvas, Column, width, wrap};
use crate::screen::scene::{Input, KeyHint};
use crate::screen::theme::{ACCENT, BAD, CHOSEN, MUTED, STRONG, TEXT};

/// A click is numbered by its row times this, plus its place in the row.
const PLACES: usize = 16;

/// One setting: some choices, and after them perhaps a field for any other answer.
pub(in crate::screen) struct Setting {
    label: Message,
    pub help: Message,
    choices: Vec<String>,
    /// With what it says while it is empty.
    field: Option<(Field, Message)>,
    /// One past the choices stands for the field.
    pub chosen: usize,
}

impl Setting {
    pub(in crate::screen) fn choice(
        label: Message,
        help: Message,
        choices: Vec<String>,
        chosen: usize,
    ) -> Setting {
        Setting { label, help, choices, field: None, chosen }
    }

    /// A row whose answer may be typed too. It starts on `answer`, be that a choice or not.
    pub(in crate::screen) fn open(
        label: Message,
        help: Message,
        choices: Vec<String>,
        blank: Message,
        answer: String,
    ) -> Setting {
        let offered = choices.iter().position(|choice| *choice == answer);
        let field = if offered.is_some() { Field::default() } else { Field::filled(answer) };
        let chosen = offered.unwrap_or(choices.len());
        Setting { label, help, choices, field: Some((field, blank)), chosen }
    }

    pub(in crate::screen) fn answer(&self) -> &str {
        let typed = self.field.as_ref().map(|(field, _)| &field.text);
        self.choices.get(self.chosen).or(typed).map_or("", String::as_str)
    }

    fn input(&mut self, input: Input) {
        let places = self.choices.len() + usize::from(self.field.is_some());
        let typing = self.chosen == self.choices.len();
        match (input, &mut self.field) {
            (Input::Left, _) => self.chosen = (self.chosen + places - 1) % places,
            (Input::Right, _) => self.chosen = (self.chosen + 1) % places,
            (Input::Char(' '), _) if !typing => self.chosen = (self.chosen + 1) % places,
            (Input::Char(_) | Input::Backspace, Some((field, _))) => {
                field.input(input);
                self.chosen = self.choices.len();
            }
            _ => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas, column: Column, y: u16, first: usize, active: bool) -> u16 {
        let mut rest = column;
        for (place, choice) in self.choices.iter().enumerate() {
            let (mark, style) = match (place == self.chosen, active) {
                (true, true) => ('●', CHOSEN),
                (true, false) => ('●', STRONG),
                (false, _) => ('○', MUTED),
            };
            let (text, chip) = (format!(" {mark} {choice} "), rest);
            canvas.put(chip.x, y, &text, style);
            canvas.clickable(chip.split(width(&text), 0).0.rows(y, 1), Input::Pick(first + place));
            rest = chip.split(width(&text), 0).1;
        }
        let Some((field, blank)) = &self.field else { return y + 1 };
        let typing = self.chosen == self.choices.len();
        if !self.choices.is_empty() {
            let (mark, style) = if typing { (" ●", STRONG) } else { (" ○", MUTED) };
            canvas.put(rest.x, y, mark, style);
        }
        let (_, text) = rest.split(if self.choices.is_empty() { 1 } else { 3 }, 0);
        let mut end = field.draw_bare(canvas, text, y, active && typing);
        if field.text.is_empty() {
            end = canvas.tell(text.split(u16::from(active && typing), 0).1, y, blank, MUTED);
        }
        canvas.clickable(rest.rows(y, end - y), Input::Pick(first + self.choices.len()));
        end
    }
}

pub(in crate::screen) struct Form {
    pub rows: Vec<Setting>,
    cursor: usize,
    /// What is wrong with the row at the cursor.
    problem: Option<Message>,
}

impl Form {
    pub(in crate::screen) fn new(rows: Vec<Setting>) -> Form {
        Form { rows, cursor: 0, problem: None }
    }

    pub(in crate::screen) fn cursor(&self) -> usize {
        self.cursor
    }

    /// What `parse` makes of a row's answer. If it refuses, the row says why.
    pub(in crate::screen) fn read<T>(
        &mut self,
        row: usize,
        parse: impl FnOnce(&str) -> Result<T, Message>,
    ) -> Option<T> {
        let refuse = |problem| (self.cursor, self.problem) = (row, Some(problem));
        parse(self.rows[row].answer()).map_err(refuse).ok()
    }

    pub(in crate::screen) fn input(&mut self, input: Input) {
        let count = self.rows.len();
        self.problem = None;
        match input {
            Input::Up => self.cursor = (self.cursor + count - 1) % count,
            Input::Down | Input::Tab => self.cursor = (self.cursor + 1) % count,
            Input::Pick(click) => {
                if let Some(row) = self.rows.get_mut(click / PLACES) {
                    (self.cursor, row.chosen) = (click / PLACES, click % PLACES);
                }
            }
            _ => self.rows[self.cursor].input(input),
        }
    }

    pub(in crate::screen) fn keys() -> Vec<KeyHint> {
        vec![
            KeyHint::new(Input::Enter, msg!("key-begin")),
            KeyHint::group("↑↓", msg!("key-move")),
            KeyHint::group("←→", msg!("form-key-change")),
            KeyHint::new(Input::Esc, msg!("key-back")),
        ]
    }

    /// The rows in a panel, a word on the one at the cursor, and the button that starts the game.
    pub(in crate::screen) fn draw(&self, canvas: &mut Canvas, column: Column, y: u16) {
        let gap = u16::from(canvas.height >= 32);
        let labels: Vec<String> = self.rows.iter().map(|row| canvas.say(&row.label)).collect();
        let widest = labels.iter().map(|label| width(label)).fold(0, u16::max);
        let end = panel(canvas, column, y, &msg!("form-title"), |canvas, inner, mut y| {
            let (margin, answers) = inner.split(widest + 2, 1);
            y += gap;
            for (index, (row, label)) in self.rows.iter().zip(&labels).enumerate() {
                let (top, active) = (y, index == self.cursor);
                let (mark, style) = if active { ('▸', ACCENT) } else { (' ', TEXT) };
                canvas.put(margin.x, y, &format!("{mark} {label}"), style);
                canvas.clickable(margin.rows(y, 1), Input::Pick(index * PLACES + row.chosen));
                y = row.draw(canvas, answers, y, index * PLACES, active);
                if let Some(problem) = &self.problem
                    && active
                {
                    y = canvas.text(
                        answers.inset(1),
                        y,
                        &format!("✗ {}", canvas.say(problem)),
                        BAD,
                    );
                }
                if active {
                    canvas.keep_in_sight(inner.rows(top, y - top));
                }
                y += gap;
            }
            y
        });
        // The button stays where it is while the help changes above it.
        let text = column.inset(2);
        let lines = self.rows.iter().map(|row| wrap(&canvas.say(&row.help), text.width).len());
        let below = end + lines.max().unwrap_or(0) as u16 + gap;
        canvas.announce(text, end, &self.rows[self.cursor].help, MUTED);
        let button = lozenge::button(canvas, column.centered(36), below, &msg!("key-begin"));
        canvas.clickable(button, Input::Enter);
    }
}
