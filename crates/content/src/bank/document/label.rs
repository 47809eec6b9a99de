//! What the start of a line says of it: an option's letter, a question's number, or a word such as "Answer".

use hotseat_rules::fold;

use super::line::{Block, Line};
use crate::bank::alphabet::{Alphabet, symbol};
use crate::bank::heading::{Heading, Role};
use crate::text::among;

const QUESTION_WORDS: &str = "q ques question no 問 問題 第 設問 प्र प्रश्न सवाल";
const ANSWER_WORDS: &str = "a sol soln correctansweris thecorrectansweris theansweris answeris उ";
/// Headings of a sheet that are ordinary words in a sentence.
const NO_LABELS: &str = "front back term word statement कथन 表 裏 単語 用語 शब्द definition meaning 意味 定義 अर्थ \
    परिभाषा truefalse trueorfalse tf ○× 〇× 正誤 सहीगलत सहीयागलत सत्यअसत्य time 時間 समय set type kind right";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Label {
    pub alphabet: Alphabet,
    /// From 0.
    pub index: usize,
    pub opener: Option<char>,
    pub closer: Option<char>,
    /// In bytes.
    pub length: usize,
}

/// `B.`, `b)`, `(B)`, `[b]`, `B:`, `B -`, `②`, `イ　`.
pub(super) fn label(text: &str) -> Option<Label> {
    let opener = text.chars().next().filter(|c| "(（[".contains(*c));
    let inside = &text[opener.map_or(0, char::len_utf8)..];
    let first = inside.chars().next()?;
    let numeral = inside.bytes().take(4).take_while(|byte| b"ivIV".contains(byte)).count();
    let (name, rest) = inside.split_at(numeral.max(first.len_utf8()));
    let (alphabet, index) = symbol(name)?;
    let closers: &[&str] = match opener {
        Some(_) => &[").", ")", "）", "]"],
        None => &[".)", ".", ")", "．", "）", ":", "：", "、", " - ", " – ", "- ", " )", "\t"],
    };
    let closer = closers.iter().find(|closer| rest.starts_with(**closer));
    let stands_alone =
        alphabet == Alphabet::Circled || (!first.is_ascii() && rest.starts_with('\u{3000}'));
    let after = &rest[closer.map_or(0, |closer| closer.len())..];
    // Neither "1.5", "A.D. 79" nor "e.g." has a label.
    let is_dotted = closer == Some(&".")
        && after.chars().nth(1) == Some('.')
        && after.starts_with(char::is_alphabetic);
    let is_number = alphabet == Alphabet::Digits
        && matches!(closer, Some(&"." | &":" | &" - "))
        && after.starts_with(|c: char| c.is_ascii_digit());
    let closer = closer.and_then(|closer| closer.trim_matches(' ').chars().next());
    let is_label =
        (closer.is_some() || stands_alone && opener.is_none()) && !is_dotted && !is_number;
    is_label.then_some(Label { alphabet, index, opener, closer, length: text.len() - after.len() })
}

/// How a question's first line begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Start {
    pub number: Option<u32>,
    /// Whether a word such as "Question" says so, where a number alone might count anything.
    pub is_named: bool,
    /// In bytes.
    pub length: usize,
}

/// `2.`, `(2)`, `Q2)`, `Question 2`, `第2問`, `Q:`. `own_word` is what this document has before its numbers.
pub(super) fn start(line: &Line, own_word: &str) -> Option<Start> {
    if matches!(line.block, Block::Code | Block::Rule) {
        return None;
    }
    // A paper may leave room for the answer before the number.
    let text = undecorated(line.text.trim_start_matches('_'));
    let from = |rest: &str, number, is_named| Start {
        number,
        is_named,
        length: line.text.len() - rest.len(),
    };
    let Some((word, number, rest)) = numbered(text) else {
        let (role, rest) = field(line)?;
        return (role == Role::Question).then(|| from(rest, None, true));
    };
    let word = fold(word);
    let is_named = !word.is_empty();
    if is_named
        && !among(QUESTION_WORDS, &word)
        && word != own_word
        && role(&word) != Some(Role::Question)
    {
        return None;
    }
    let rest = rest.strip_prefix('問').unwrap_or(rest);
    let total = rest.strip_prefix(" of ").or(rest.strip_prefix('/')).and_then(numbered);
    let rest = total.filter(|(word, ..)| is_named && word.is_empty()).map_or(rest, |it| it.2);
    let closed = rest.strip_prefix(['.', ')', ':', '．', '）', '：', '、', ']', '】', '।']);
    let closed = closed.filter(|after| {
        !rest.starts_with(['.', ':'])
            || is_named
            || !after.starts_with(|c: char| c.is_ascii_digit())
    });
    let closed = closed.map(|after| after.strip_prefix([')', '.']).unwrap_or(after));
    let spaced = (is_named && (rest.is_empty() || rest.starts_with(char::is_whitespace)))
        .then(|| rest.trim_start().trim_start_matches(['-', '–', '—', ':']));
    let after = closed.or(spaced)?;
    // "2. Q: …"
    let again = worded(after.trim_start()).filter(|(word, _)| role(word) == Some(Role::Question));
    Some(from(again.map_or(after, |(_, rest)| rest), Some(number), is_named))
}

/// A word or none, a number, and what follows.
pub(super) fn numbered(text: &str) -> Option<(&str, u32, &str)> {
    const LONGEST_WORD: usize = 24;
    let text = text.trim_start_matches(['(', '（', '[', '【']);
    let (at, _) = text.char_indices().take(LONGEST_WORD).find(|&(_, c)| digit(c).is_some())?;
    let word = text[..at].trim_end_matches([' ', '.', '#', ':', '-']);
    let length = text[at..].find(|c| digit(c).is_none()).unwrap_or(text.len() - at);
    let digits = text[at..at + length].chars().filter_map(digit);
    let is_word = !word.contains(|c: char| c.is_whitespace() || c.is_ascii_punctuation())
        && (at == 0 || !word.is_empty());
    (is_word && digits.clone().count() <= 6)
        .then(|| (word, digits.fold(0, |sum, digit| sum * 10 + digit), &text[at + length..]))
}

fn digit(c: char) -> Option<u32> {
    ['0', '０', '०']
        .into_iter()
        .map(|zero| (c as u32).wrapping_sub(zero as u32))
        .find(|&value| value < 10)
}

/// Without the emoji and arrows that a chat puts first.
pub(super) fn undecorated(text: &str) -> &str {
    text.trim_start_matches(|c: char| c.is_whitespace() || matches!(c, '\u{2190}'..='\u{21FF}' | '\u{25A0}'..='\u{2BFF}' | '\u{FE0F}' | '\u{20E3}' | '\u{1F000}'..='\u{1FAFF}'))
}

/// A few words before a colon, or in lenticular brackets, and what follows them.
pub(super) fn worded(text: &str) -> Option<(&str, &str)> {
    const LONGEST: usize = 60;
    let text = undecorated(text).trim_start_matches(['【', '[', '<', '＜']);
    let (at, sign) = text.char_indices().take(LONGEST).find(|(_, c)| ":：】]＞".contains(*c))?;
    let (word, rest) = (text[..at].trim(), &text[at + sign.len_utf8()..]);
    let is_short =
        word.split(' ').count() <= 4 && !word.contains(['?', '？', '"']) && !rest.starts_with("//");
    (is_short && !word.is_empty()).then(|| (word, rest.trim_start_matches(['-', ':']).trim_start()))
}

/// What a word before a colon announces. It may be numbered, as in `A1`.
fn role(word: &str) -> Option<Role> {
    let word = fold(word).replace([' ', '.', '\u{93C}'], "");
    let word = word.trim_end_matches(|c: char| c.is_ascii_digit());
    match word {
        _ if among(NO_LABELS, word) => None,
        _ if among(ANSWER_WORDS, word) => Some(Role::Answer),
        "प्र" => Some(Role::Question),
        "why" | "reason" | "exp" | "expl" | "funfact" | "理由" | "कारण" => {
            Some(Role::Explanation)
        }
        _ => Heading::read(word).map(|heading| heading.role),
    }
}

/// `Answer: B`, `Ans. B`, `正解　②`, `Explanation: …`, `Topic: …`: what the line gives, and its value.
pub(super) fn field(line: &Line) -> Option<(Role, &str)> {
    if line.block == Block::Code {
        return None;
    }
    if let Some((word, value)) = worded(&line.text)
        && let Some(role) = role(word)
    {
        return Some((role, value));
    }
    let text = undecorated(&line.text);
    let start = &text[..text.floor_char_boundary(40)];
    let ends = start
        .match_indices(['.', '-', '–', '—', '=', ' ', '\u{3000}', '．', ')'])
        .map(|(at, _)| at);
    ends.chain((start == text).then_some(text.len())).rev().find_map(|at| {
        let (word, rest) = text.split_at(at);
        let value = rest.trim_start_matches(['.', '-', '–', '—', '=', ' ', '\u{3000}', '．', ')']);
        let is_word = !word.contains(['(', '\u{3000}'])
            && (word.chars().count() > 1 || !word.is_ascii() || word == "Q");
        if !is_word {
            return None;
        }
        // "Answer all the questions" gives none.
        let is_punctuated = !rest[..rest.len() - value.len()].trim_matches(' ').is_empty()
            && (rest.starts_with([' ', '.'])
                || !rest.starts_with('-')
                || rest.starts_with("- ")
                || value.len() < 4);
        let is_label =
            symbol(value.trim_matches(['(', ')', '.'])).is_some() || word.ends_with(" is");
        let is_set_off = is_punctuated || value.is_empty();
        // Looking the word up is the slow part, and most are only the start of a sentence.
        if !is_set_off && !is_label {
            return None;
        }
        match role(word)? {
            Role::Answer => Some((Role::Answer, value)),
            role @ (Role::Explanation | Role::Question) if is_set_off => Some((role, value)),
            _ => None,
        }
    })
}

pub(super) fn is_answer(line: &Line) -> bool {
    matches!(field(line), Some((Role::Answer, _)))
}
