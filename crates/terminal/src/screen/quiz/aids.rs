//! What the lifelines gave, under the question.

use hotseat_content::rich::plain;
use hotseat_content::{Message, msg};
use hotseat_play::phrases;
use hotseat_rules::letter;
use hotseat_rules::quiz::{Advice, Aid, View};

use crate::screen::canvas::{Canvas, Column, shortened, width};
use crate::screen::theme::{ACCENT, BAD, MUTED, STRONG, TEXT};
use crate::screen::widgets;

/// How much room an aid is given.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Size {
    Full,
    Small,
    /// No panel, and only its gist.
    Line,
}

/// The sizes of the newest aid and of the others. The first pair that fits the window is taken.
const SIZES: [(Size, Size); 4] = [
    (Size::Full, Size::Full),
    (Size::Full, Size::Line),
    (Size::Small, Size::Line),
    (Size::Line, Size::Line),
];

pub(super) fn draw(
    canvas: &mut Canvas,
    column: Column,
    top: u16,
    view: &View,
    name: &str,
    follow: bool,
) {
    if view.aids.is_empty() {
        phrases::lead_in(view, canvas.words)
            .map(|remark| canvas.announce(column, top + 1, &remark, TEXT));
        return;
    }
    let fits = |&sizes: &(Size, Size)| {
        canvas.rehearse(|canvas| top + all(canvas, column, 0, view, name, sizes)) <= canvas.height
    };
    let sizes = SIZES.into_iter().find(fits).unwrap_or(SIZES[2]);
    let end = all(canvas, column, top, view, name, sizes);
    if follow {
        canvas.keep_in_sight(column.rows(top, end - top));
    }
}

/// The newest comes first, so that it is the nearest to the question.
fn all(
    canvas: &mut Canvas,
    column: Column,
    top: u16,
    view: &View,
    name: &str,
    sizes: (Size, Size),
) -> u16 {
    view.aids.iter().rev().enumerate().fold(top, |y, (age, aid)| {
        let (newest, size) = (age == 0, if age == 0 { sizes.0 } else { sizes.1 });
        let asks = |line| (newest && size == Size::Full).then_some((name, line));
        match aid {
            Aid::Poll(shares) => poll(canvas, column, y, shares, size),
            Aid::Friend(advice) => {
                let says = (msg!("chip-phone"), phrases::friend_says(*advice, &view.question));
                conversation(canvas, column, y, asks(msg!("stage-ask-friend")), says, *advice, size)
            }
            Aid::Expert(advice) => {
                let says = (msg!("chip-expert"), phrases::expert_says(*advice, &view.question));
                conversation(canvas, column, y, asks(msg!("stage-ask-expert")), says, *advice, size)
            }
            Aid::Flip(old) if newest => canvas.quote(
                column,
                y,
                &msg!("aid-flip", option = &old.question.options[old.option()]),
                TEXT,
            ),
            Aid::Dip if newest => canvas.announce(column, y, &msg!("aid-dip"), ACCENT),
            Aid::Missed(_) => {
                let (first, second) = (msg!("verdict-wrong"), msg!("aid-dip-again"));
                canvas.announce(
                    column,
                    y,
                    &msg!("two-sentences", first = first, second = second),
                    BAD,
                )
            }
            Aid::Fifty | Aid::Flip(_) | Aid::Dip => y,
        }
    })
}

fn poll(canvas: &mut Canvas, column: Column, y: u16, shares: &[(usize, u8)], size: Size) -> u16 {
    if size == Size::Line {
        let votes =
            shares.iter().map(|&(option, share)| format!("  {}:\u{A0}{share}%", letter(option)));
        let line = canvas.say(&msg!("chip-audience")) + &votes.collect::<String>();
        return canvas.text(column.inset(2), y, &line, TEXT);
    }
    let top = shares.iter().map(|(_, share)| *share).max();
    widgets::panel(canvas, column, y, &msg!("lifeline-audience"), |canvas, inner, y| {
        let halves = inner.split(inner.width / 2 - 1, 2);
        let places = if size == Size::Full { vec![inner] } else { vec![halves.0, halves.1] };
        shares.chunks(places.len()).fold(y, |y, row| {
            for (&(option, share), place) in row.iter().zip(&places) {
                let (label, track) = place.split(7, 1);
                let (text, bar) = if Some(share) == top { (ACCENT, ACCENT) } else { (TEXT, MUTED) };
                canvas.put(label.x, y, &format!("{}: {share:>3}%", letter(option)), text);
                widgets::bar(canvas, track, y, share.into(), 100, bar);
            }
            y + 1
        })
    })
}

/// The player's line, while it is fresh, and the helper's answer.
fn conversation(
    canvas: &mut Canvas,
    column: Column,
    y: u16,
    asks: Option<(&str, Message)>,
    (who, says): (Message, Message),
    advice: Advice,
    size: Size,
) -> u16 {
    let helper = canvas.say(&who);
    let says = plain(&canvas.say(&says)).into_owned();
    let title = msg!("stage-advice", who = who, letter = letter(advice.option));
    if size == Size::Line {
        let line = msg!("two-sentences", first = title, second = says);
        return canvas.tell(column.inset(2), y, &line, TEXT);
    }
    widgets::panel(canvas, column, y, &title, |canvas, inner, mut y| {
        let names = asks.iter().map(|(name, _)| width(name)).fold(width(&helper), u16::max);
        let (speaker, speech) = inner.split(names.min(inner.width / 4), 2);
        if let Some((name, line)) = &asks {
            canvas.put(speaker.x, y, &shortened(name, speaker.width), MUTED);
            y = canvas.tell(speech, y, line, TEXT);
        }
        canvas.text(speaker, y, &helper, ACCENT).max(canvas.text(speech, y, &says, STRONG))
    })
}
