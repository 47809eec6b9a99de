//! The game's page: the number line, the host's words, the guess and the attempts so far.

use hotseat_content::{Message, Words, msg, typed};
use hotseat_play::phrases::{self, brief};
use hotseat_rules::number::{Phase, Range, Verdict, View};
use ratatui::layout::Alignment;

use super::line;
use super::play::Play;
use crate::screen::canvas::{Canvas, Column, width};
use crate::screen::theme::{ACCENT, BAD, GOOD, MUTED, STRONG, TEXT};
use crate::screen::widgets;

pub(super) fn game(canvas: &mut Canvas, play: &Play) {
    let (view, words, roomy) = (&play.view, canvas.words, u16::from(canvas.height >= 28));
    let page = canvas.page.inset(2 + 2 * roomy);
    let [low, high] = ends(&view.range, words);
    let thinking = msg!("number-thinking", low = low, high = high);
    let y = canvas.announce(page, canvas.height.saturating_sub(24) / 3, &thinking, STRONG) + roomy;
    let aim = typed::integer(&play.guess.text).ok();
    let y = line::draw(canvas, page, y, view, aim.as_ref()) + 1 + roomy;

    let cut = cut_range(view, words);
    let room = canvas.height.saturating_sub(y + 2 + 2 * roomy).clamp(3, 12);
    let rows = if cut.is_some() { 4 } else { usize::from(room) };
    let list = attempts(view, words, rows);
    let widest =
        list.iter().map(|(guess, verdict)| width(guess) + width(verdict)).fold(0, u16::max);
    let (left, right) = page.split(page.width.saturating_sub((widest + 6).max(28) + 2), 2);
    let below = widgets::panel(canvas, right, y, &msg!("hunt-attempts"), |canvas, inner, y| {
        for ((guess, verdict), row) in list.into_iter().zip(y..) {
            let style = if row == y { STRONG } else { MUTED };
            canvas.put(inner.x, row, &guess, style);
            canvas.lines(inner, row, &[verdict], style, Alignment::Right);
        }
        y + rows as u16
    });
    let y = prompt(canvas, left, y, play) + roomy;
    // Numbers that are too long for the line need the whole width to be given in full.
    let (column, y) = if cut.is_some() { (page, y.max(below)) } else { (left, y) };
    let coached = if view.coach { view.recent.last() } else { None };
    let coaching = coached.into_iter().flat_map(|last| phrases::coaching(last, words));
    cut.into_iter().chain(coaching).fold(y, |y, note| canvas.tell(column, y, &note, MUTED));
}

fn ends(range: &Range, words: Words) -> [String; 2] {
    [range.low(), range.high()].map(|end| brief(end, words))
}

/// The latest attempts, the newest first.
fn attempts(view: &View, words: Words, most: usize) -> Vec<(String, String)> {
    let digits = view.attempts.to_string().len();
    let numbered = view.recent.iter().rev().zip((1..=view.attempts).rev()).take(most);
    let rows = numbered.map(|(attempt, number)| {
        let verdict = match attempt.verdict {
            Verdict::Higher => msg!("hunt-higher"),
            Verdict::Lower => msg!("hunt-lower"),
            Verdict::Correct => msg!("hunt-found"),
        };
        (format!("{number:>digits$}.  {}", brief(&attempt.guess, words)), words.say(&verdict))
    });
    rows.collect()
}

/// Higher or lower, and the field for the next guess. Returns the y after them.
fn prompt(canvas: &mut Canvas, column: Column, y: u16, play: &Play) -> u16 {
    let (view, words) = (&play.view, canvas.words);
    let verdict = view.recent.last().map(|attempt| phrases::verdict(attempt, words));
    if let (Phase::Found { .. }, Some((correct, number))) = (&view.phase, &verdict) {
        let y = widgets::figure(canvas, column, y, &words.number(view.possible.low()), GOOD);
        return canvas.announce(
            column,
            y,
            &msg!("two-sentences", first = correct.clone(), second = number.clone()),
            GOOD,
        ) + 1;
    }
    let [low, high] = ends(&view.possible, words);
    let possible = match view.possible.size() == 1.into() {
        true => msg!("number-only-one", number = low),
        false => msg!("number-between", low = low, high = high),
    };
    let first = verdict.map_or(msg!("hunt-first"), |(verdict, _)| verdict);
    let y = canvas.tell(column, y, &first, ACCENT);
    let top = canvas.tell(column, y, &possible, TEXT);
    let mut y = play.guess.draw(canvas, column, top, !play.leaving);
    let label = canvas.say(&msg!("number-prompt", attempt = view.attempts.saturating_add(1)));
    canvas.put(column.x + 2, top, &format!(" {label} "), ACCENT);
    if play.leaving {
        y = canvas.tell(column, y, &msg!("hunt-leave"), ACCENT);
    } else if let Some(problem) = &play.problem {
        y = canvas.text(column, y, &format!("✗ {}", canvas.say(problem)), BAD);
    }
    // The line stays in sight too, unless the field has grown too tall for both.
    let top = if y < canvas.height { 0 } else { top };
    canvas.keep_in_sight(column.rows(top, y - top));
    y
}

/// The range still possible, if the line gives it only in brief.
fn cut_range(view: &View, words: Words) -> Option<Message> {
    if view.phase != Phase::Guessing {
        return None;
    }
    let last = view.recent.last()?;
    let whole = [last.after.low(), last.after.high()].map(|end| words.number(end));
    (ends(&last.after, words) != whole).then(|| phrases::verdict(last, words).1)
}

/// The score and how it comes about, or the number that got away. Returns the y after them.
pub(super) fn result(canvas: &mut Canvas, column: Column, y: u16, view: &View) -> u16 {
    let words = canvas.words;
    match &view.phase {
        Phase::Guessing => y,
        Phase::GaveUp { secret } => {
            let number = words.number(secret);
            let y = widgets::figure(canvas, column, y + 1, &number, MUTED);
            canvas.announce(column, y, &msg!("number-gave-up", number = number), STRONG) + 1
        }
        Phase::Found { score } => {
            let score = words.number(score);
            let y = widgets::figure(canvas, column, y + 1, &score, ACCENT);
            let y = canvas.announce(column, y, &msg!("number-score", score = score), STRONG);
            let formula = msg!(
                "hunt-formula",
                ideal = view.range.ideal_attempts(),
                multiplier = words.number(view.range.multiplier()),
                attempts = view.attempts,
            );
            let mut y = canvas.announce(column, y, &formula, TEXT);
            if view.coach {
                y = against_ideal(canvas, column, y + 1, view);
            }
            y + 1
        }
    }
}

fn against_ideal(canvas: &mut Canvas, column: Column, y: u16, view: &View) -> u16 {
    let (own, ideal) = (i64::from(view.attempts), view.range.ideal_attempts().cast_signed());
    let bars = [(msg!("hunt-you"), own, ACCENT), (msg!("hunt-ideal"), ideal, MUTED)];
    let y = bars.into_iter().fold(y, |y, (label, count, style)| {
        let (name, rest) = column.centered(50).split(8, 0);
        let (figure, track) = rest.split(5, 1);
        canvas.tell(name, y, &label, style);
        widgets::bar(canvas, track, y, count, own.max(ideal), style);
        canvas.lines(figure, y, &[count.to_string()], style, Alignment::Right)
    });
    canvas.announce(column, y, &phrases::against_ideal(&view.range, view.attempts), TEXT)
}
