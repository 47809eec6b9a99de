//! The stage: lifelines, clock, question and the host's words, with the ladder beside them.

use hotseat_content::{Message, msg};
use hotseat_play::phrases;
use hotseat_rules::quiz::{ClockView, Ending, Lifeline, LifelineState, Phase, View};
use hotseat_rules::{Reveal, letter};
use ratatui::layout::Alignment;

use super::play::Overlay;
use super::{aids, ladder};
use crate::screen::canvas::{Canvas, Column, width};
use crate::screen::scene::Input;
use crate::screen::theme::{ACCENT, BAD, GOOD, MUTED, STRONG, TEXT};
use crate::screen::widgets::{self, Marks};

/// From this many seconds down, the clock is shown as urgent.
const URGENT: i64 = 10;
/// For the lifelines, a blank row, the stakes and the clock above, and a poll below.
const ROWS_AROUND_QUESTION: u16 = 11;

pub(super) fn stage(
    canvas: &mut Canvas,
    view: &View,
    overlay: Overlay,
    selected: Option<usize>,
    name: &str,
) {
    let gap = u16::from(canvas.height >= 28);
    let first = canvas.height.saturating_sub(24) / 4;
    let page = canvas.page.inset(if canvas.page.width >= 100 { 2 } else { 0 });
    let ladder_width = ladder::width(canvas, view);
    let (column, side) = page.split(page.width - ladder_width - 1 - gap, 1 + gap);
    ladder::draw(canvas, side, first, view);
    if overlay == Overlay::Help {
        return help(canvas, column, first, view);
    }
    let tall = canvas
        .rehearse(|canvas| widgets::question(canvas, column, 0, &view.question, Marks::default()));
    let air = u16::from(canvas.height >= tall + ROWS_AROUND_QUESTION);
    let y = lifelines(canvas, column, first, view) + air + gap;
    let y = canvas.announce(column, y, &phrases::stakes(view, canvas.words), ACCENT);
    match view.clock {
        Some(left) if !matches!(overlay, Overlay::Suspense(_)) => {
            clock(canvas, column.inset(2), y, left)
        }
        _ => {
            let category = view.question.category.as_ref().map(|name| canvas.words.category(name));
            let fitting = category.filter(|name| width(name) <= column.width);
            canvas.centered(column, y, &fitting.unwrap_or_default(), MUTED);
        }
    }
    let standing = Some(view.standing.as_slice());
    let marks = match (&view.phase, view.reveal()) {
        (Phase::Over { idle_guess: Some(guess), .. }, Some(reveal)) => {
            Marks { selected: Some(*guess), ..Marks::of(reveal) }
        }
        (_, Some(reveal)) => Marks::of(reveal),
        (_, None) => Marks { selected, ..Marks::default() },
    };
    let top =
        widgets::question(canvas, column, y + 1 + gap, &view.question, Marks { standing, ..marks })
            + gap;
    let column = column.inset(1 + gap);
    let end = match (overlay, view.reveal()) {
        (Overlay::Suspense(_), _) => canvas.announce(
            column,
            top + 1,
            &msg!("quiz-locked", letter = letter(selected.unwrap_or(0))),
            ACCENT,
        ),
        (Overlay::Leaving, _) => canvas.announce(column, top + 1, &leaving(canvas, view), ACCENT),
        (_, Some(reveal)) => verdict(canvas, column, top, view, reveal),
        _ if view.phase != Phase::Asking => {
            let prize = canvas.words.prize(view.winnings.as_ref());
            canvas.announce(column, top + 1, &msg!("stage-idle-guess", prize = prize), ACCENT)
        }
        _ => {
            return aids::draw(
                canvas,
                column,
                top,
                view,
                name,
                selected.is_none() || view.is_held(),
            );
        }
    };
    canvas.keep_in_sight(column.rows(top, end - top));
}

fn short_name(lifeline: Lifeline) -> Message {
    match lifeline {
        Lifeline::Fifty => msg!("lifeline-fifty"),
        Lifeline::Audience => msg!("chip-audience"),
        Lifeline::Phone => msg!("chip-phone"),
        Lifeline::Flip => msg!("chip-flip"),
        Lifeline::Expert => msg!("chip-expert"),
        Lifeline::Dip => msg!("chip-dip"),
    }
}

fn key_of(lifeline: Lifeline) -> char {
    char::from(b'1' + lifeline as u8)
}

/// Each lifeline's name, and under it its key, or why it cannot be used.
fn lifelines(canvas: &mut Canvas, column: Column, y: u16, view: &View) -> u16 {
    let each = (column.width / view.lifelines.len().max(1) as u16).min(14);
    let mut rest = column.centered(each * view.lifelines.len() as u16);
    for &(lifeline, state) in &view.lifelines {
        let chip;
        (chip, rest) = rest.split(each, 0);
        let (name_style, note, note_style) = match state {
            LifelineState::Ready => (STRONG, format!("[{}]", key_of(lifeline)), ACCENT),
            LifelineState::Spent => (
                MUTED.crossed_out(),
                format!("✗ {}", canvas.say(&msg!("chip-spent"))),
                BAD.not_bold(),
            ),
            LifelineState::Locked { from } => {
                (MUTED, canvas.say(&msg!("chip-locked", from = from)), MUTED)
            }
        };
        canvas.lines(chip, y, &[canvas.say(&short_name(lifeline))], name_style, Alignment::Center);
        canvas.lines(chip, y + 1, &[note], note_style, Alignment::Center);
        canvas.clickable(chip.rows(y, 2), Input::Char(key_of(lifeline)));
    }
    y + 2
}

fn clock(canvas: &mut Canvas, column: Column, y: u16, clock: ClockView) {
    let seconds = clock.seconds_left();
    let label = canvas.say(&if clock.running {
        msg!("stage-clock", seconds = seconds)
    } else {
        msg!("stage-clock-held", seconds = seconds)
    });
    let style = if seconds <= URGENT { BAD } else { STRONG };
    let (track, text) = column.split(column.width.saturating_sub(width(&label).max(5) + 1), 1);
    let length = (seconds * 1000).min(clock.total) * i64::from(track.width) / clock.total.max(1);
    canvas.repeat(track, y, "┄", MUTED);
    canvas.repeat(
        track.split(length as u16, 0).0,
        y,
        "━",
        if seconds <= URGENT { BAD } else { GOOD },
    );
    canvas.pinned = Some((label.clone(), style));
    canvas.lines(text, y, &[label], style, Alignment::Right);
}

fn leaving(canvas: &Canvas, view: &View) -> Message {
    msg!("stage-leave", prize = canvas.words.prize(view.winnings.as_ref()))
}

fn verdict(canvas: &mut Canvas, column: Column, y: u16, view: &View, reveal: &Reveal) -> u16 {
    let (ending, idle_guess) = match &view.phase {
        Phase::Over { summary, idle_guess, .. } => (Some(summary.ending), *idle_guess),
        _ => (None, None),
    };
    let both = |first, second| msg!("two-sentences", first = first, second = second);
    let (words, style) = match (ending, idle_guess) {
        _ if reveal.is_right => {
            (both(msg!("verdict-correct"), phrases::praise(view.number, view.ladder.len())), GOOD)
        }
        (_, Some(guess)) if guess == reveal.option() => (msg!("stage-idle-right"), ACCENT),
        (_, Some(_)) => (msg!("stage-idle-wrong"), ACCENT),
        (Some(Ending::OutOfTime), _) => (msg!("quiz-time-up"), BAD),
        (Some(Ending::Forfeited), _) => (msg!("quiz-forfeited"), BAD),
        (Some(Ending::WalkedAway), _) => (msg!("stage-walked"), ACCENT),
        _ => (both(msg!("verdict-wrong"), msg!("quiz-sorry")), BAD),
    };
    let y = canvas.announce(column, y, &words, style);
    let y = widgets::explanation(canvas, column, y, reveal);
    phrases::milestone(view, canvas.words)
        .map_or(y, |milestone| canvas.announce(column, y, &milestone, ACCENT))
}

/// It covers the question, since the clock stands still for it.
fn help(canvas: &mut Canvas, column: Column, y: u16, view: &View) {
    widgets::panel(canvas, column, y, &msg!("quiz-help-title"), |canvas, inner, y| {
        let y = canvas.tell(inner, y, &phrases::quiz_rules(&view.ladder, canvas.words), TEXT) + 1;
        view.lifelines.iter().fold(y, |y, &(lifeline, _)| {
            let (key, text) = inner.split(3, 1);
            canvas.put(key.x, y, &format!("[{}]", key_of(lifeline)), ACCENT);
            let (name, effect) =
                (phrases::lifeline_name(lifeline), phrases::lifeline_effect(lifeline));
            canvas.tell(text, y, &msg!("stage-help-lifeline", name = name, effect = effect), TEXT)
        })
    });
}

#[cfg(test)]
mod tests {
    use hotseat_content::bank::builtin;
    use hotseat_content::{Words, rules_file};
    use hotseat_rules::quiz::Aid;
    use hotseat_rules::{Lang, Shown};

    use super::*;

    /// What 80 by 24 leaves between the title bar and the keys.
    const ROWS: u16 = 22;

    #[test]
    fn built_in_questions_fit_the_smallest_window_with_a_poll_or_an_explanation() {
        let ladder = rules_file::load("kbc".as_ref()).unwrap().rungs;
        let questions = builtin::Wanted::by_everyone().questions(&Default::default());
        for lang in Lang::ALL {
            let (mut screens, mut scrolling) = (0, 0);
            for question in questions.iter().filter(|q| q.is_choice()).step_by(17) {
                let wording = question.wording(lang).clone();
                let shown = Shown {
                    true_false: false,
                    kind: question.kind(),
                    text: wording.text,
                    options: wording.options,
                    category: None,
                    media: None,
                    call: None,
                };
                let polled = View {
                    phase: Phase::Asking,
                    ladder: ladder.clone(),
                    dropped: 0,
                    number: 2,
                    question: shown.clone(),
                    standing: vec![0, 1, 2, 3],
                    aids: vec![Aid::Poll((0..4).map(|option| (option, 25)).collect())],
                    dipping: false,
                    allowed: Default::default(),
                    lifelines: Vec::new(),
                    clock: None,
                    correct: 1,
                    winnings: None,
                    safe: None,
                };
                let explanation = wording.explanation;
                let reveal = Reveal {
                    question: shown,
                    answer: hotseat_rules::Response::Options(vec![0]),
                    given: Some(hotseat_rules::Response::Options(vec![1])),
                    is_right: false,
                    is_near: false,
                    explanation,
                };
                for view in [View { phase: Phase::Climbed { reveal }, ..polled.clone() }, polled] {
                    let mut canvas = Canvas::new(Words(lang), 80, ROWS, true);
                    stage(&mut canvas, &view, Overlay::None, None, "Ann");
                    screens += 1;
                    scrolling += usize::from(canvas.buffer.area.height > ROWS);
                }
            }
            assert!(scrolling * 20 <= screens, "{lang:?}: {scrolling} of {screens} scroll");
        }
    }
}
