//! A question with its options, for the quiz, the daily challenge, practice and the review.

use hotseat_content::msg;
use hotseat_content::rich::plain;
use hotseat_rules::{Call, Reveal, Shown, letter};
use ratatui::layout::Alignment;
use ratatui::style::{Color, Style};

use super::card;
use super::lozenge::{MARGIN, lozenge};
use crate::screen::canvas::{Canvas, Column, shortened, wrap};
use crate::screen::picture;
use crate::screen::scene::{Input, KeyHint};
use crate::screen::theme::{ACCENT, GOLD, GREEN, RED, STRONG, TEXT};

/// The columns for an option's mark and letter.
const LABEL: u16 = 4;
/// The columns for an option's text, at two to a row in the smallest window.
const NARROWEST_OPTION: u16 = 19;

/// The fewest and the most rows for a question's picture.
const PICTURE_ROWS: (u16, u16) = (7, 16);
/// For the verdict.
const ROWS_BELOW: u16 = 3;

/// How the options stand.
#[derive(Clone, Copy, Default)]
pub(in crate::screen) struct Marks<'a> {
    /// `None` means all.
    pub standing: Option<&'a [usize]>,
    pub selected: Option<usize>,
    pub answer: Option<usize>,
}

impl Marks<'_> {
    pub(in crate::screen) fn of(reveal: &Reveal) -> Marks<'static> {
        match reveal.question.kind {
            hotseat_rules::QuestionKind::Choice => {
                Marks { standing: None, selected: reveal.chosen(), answer: Some(reveal.option()) }
            }
            _ => Marks::default(),
        }
    }

    fn look(&self, option: usize) -> (&'static str, Option<Color>) {
        match (self.answer, self.selected == Some(option)) {
            (Some(answer), _) if answer == option => ("✓", Some(GREEN)),
            (Some(_), true) => ("✗", Some(RED)),
            (None, true) => ("▸", Some(GOLD)),
            (_, false) => (" ", None),
        }
    }
}

/// Two options to a row while they are short, and one otherwise. It is the same in any window,
/// so that the arrows can follow it.
fn per_row(shown: &Shown) -> usize {
    if shown.call.is_some() {
        return if shown.options.len() <= 4 { shown.options.len() } else { 3 };
    }
    if shown.options.iter().all(|option| wrap(&plain(option), NARROWEST_OPTION).len() <= 3) {
        2
    } else {
        1
    }
}

/// Returns the y after it. An option is clicked as [`Input::Pick`]. Its picture takes the rows that are to spare.
pub(in crate::screen) fn question(
    canvas: &mut Canvas,
    column: Column,
    y: u16,
    shown: &Shown,
    marks: Marks<'_>,
) -> u16 {
    let Some(media) = &shown.media else { return words(canvas, column, y, shown, marks) };
    let tall = canvas.rehearse(|canvas| words(canvas, column, y, shown, marks));
    let rows =
        canvas.height.saturating_sub(tall + ROWS_BELOW).clamp(PICTURE_ROWS.0, PICTURE_ROWS.1);
    let drawn = picture::draw(canvas, column.inset(2).rows(y, rows), &media.id);
    let description = media.description.as_deref().unwrap_or_default();
    let y = drawn.unwrap_or_else(|| canvas.centered(column.inset(2), y, &plain(description), TEXT));
    words(canvas, column, y, shown, marks)
}

/// The cards of find the card, in rows. They have their names once the answer is out.
fn cards(
    canvas: &mut Canvas,
    column: Column,
    top: u16,
    (shown, call): (&Shown, &Call),
    marks: Marks<'_>,
) -> u16 {
    let per_row = per_row(shown);
    let rows = call.faces.len().div_ceil(per_row) as u16;
    let spare = canvas.height.saturating_sub(top + ROWS_BELOW) / rows;
    let height = spare.min(column.width / per_row as u16 / 2).max(6);
    let step = (2 * height + 4).min(column.width / per_row as u16);
    let left = column.centered(step * per_row as u16).x;
    for (option, face) in call.faces.iter().enumerate() {
        let place = Column { x: left + step * (option % per_row) as u16, width: step }.inset(1);
        let y = top + height * (option / per_row) as u16;
        // An own picture that cannot be drawn must not be lettered with the word that is called.
        let item =
            hotseat_content::deck::picture(&face.item).map_or("?", |_| &face.item).to_owned();
        let face = &hotseat_rules::Face { item, ..face.clone() };
        card::picture(canvas, place.rows(y, height - 1), face, card::Ink::of(&face.color));
        let (mark, lit) = marks.look(option);
        let name = if marks.answer.is_some() { shown.options[option].as_str() } else { "" };
        let label = shortened(format!("{mark}{} {name}", letter(option)).trim(), place.width);
        let style = lit.map_or(ACCENT, |lit| STRONG.bg(lit));
        canvas.fill(place.rows(y + height - 1, 1), style);
        canvas.lines(place, y + height - 1, &[label], style, Alignment::Center);
        canvas.clickable(place.rows(y, height), Input::Pick(option));
    }
    top + rows * height
}

fn words(canvas: &mut Canvas, column: Column, y: u16, shown: &Shown, marks: Marks<'_>) -> u16 {
    let lines = wrap(&plain(&shown.text), column.inset(MARGIN).width);
    // A tall window has room for air around the question.
    let air = u16::from(canvas.height >= 32);
    let area = lozenge(canvas, column, y, lines.len() as u16 + 2 * air, None);
    canvas.lines(column.inset(MARGIN), y + 1 + air, &lines, STRONG, Alignment::Center);
    let mut y = area.bottom() + air;
    if let Some(call) = &shown.call {
        return cards(canvas, column, y, (shown, call), marks);
    }
    let per_row = per_row(shown);
    let halves = column.split(column.width / 2, 0);
    let places = if per_row == 2 { vec![halves.0, halves.1] } else { vec![column] };
    let text_column = |place: Column| place.inset(MARGIN).split(LABEL - 1, 0).1;
    for (row, options) in shown.options.chunks(per_row).enumerate() {
        let wrapped: Vec<_> = options
            .iter()
            .zip(&places)
            .map(|(text, place)| wrap(&plain(text), text_column(*place).width))
            .collect();
        let height = wrapped.iter().map(Vec::len).max().unwrap_or(1) as u16;
        for ((lines, &place), option) in wrapped.iter().zip(&places).zip(row * per_row..) {
            let (mark, lit) = marks.look(option);
            let area = lozenge(canvas, place, y, height, lit);
            if marks.standing.is_none_or(|standing| standing.contains(&option)) {
                let (label, text) =
                    if lit.is_some() { (Style::new(), Style::new()) } else { (ACCENT, TEXT) };
                canvas.put(
                    place.x + MARGIN - 1,
                    y + 1,
                    &format!("{mark}{}:", letter(option)),
                    label,
                );
                canvas.lines(text_column(place), y + 1, lines, text, Alignment::Left);
                canvas.clickable(area, Input::Pick(option));
            }
            if lit.is_some() && marks.answer.is_none() {
                canvas.keep_in_sight(area);
            }
        }
        y += height + 2;
    }
    y
}

/// The right answer in words, and why. Returns the y after it.
pub(in crate::screen) fn explanation(
    canvas: &mut Canvas,
    column: Column,
    y: u16,
    reveal: &Reveal,
) -> u16 {
    // A choice shows its right option, and a right answer of another kind may be only one of several.
    let y = match reveal.is_right && reveal.question.kind == hotseat_rules::QuestionKind::Choice {
        true => y,
        false => canvas.quote(
            column,
            y,
            &hotseat_play::phrases::right_answer(reveal, canvas.words),
            STRONG,
        ),
    };
    reveal.explanation.as_ref().map_or(y, |text| canvas.centered(column, y, &plain(text), TEXT))
}

/// Selecting an option, and then locking it in.
#[derive(Clone, Copy, Default)]
pub(in crate::screen) struct Chooser {
    pub selected: Option<usize>,
}

impl Chooser {
    /// Returns the option once it is locked in: by Enter, or by a second click.
    pub(in crate::screen) fn input(
        &mut self,
        input: Input,
        shown: &Shown,
        standing: &[usize],
    ) -> Option<usize> {
        self.selected = self.selected.filter(|option| standing.contains(option));
        let step = |order: &[usize], by: usize| {
            let place = order.iter().position(|&option| Some(option) == self.selected);
            order[place.map_or(0, |place| (place + by) % order.len())]
        };
        // Down goes through one column and then the other, so that it alone reaches every option.
        let mut downwards = standing.to_vec();
        downwards.sort_by_key(|option| option % per_row(shown));
        let wanted = match input.plain() {
            Input::Enter => return self.selected,
            Input::Pick(option) if self.selected == Some(option) => return self.selected,
            Input::Pick(option) => option,
            Input::Char(typed @ 'a'..='f') => typed as usize - 'a' as usize,
            Input::Right | Input::Tab => step(standing, 1),
            Input::Left => step(standing, standing.len() - 1),
            Input::Down => step(&downwards, 1),
            Input::Up => step(&downwards, standing.len() - 1),
            _ => return None,
        };
        self.selected = Some(wanted).filter(|option| standing.contains(option)).or(self.selected);
        None
    }

    pub(in crate::screen) fn keys(&self, options: usize) -> Vec<KeyHint> {
        let choose = KeyHint::group(format!("A-{}", letter(options - 1)), msg!("key-choose"));
        vec![choose, KeyHint::new(Input::Enter, msg!("key-lock-in"))]
    }
}
