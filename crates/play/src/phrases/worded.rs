//! Parts of the hot seat's view in words, as the API sends them and the terminal prints them.

use hotseat_content::{Words, deck};
use hotseat_protocol::cards::{Call, Face};
use hotseat_protocol::question::{Media, Question, Reveal};
use hotseat_protocol::quiz::{Aid, Share};
use hotseat_rules as rules;

pub fn question(shown: &rules::Shown, words: Words) -> Question {
    let rules::Shown { kind, text, options, true_false, category, media, call } = shown.clone();
    Question {
        kind: kind.into(),
        true_false,
        text,
        options,
        category: category.map(|name| words.category(&name)),
        media: media.map(Media::from),
        call: call.map(|call| Call {
            calling: call.calling.into(),
            faces: call.faces.into_iter().map(face).collect(),
        }),
    }
}

/// With no name, which would be the answer.
fn face(rules::Face { color, item, media }: rules::Face) -> Face {
    let picture = if media.is_none() { deck::picture(&item) } else { None };
    Face {
        rgb: deck::rgb(&color).map(|rgb| format!("#{rgb:06x}")),
        picture: picture.map(|picture| picture.path.to_owned()),
        media,
    }
}

pub fn reveal(reveal: &rules::Reveal, words: Words) -> Reveal {
    let text = |response| super::response_text(&reveal.question.options, response, words);
    Reveal {
        question: question(&reveal.question, words),
        answer: reveal.option(),
        chosen: reveal.chosen(),
        right_options: reveal.answer.options().to_vec(),
        given_options: reveal.given.iter().flat_map(|given| given.options()).copied().collect(),
        answer_text: text(&reveal.answer),
        given_text: reveal.given.as_ref().map(text),
        right: reveal.is_right,
        near: reveal.is_near,
        answer_said: words.say(&super::right_answer(reveal, words)),
        explanation: reveal.explanation.clone(),
    }
}

/// What a lifeline gave on the question in view.
pub fn aid(aid: &rules::quiz::Aid, view: &rules::quiz::View, words: Words) -> Aid {
    match *aid {
        rules::quiz::Aid::Fifty => Aid::Fifty,
        rules::quiz::Aid::Poll(ref shares) => Aid::Poll {
            shares: shares.iter().map(|&(option, percent)| Share { option, percent }).collect(),
        },
        rules::quiz::Aid::Friend(advice) => Aid::Friend {
            option: advice.option,
            confidence: advice.confidence.into(),
            says: words.say(&super::friend_says(advice, &view.question)),
        },
        rules::quiz::Aid::Expert(advice) => Aid::Expert {
            option: advice.option,
            confidence: advice.confidence.into(),
            says: words.say(&super::expert_says(advice, &view.question)),
        },
        rules::quiz::Aid::Flip(ref old) => Aid::Flip { old: Box::new(reveal(old, words)) },
        rules::quiz::Aid::Dip => Aid::Dip,
        rules::quiz::Aid::Missed(option) => Aid::Missed { option },
    }
}
