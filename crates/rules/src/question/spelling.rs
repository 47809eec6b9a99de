//! When two written answers are the same answer, and when one is nearly the other.

use unicode_normalization::UnicodeNormalization;

use crate::{fold, is_invisible};

const ARTICLES: [&str; 3] = ["the ", "a ", "an "];

/// Punctuation that means nothing, unless it belongs to a number.
const IDLE_SIGNS: &str = " .,:/-;!?¡¿'\"`‘’“”„«»()[]{}「」『』【】〈〉《》・·、。।॥_";

/// A key with more parts in brackets than this has the later ones always there.
const MOST_OPTIONAL: usize = 4;

/// Brackets after one of these hold its argument.
const FUNCTIONS: [&str; 9] = ["f", "g", "sin", "cos", "tan", "log", "ln", "exp", "sqrt"];

/// From 0 for the same spelling to 1 for nothing in common, a near miss is no further than this.
pub(super) const NEAR: f64 = 0.4;

/// The form in which written answers are compared.
///
/// ```
/// use hotseat_rules::spelling;
///
/// assert_eq!(spelling("The Côte-d’Ivoire!"), spelling("cote divoire"));
/// assert_ne!(spelling("F#"), spelling("F"));
/// ```
pub fn spelling(text: &str) -> String {
    let folded = fold(text);
    let words = folded.trim_start_matches(|c| c != '-' && c != '.' && IDLE_SIGNS.contains(c));
    plain(ARTICLES.iter().find_map(|article| words.strip_prefix(article)).unwrap_or(&folded))
}

/// The text's spelling, and that with its article, since `thebeatles` has no blank to tell one by.
pub(super) fn forms(text: &str) -> Vec<String> {
    let mut forms = vec![spelling(text), plain(&fold(text))];
    forms.dedup();
    forms
}

/// The forms of a key, with and without each of its parts in brackets.
pub(super) fn forms_of_key(key: &str) -> Vec<String> {
    let folded = fold(key);
    let (mut starts, mut rest) = (vec![String::new()], folded.as_str());
    for _ in 0..MOST_OPTIONAL {
        let Some((before, inside)) = rest.split_once(['(', '[']) else { break };
        let Some((optional, after)) = inside.split_once([')', ']']) else { break };
        let opener = folded.len() - inside.len() - 1;
        if is_in_formula(&folded[..opener], optional, after) {
            let whole = &rest[..rest.len() - after.len()];
            starts.iter_mut().for_each(|start| *start += whole);
        } else {
            let both = |start| [format!("{start}{before}{optional}"), format!("{start}{before}")];
            starts = starts.into_iter().flat_map(both).collect();
        }
        rest = after;
    }
    let keys = starts.into_iter().map(|start| start + rest);
    keys.filter(|key| !key.trim().is_empty()).flat_map(|key| forms(&key)).collect()
}

/// Whether brackets are those of `2(x+1)`, `Ca(OH)2` or `sin(x)`, rather than of `colo(u)r` or `1989(平成元年)`.
fn is_in_formula(before: &str, inside: &str, after: &str) -> bool {
    let is_sign = |c: char| c.is_ascii_digit() || "+-−*/^×÷=√".contains(c);
    let is_term = |c: char| c.is_ascii_alphabetic() || "()[]".contains(c);
    let is_gloss =
        inside.contains(|c: char| c.is_alphabetic() && !matches!(c, 'a'..='z' | 'α'..='ω'));
    let word = before.rsplit(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    !is_gloss
        && (before.ends_with(is_sign)
            || after.starts_with(is_sign)
            || FUNCTIONS.contains(&word)
            || inside.contains(is_sign)
                && (before.ends_with(is_term) || after.starts_with(is_term)))
}

/// How far a spelling is from a key's. One that holds the other, as `Shelley` and `Mary Shelley` do, is near.
pub(super) fn distance(spelt: &str, key: &str) -> f64 {
    let (short, long) = if spelt.len() < key.len() { (spelt, key) } else { (key, spelt) };
    if short.len() > 2 && short != long && long.contains(short) {
        return NEAR;
    } else if short.len() * 2 < long.len() {
        return 1.0;
    }
    let length = short.chars().count().max(long.chars().count()).max(1);
    strsim::osa_distance(short, long) as f64 / length as f64
}

/// Folded text without what makes no difference to an answer. One of signs alone, such as `?`, stays.
fn plain(folded: &str) -> String {
    let letters = letters(folded);
    let mut plain = String::new();
    for (at, &letter) in letters.iter().enumerate() {
        match letter {
            sign if IDLE_SIGNS.contains(sign) => {
                plain += meaning(sign, &letters[..at], &letters[at + 1..])
            }
            letter => plain.push(letter),
        }
    }
    if plain.is_empty() { folded.to_owned() } else { plain }
}

/// What an idle sign stands for between these neighbours: nothing, unless it is part of a number, or the
/// minus of a grade or a blood group.
fn meaning(sign: char, before: &[char], after: &[char]) -> &'static str {
    let follows_digit = before.last().is_some_and(char::is_ascii_digit);
    let follows_word = before.last().is_some_and(|c| c.is_alphanumeric());
    let digits = after.iter().take_while(|c| c.is_ascii_digit()).count();
    let is_grouping = digits == 3 || (digits == 2 && after.get(2) == Some(&','));
    match sign {
        '-' if after.is_empty() && follows_word && before.len() <= 2 => "-",
        _ if digits == 0 => "",
        '-' if follows_digit || !follows_word => "-",
        '.' if follows_digit => ".",
        '.' if !follows_word => "0.",
        ',' if follows_digit && !is_grouping => ".",
        '/' if follows_digit => "/",
        ':' if follows_digit => ":",
        _ => "",
    }
}

/// One spelling for each letter that has several.
fn letters(folded: &str) -> Vec<char> {
    let mut letters: Vec<char> = Vec::new();
    for letter in folded.nfd().filter(|&c| !is_invisible(c)) {
        match letter {
            // An accent on a letter of another script may make it another letter, as in `й`.
            '\u{300}'..='\u{36F}' if letters.last().is_some_and(char::is_ascii_alphabetic) => {}
            'ß' => letters.extend(['s', 's']),
            'æ' => letters.extend(['a', 'e']),
            'œ' => letters.extend(['o', 'e']),
            'ø' => letters.push('o'),
            'ł' => letters.push('l'),
            'đ' => letters.push('d'),
            'ı' => letters.push('i'),
            '&' => letters.extend(['a', 'n', 'd']),
            '♯' => letters.push('#'),
            '⁄' => letters.push('/'),
            '−' | '‐' | '–' | '—' => letters.push('-'),
            'ー' if letters.is_empty() => letters.push('-'),
            'ァ'..='ヶ' => letters.extend(char::from_u32(letter as u32 - 0x60)),
            '\u{93C}' => {}
            'ँ' => letters.push('ं'),
            consonant => {
                if let [.., nasal, '्'] = letters[..]
                    && is_anusvara(nasal, consonant)
                {
                    letters.truncate(letters.len() - 2);
                    letters.push('ं');
                }
                letters.push(consonant);
            }
        }
    }
    letters
}

/// A half nasal before a consonant of its own row is also written as a dot: हिन्दी is हिंदी.
fn is_anusvara(nasal: char, consonant: char) -> bool {
    matches!(
        (nasal, consonant),
        ('ङ', 'क'..='घ')
            | ('ञ', 'च'..='झ')
            | ('ण', 'ट'..='ढ')
            | ('न', 'त'..='ध')
            | ('म', 'प'..='भ')
    )
}
