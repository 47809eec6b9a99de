//! The words that a player may type. Each `word-` message lists one word's spellings, the usual
//! one first, and those of every language work in all.

use hotseat_content::{Message, Words, msg};
use hotseat_rules::quiz::Lifeline;
use hotseat_rules::{Lang, fold};

fn spellings(word: &Message, lang: Lang) -> Vec<String> {
    Words(lang).say(word).split(',').map(fold).collect()
}

fn bare(typed: &str) -> String {
    fold(typed).trim_end_matches(['.', ')', '!', '。', '।']).to_owned()
}

/// The spelling to show the player.
pub(crate) fn usual(word: &Message, words: Words) -> String {
    spellings(word, words.0).swap_remove(0)
}

pub(crate) fn is(typed: &str, word: &Message) -> bool {
    let typed = bare(typed);
    Lang::ALL.into_iter().any(|lang| spellings(word, lang).contains(&typed))
}

/// The language that was named, in any language.
pub(crate) fn language(typed: &str) -> Option<Lang> {
    let typed = bare(typed);
    let is_named = |lang: &Lang| spellings(&msg!("word-this-language"), *lang).contains(&typed);
    Lang::named(&typed).or(Lang::ALL.into_iter().find(is_named))
}

/// Like [`is`], but with no short forms: where any text is an answer, `Q` is somebody's name.
pub(crate) fn is_in_full(typed: &str, word: &Message) -> bool {
    typed.chars().count() > 1 && is(typed, word)
}

pub(crate) fn find<T: Copy>(typed: &str, words: &[(Message, T)]) -> Option<T> {
    words.iter().find(|(word, _)| is(typed, word)).map(|(_, meaning)| *meaning)
}

/// The index of the option whose letter was typed.
pub(crate) fn option(typed: &str) -> Option<usize> {
    let letters = [
        msg!("word-a"),
        msg!("word-b"),
        msg!("word-c"),
        msg!("word-d"),
        msg!("word-e"),
        msg!("word-f"),
    ];
    letters.iter().position(|letter| is(typed, letter))
}

pub(crate) fn lifeline(lifeline: Lifeline) -> Message {
    match lifeline {
        Lifeline::Fifty => msg!("word-fifty"),
        Lifeline::Audience => msg!("word-audience"),
        Lifeline::Phone => msg!("word-phone"),
        Lifeline::Flip => msg!("word-flip"),
        Lifeline::Expert => msg!("word-expert"),
        Lifeline::Dip => msg!("word-dip"),
    }
}
