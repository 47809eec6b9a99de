//! Lifelines in lines, for the quiz played alone and for a room's hot seat.

use hotseat_content::msg;
use hotseat_content::rich::plain;
use hotseat_protocol::quiz::Aid;
use hotseat_rules::letter;
use hotseat_rules::quiz::Lifeline;

use crate::line::console::{BAD, Console, STRONG};
use crate::vocabulary::{self, usual};

/// Lists the words that call these lifelines, if there are any.
pub(crate) fn offer(console: &mut Console<'_>, lifelines: impl Iterator<Item = Lifeline>) {
    let words = console.words();
    let offered =
        words.list(lifelines.map(|lifeline| usual(&vocabulary::lifeline(lifeline), words)));
    if !offered.is_empty() {
        console.say(&msg!("quiz-lifelines", words = offered));
    }
}

/// Tells the contestant what a lifeline gave on a question with these `options`.
pub(crate) fn tell(console: &mut Console<'_>, aid: &Aid, options: &[String], standing: &[usize]) {
    let text = |option: usize| options.get(option).map_or("", String::as_str);
    match aid {
        Aid::Fifty => console.say(&msg!("aid-fifty")),
        Aid::Poll { shares } => {
            console.say(&msg!("aid-poll"));
            for share in shares {
                let (option, percent) = (share.option, share.percent);
                console.line(&format!("  {}: {percent}%  {}", letter(option), plain(text(option))));
            }
        }
        Aid::Friend { option, says, .. } => {
            let choice = console.app.say(&msg!("aid-friend", letter = letter(*option)));
            console.styled(STRONG, &choice, &plain(says));
        }
        Aid::Expert { option, says, .. } => {
            let choice = console.app.say(&msg!("aid-expert", letter = letter(*option)));
            console.styled(STRONG, &choice, &plain(says));
        }
        Aid::Flip { old } => {
            let option = old.question.options.get(old.answer).map_or("", String::as_str);
            console.say(&msg!("aid-flip", option = &*plain(option)));
        }
        Aid::Dip => console.say(&msg!("aid-dip")),
        Aid::Missed { .. } => console.announce(BAD, &msg!("verdict-wrong"), &msg!("aid-dip-again")),
    }
    if matches!(aid, Aid::Fifty | Aid::Missed { .. }) {
        for &option in standing {
            console.option(option, text(option));
        }
    }
}
