//! What a form must know before it asks. It is `x-forms` in the API's description, from which the browser app is built.

use hotseat_content::{deck, rules_file, typed};
use hotseat_play::find::{MAX_WORDS, USUAL_WORDS};
use hotseat_play::room::{LONGEST_INTERVAL, SMALL_POINTS};
use hotseat_protocol::room as wire;
use hotseat_rules::MAX_POINTS;
use hotseat_rules::cards::{DEFAULT_ROUNDS, DEFAULT_TRIES};
use hotseat_rules::number::Range;
use hotseat_rules::room::{MAX_QUESTIONS, Pace, Sound, Twist};
use serde_json::{Value, json};

use crate::limits::{MOST_ROUNDS, MOST_TRIES};

pub(super) fn description() -> Value {
    let range = Range::default();
    let twists = |fits: &dyn Fn(Twist) -> bool| -> Vec<wire::Twist> {
        Twist::ALL.into_iter().filter(|&twist| fits(twist)).map(Into::into).collect()
    };
    json!({
        "usual": {
            "ladder": rules_file::PRESET_NAMES[0],
            "deck": deck::BUILTIN_NAMES[0],
            "rounds": DEFAULT_ROUNDS,
            "tries": DEFAULT_TRIES,
            "words": USUAL_WORDS,
            "range": format!("{}, {}", range.low(), range.high()),
            "sound": wire::Sound::from(Sound::default()),
        },
        "most": {
            "questions": MAX_QUESTIONS,
            "rounds": MOST_ROUNDS,
            "tries": MOST_TRIES,
            "words": MAX_WORDS,
            "points": MAX_POINTS,
            "seconds": typed::MAX_SECONDS,
            "minutes": LONGEST_INTERVAL,
        },
        "small_points_under": SMALL_POINTS,
        "twists": {
            "each": twists(&|twist| twist.fits(Pace::Each)),
            "round_end": twists(&|twist| twist.fits(Pace::RoundEnd)),
            "together": twists(&|twist| twist.fits(Pace::Together)),
            "buzzers": twists(&Twist::fits_buzzers),
        },
    })
}
