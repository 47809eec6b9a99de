//! Which options may move when a question is shuffled.

use super::Wording;
use crate::{Dice, fold};

// Each list has bars between its entries, and is compared with folded text.

/// Options that speak of all the others, and so stay below them: by how they begin, by a phrase
/// anywhere in them, or as a whole.
const CATCH_ALL_STARTS: &str = "all of these|none of these|both of these|neither of these|\
    any of these|all of them|none of them|both of them|neither of them|all of the other|\
    none of the other|all the other|all answers|以上|これらすべて|これら全て|これらのすべて";
const CATCH_ALL_PARTS: &str = "of the above|of above|all the above|none the above|both the above|\
    上記|いずれでもない|どれでもない|すべて正しい|全て正しい|どちらでもない|\
    उपरोक्त|उपर्युक्त|इनमें से|ये सभी|ऊपर के सभी|ऊपर दिए";
const CATCH_ALL_WORDS: &str = "all|both|neither|すべて|全て|全部|両方|どちらも|सभी|दोनों";

const TRUE_FALSE: &[(&str, &str)] = &[
    ("true", "false"),
    ("yes", "no"),
    ("○", "×"),
    ("〇", "×"),
    ("◯", "✕"),
    ("正しい", "誤り"),
    ("正しい", "間違い"),
    ("正", "誤"),
    ("はい", "いいえ"),
    ("सही", "गलत"),
    ("सही", "ग़लत"),
    ("सत्य", "असत्य"),
    ("सच", "झूठ"),
    ("हाँ", "नहीं"),
    ("हां", "नहीं"),
];

/// The ways of labelling options by letter, each from the first place on.
const ALPHABETS: [&str; 5] =
    ["a|b|c|d|e|f", "ア|イ|ウ|エ|オ|カ", "क|ख|ग|घ", "अ|ब|स|द", "ए|बी|सी|डी"];
const DIGITS: &str = "1|2|3|4|5|6";

/// Words that may stand between the letters in an option such as "Both A and C are right".
const JOINERS: &str = "and|or|nor|both|either|neither|only|but|not|option|options|answer|answers|\
    choice|choices|are|is|correct|incorrect|right|true|false|wrong|all|of|the|above|same|as|except|\
    और|या|व|तथा|एवं|दोनों|सभी|केवल|सिर्फ|सिर्फ\u{93c}|सही|गलत|ग\u{93c}लत|हैं|है|न|तो|ही|विकल्प";
/// Longer words come before those that they contain.
const JAPANESE_JOINERS: &str = "どちらでもない|どちらも|でもない|でも|正しい|選択肢|または|および|\
    すべて|全て|両方|正解|のみ|だけ|と|も|の|が|か";

/// For each place on screen, the index of the option that goes there.
pub(super) fn arrange(wordings: &[Wording], dice: &mut Dice) -> Vec<usize> {
    let folded: Vec<Vec<String>> = wordings
        .iter()
        .map(|wording| wording.options.iter().map(|option| fold(option)).collect())
        .collect();
    let count = folded[0].len();
    if are_fixed(wordings) {
        return (0..count).collect();
    }
    if let Some(order) = folded.iter().find_map(|options| true_before_false(options)) {
        return order;
    }
    let (last, mut order): (Vec<usize>, Vec<usize>) =
        (0..count).partition(|&index| folded.iter().any(|options| is_catch_all(&options[index])));
    dice.shuffle(&mut order);
    order.extend(last);
    order
}

fn bare(option: &str) -> &str {
    option.trim_end_matches(['.', '!', '。', '।'])
}

fn place_in(list: &str, word: &str) -> Option<usize> {
    list.split('|').position(|entry| entry == word)
}

fn is_catch_all(option: &str) -> bool {
    place_in(CATCH_ALL_WORDS, bare(option)).is_some()
        || CATCH_ALL_STARTS.split('|').any(|start| option.starts_with(start))
        || CATCH_ALL_PARTS.split('|').any(|part| option.contains(part))
}

/// True, then False, then anything else, such as "Cannot say".
fn true_before_false(options: &[String]) -> Option<Vec<usize>> {
    let find = |word: &str| {
        let word = fold(word);
        options.iter().position(|option| bare(option) == word)
    };
    let (yes, no) = TRUE_FALSE.iter().find_map(|&(yes, no)| find(yes).zip(find(no)))?;
    let rest = (0..options.len()).filter(|index| ![yes, no].contains(index));
    Some([yes, no].into_iter().chain(rest).collect())
}

pub(super) fn are_true_and_false(options: &[String]) -> bool {
    let folded = || options.iter().map(|option| fold(option)).collect::<Vec<_>>();
    options.len() == 2 && true_before_false(&folded()).is_some_and(|order| order == [0, 1])
}

pub(super) fn are_fixed(wordings: &[Wording]) -> bool {
    wordings.iter().any(|wording| !naming_options(&wording.options).is_empty())
}

/// The index of each option such as "Both A and C", with the places that it names.
///
/// An option names others only if those are plain options. That rules out `a + b` in first place,
/// and "1 and 2" beside "2 and 3", which count something in the question.
pub fn naming_options(options: &[impl AsRef<str>]) -> Vec<(usize, Vec<usize>)> {
    let named: Vec<_> =
        options.iter().enumerate().map(|(at, text)| places(&fold(text.as_ref()), at)).collect();
    let is_plain = |&place: &usize| matches!(named.get(place), Some(None));
    let naming = named.iter().enumerate().filter_map(|(at, places)| Some((at, places.clone()?)));
    naming.filter(|(_, places)| !places.is_empty() && places.iter().all(is_plain)).collect()
}

/// The places named by an option that consists of two or more labels, or of a letter with a
/// joining word. Digits are so often just numbers that they can name only the places above.
fn places(option: &str, own_place: usize) -> Option<Vec<usize>> {
    let mut spaced = option.to_owned();
    if !option.is_ascii() {
        spaced =
            JAPANESE_JOINERS.split('|').fold(spaced, |text, joiner| text.replace(joiner, " and "));
    }
    let (mut letters, mut digits, mut joined) = (Vec::new(), Vec::new(), false);
    let words = spaced.split(|c: char| " ,&+()、。・".contains(c)).map(bare);
    for word in words.filter(|word| !word.is_empty()) {
        if let Some(place) = ALPHABETS.iter().find_map(|alphabet| place_in(alphabet, word)) {
            letters.push(place);
        } else if let Some(place) = place_in(DIGITS, word) {
            digits.push(place);
        } else {
            place_in(JOINERS, word)?;
            joined = true;
        }
    }
    if letters.len() + usize::from(joined) >= 2 {
        return Some(letters);
    }
    let above = digits.iter().all(|&place| place < own_place);
    (joined && digits.len() >= 2).then(|| if above { digits } else { Vec::new() })
}
