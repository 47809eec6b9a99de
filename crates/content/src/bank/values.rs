//! What people write in the columns beside a question.

use hotseat_rules::{Figure, MAX_POINTS, QuestionKind, Tier, fold};

use super::answers::{self, Way};
use super::heading::squash;
use crate::text::among;
use crate::text::excerpt;
use crate::typed::MAX_SECONDS;
use crate::{Message, msg};

const TIERS: [(u8, &str); 3] = [
    (1, "easy veryeasy simple beginner 簡単 かんたん 易 易しい やさしい 初級 आसान सरल"),
    (3, "medium normal moderate average intermediate 普通 ふつう 中 中級 標準 मध्यम सामान्य"),
    (5, "hard veryhard difficult advanced expert 難 難しい むずかしい 上級 कठिन मुश्किल"),
];
/// Ours, and those of Quizizz and Moodle. A word that is not listed may be anything, such as a topic.
const KINDS: [(QuestionKind, &str); 7] = [
    (QuestionKind::Choice, "choice multiplechoice 択一 बहुविकल्पी"),
    (QuestionKind::Order, "order ordering reorder putinorder sequence 並べ替え 並び替え 順番 क्रम"),
    (QuestionKind::Several, "several checkbox multiselect multipleselect 複数選択 複数 कई अनेक"),
    (
        QuestionKind::Typed,
        "typed written typeanswer shortanswer fillintheblank fillintheblanks 記述 記述式 入力 लिखित",
    ),
    (QuestionKind::Number, "number numeric numerical 数値 संख्या"),
    (QuestionKind::Nearest, "nearest closest nearestnumber estimate 近似値 ニアピン निकटतम अनुमान"),
    (QuestionKind::Poll, "poll survey vote 投票 アンケート मतदान राय"),
];

const UNASKABLE: &str = "openended draw match matching essay wordcloud slide";

/// In a column of rounds, it ends the round above and begins no other.
pub(super) const NO_ROUND: &str = "-";

pub(super) fn tier(cell: &str) -> Result<Tier, Message> {
    let text = fold(cell);
    let number = ["level", "tier", "レベル", "स्तर"].iter().find_map(|lead| text.strip_prefix(lead));
    let named = || {
        let word = squash(&text);
        TIERS.iter().find(|(_, names)| among(names, &word)).map(|tier| tier.0.into())
    };
    let number = answers::whole(number.unwrap_or(&text).trim())
        .or_else(named)
        .unwrap_or_else(|| text.matches(['★', '⭐']).count());
    let tier = number.try_into().ok().and_then(Tier::new);
    tier.ok_or_else(|| msg!("question-bad-difficulty", value = excerpt(cell)))
}

/// "20", "20 seconds", "2 min", "1:30".
pub(super) fn seconds(cell: &str) -> Result<u32, Message> {
    let text = fold(cell);
    let (number, unit) =
        text.split_at(text.find(|c| !matches!(c, '0'..='9' | '.' | ':')).unwrap_or(text.len()));
    let scale = match squash(unit).as_str() {
        unit if unit.is_empty() || among("s sec secs second seconds 秒 सेकंड", unit) => {
            Some(1)
        }
        unit => among("m min mins minute minutes 分 मिनट", unit).then_some(60),
    };
    let add = |sum: usize, part| sum.checked_mul(60)?.checked_add(answers::whole(part)?);
    let seconds = number.split(':').try_fold(0, add).zip(scale).map(|(n, s)| n.saturating_mul(s));
    let seconds = seconds.and_then(|seconds| u32::try_from(seconds).ok());
    seconds
        .filter(|seconds| (1..=MAX_SECONDS).contains(seconds))
        .ok_or_else(|| msg!("question-bad-seconds", value = excerpt(cell), most = MAX_SECONDS))
}

/// "2", "2.0", "2 points".
pub(super) fn points(cell: &str) -> Result<u32, Message> {
    let points = Figure::read(cell).and_then(|figure| figure.to_string().parse().ok());
    let points = points.filter(|&points| points <= MAX_POINTS);
    points.ok_or_else(|| msg!("question-bad-points", value = excerpt(cell), most = MAX_POINTS))
}

/// "5" or "±5". An empty cell allows nothing.
pub fn tolerance(cell: &str) -> Result<Figure, Message> {
    let size = cell.trim().trim_start_matches(['±', '+', '/', '-']);
    if cell.trim().is_empty() {
        return Ok(Figure::default());
    }
    // Five per cent of the answer is not five.
    let tolerance = if size.contains(['%', '％']) { None } else { Figure::read(size) };
    tolerance.ok_or_else(|| msg!("question-bad-tolerance", value = excerpt(cell)))
}

/// "Round 2: Music", "Picture round", "第2ラウンド".
pub(super) fn names_round(text: &str) -> bool {
    let text = fold(text);
    let words: Vec<&str> = text.split([' ', ':', '-', '.']).collect();
    let is_numbered =
        words[0] == "round" && words.get(1).is_some_and(|next| Figure::read(next).is_some());
    let is_named = words.len() <= 4 && [words[0], words[words.len() - 1]].contains(&"round");
    is_numbered
        || is_named
        || ["ラウンド", "回戦", "राउंड", "दौर "].iter().any(|word| text.contains(word))
}

/// The kind that a cell names, if it names one.
pub(super) fn kind(cell: &str) -> Result<Option<QuestionKind>, Message> {
    if cell.is_empty() {
        return Ok(None);
    }
    let name = squash(&fold(cell));
    if among(UNASKABLE, &name) {
        return Err(msg!("sheet-other-kind", kind = excerpt(cell)));
    }
    Ok(KINDS.iter().find(|(_, names)| among(names, &name)).map(|&(kind, _)| kind))
}

/// Whether a row with this `kind` cell may have one right option.
pub(super) fn may_be_choice(cell: &str) -> bool {
    matches!(kind(cell), Ok(None | Some(QuestionKind::Choice)))
}

/// The options that an answer such as "B, D, A, C" or "2413" names, each of them once.
pub(super) fn order(answer: &str, options: &[&str]) -> Result<Vec<usize>, Message> {
    let filled: Vec<usize> = (0..options.len()).filter(|&at| !options[at].is_empty()).collect();
    if answer.is_empty() {
        return Ok(filled);
    }
    let marks = fold(answer);
    let marks = marks.matches(char::is_alphanumeric).take(options.len() + 1);
    let named: Vec<usize> =
        marks.map(|mark| Way::FromOne.find(mark, options).unwrap_or(usize::MAX)).collect();
    let is_whole = named.len() == filled.len() && filled.iter().all(|at| named.contains(at));
    is_whole.then_some(named).ok_or_else(|| msg!("sheet-bad-order", answer = excerpt(answer)))
}
