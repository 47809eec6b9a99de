//! Each question of a finished game, with its answer and explanation.

use hotseat_content::rich::plain;
use hotseat_content::{Message, msg};
use hotseat_play::phrases::response_text;
use hotseat_rules::Reveal;
use ratatui::layout::Rect;

use super::canvas::Canvas;
use super::scene::{Go, Input, KeyHint, Scene};
use super::theme::{BAD, CHOSEN, GOOD, MUTED, STRONG, TEXT};
use crate::app::App;
use crate::stop::Flow;

pub(super) struct Review {
    questions: Vec<Reveal>,
    cursor: usize,
}

impl Review {
    pub(super) fn new(questions: Vec<Reveal>) -> Review {
        Review { questions, cursor: 0 }
    }
}

impl Scene for Review {
    fn title(&self) -> Message {
        msg!("review-title")
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (margin, column) = canvas.page.inset(2).centered(100).split(6, 1);
        self.questions.iter().enumerate().fold(1, |top, (index, reveal)| {
            let (mark, style) = match reveal.given {
                Some(_) if reveal.is_right => ("✓", GOOD),
                Some(_) => ("✗", BAD),
                None => ("-", MUTED),
            };
            let x = canvas.put(
                margin.x,
                top,
                &format!("{:>3} ", index + 1),
                if index == self.cursor { CHOSEN } else { MUTED },
            );
            canvas.put(x + 1, top, mark, style);
            let mut y = canvas.text(column, top, &plain(&reveal.question.text), STRONG);
            let words = canvas.words;
            let text = |response| {
                plain(&response_text(&reveal.question.options, response, words)).into_owned()
            };
            if let Some(given) = &reveal.given
                && !reveal.is_right
            {
                y = canvas.tell(column, y, &msg!("review-you-said", option = text(given)), BAD);
            }
            y = canvas.tell(column, y, &msg!("review-answer", option = text(&reveal.answer)), GOOD);
            y = reveal
                .explanation
                .as_ref()
                .map_or(y, |text| canvas.text(column, y, &plain(text), TEXT));
            if index == self.cursor {
                canvas.keep_in_sight(Rect::new(0, top - 1, 1, y + 1 - top));
            }
            y.saturating_add(1)
        });
    }

    fn keys(&self) -> Vec<KeyHint> {
        vec![KeyHint::group("↑↓", msg!("key-move")), KeyHint::new(Input::Esc, msg!("key-back"))]
    }

    fn input(&mut self, _: &mut App, input: Input) -> Flow<Go> {
        match input.plain() {
            Input::Up => self.cursor = self.cursor.saturating_sub(1),
            Input::Down | Input::Tab => {
                self.cursor = (self.cursor + 1).min(self.questions.len() - 1)
            }
            Input::Esc | Input::Enter | Input::Char('q') => return Ok(Go::Back),
            _ => {}
        }
        Ok(Go::Stay)
    }
}
