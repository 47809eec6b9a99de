//! What a column's heading says that it holds.

use std::collections::HashMap;
use std::sync::LazyLock;

use hotseat_rules::{Lang, fold};

use super::alphabet;
use crate::text::among;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    Question,
    Answer,
    /// One of the options, the right one among them.
    Choice,
    Wrong,
    Explanation,
    Difficulty,
    Category,
    Set,
    Kind,
    Round,
    Points,
    Prize,
    /// Other spellings of a written answer.
    AlsoAccept,
    Tolerance,
    Id,
    Seconds,
    Media,
    MediaDescription,
    /// The language of the columns that name none.
    WrittenIn,
    FamiliarIn,
    Credit,
    /// Known, and of no use to a quiz.
    Unused,
}

/// Headings as [`squash`] leaves them. Of two columns with one role, the earlier name wins.
const NAMES: [(Role, &str); 22] = [
    (
        Role::Question,
        "questiontext 問題文 質問文 question questions ques q mcq prompt stem 問題 質問 設問 問い 問 クイズ \
         もんだい प्रश्न सवाल front term word 表 表面 単語 用語 शब्द statement कथन \
         frage pregunta pergunta domanda vraag pytanie soru soal pertanyaan вопрос 题目 问题 題目 문제 질문 câuhỏi",
    ),
    (
        Role::Answer,
        "correctanswer correctanswers rightanswer correctoption correctchoice rightoption correct \
         correctans correctletter answerkey answerletter answernumber answerno correctanswernumber \
         correctoptionnumber correctindex answerindex 正解番号 正答番号 解答番号 正解 正答 せいかい \
         सहीउत्तर सहीजवाब सहीविकल्प answer answers ans key right solution 答え 答 解答 回答 こたえ \
         उत्तर जवाब back definition meaning 裏 裏面 意味 定義 अर्थ परिभाषा \
         truefalse trueorfalse tf ○× 〇× 正誤 सहीगलत सहीयागलत सत्यअसत्य \
         antwort lösung respuesta resposta risposta réponse antwoord odpowiedź cevap jawaban ответ 答案 정답 đápán",
    ),
    (
        Role::Choice,
        "option options choice choices opt alternative answeroption answerchoice 選択肢 選択 विकल्प",
    ),
    (
        Role::Wrong,
        "wrong wronganswer wronganswers wrongoption incorrect incorrectanswer incorrectanswers \
         incorrectoption wrongoptions incorrectoptions distractor distractors \
         誤答 不正解 誤り 間違い はずれ ハズレ ダミー गलत गलतउत्तर गलतजवाब \
         गलतविकल्प",
    ),
    (
        Role::Explanation,
        "explanation answerexplanation feedback rationale 解説 説明 व्याख्या स्पष्टीकरण",
    ),
    (
        Role::Difficulty,
        "difficulty difficultylevel tier level 難易度 難しさ レベル कठिनाई कठिनाईस्तर स्तर",
    ),
    (
        Role::Category,
        "category topic subject theme genre カテゴリ カテゴリー ジャンル 分野 分類 科目 教科 श्रेणी विषय वर्ग",
    ),
    (Role::Set, "set setname セット सेट"),
    (Role::Kind, "kind questiontype type 種類 形式 問題形式 प्रकार प्रश्नप्रकार"),
    (Role::Round, "round roundname roundtitle roundno round# ラウンド ラウンド名 राउंड दौर"),
    (Role::Points, "points point pts marks 配点 点数 得点 ポイント अंक"),
    (Role::Prize, "prize prizes prizemoney reward 賞品 賞金 景品 इनाम पुरस्कार"),
    (
        Role::AlsoAccept,
        "alsoaccept alsoaccepted accept accepted acceptedanswers alternativeanswers otheranswers \
         別解 許容解答 अन्यउत्तर अन्यमान्यउत्तर",
    ),
    (Role::Tolerance, "tolerance 許容誤差 誤差 छूट"),
    (Role::Id, "id questionid"),
    (
        Role::Seconds,
        "seconds timelimit timeinseconds time timer 制限時間 秒 秒数 時間 समय समयसीमा सेकंड",
    ),
    (
        Role::Media,
        "media image picture photo audio sound imagelink imageurl imagefile メディア 画像 写真 音声 \
         मीडिया चित्र तस्वीर फोटो ऑडियो",
    ),
    (
        Role::MediaDescription,
        "mediadescription imagedescription picturedescription alt alttext 画像の説明 メディアの説明 \
         चित्रविवरण मीडियाविवरण",
    ),
    (Role::WrittenIn, "writtenin"),
    (Role::FamiliarIn, "familiarin"),
    (Role::Credit, "bankcredit"),
    (
        Role::Unused,
        "# no nr number sno srno slno qno q# question# questionno questionnumber 番号 問題番号 क्रम \
         क्रमांक क्रमसंख्या क्रसं प्रश्नसंख्या",
    ),
];

/// What else may stand over one side of a deck of flash cards.
const SIDES: &str = "spanish french german italian portuguese russian chinese mandarin korean \
    arabic latin greek dutch sanskrit urdu bengali tamil telugu marathi gujarati kannada malayalam \
    punjabi español français deutsch kanji kana hiragana katakana romaji pinyin reading translation \
    vocabulary phrase country state capital element symbol event year date synonym antonym \
    中国語 韓国語 フランス語 ドイツ語 スペイン語 英単語 漢字 読み 読み方 よみ ひらがな 訳 和訳 日本語訳 \
    国 国名 首都 都道府県 県庁所在地 संस्कृत उर्दू देश राज्य राजधानी अनुवाद विलोम पर्यायवाची";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Heading {
    pub role: Role,
    pub lang: Option<Lang>,
    /// Orders the columns of one role: an option's number, or how telling the name is.
    pub rank: usize,
    /// The name in [`NAMES`], if it is one of them.
    pub name: &'static str,
}

impl Role {
    /// A heading that says so.
    pub(super) fn code(self) -> &'static str {
        match self {
            Role::Question => "question",
            Role::Answer => "answer",
            Role::Choice => "option",
            Role::Wrong => "wrong",
            Role::Explanation => "explanation",
            Role::Difficulty => "difficulty",
            Role::Category => "category",
            Role::Set => "set",
            Role::Kind => "kind",
            Role::Round => "round",
            Role::Points => "points",
            Role::Prize => "prize",
            Role::AlsoAccept => "also_accept",
            Role::Tolerance => "tolerance",
            Role::Id => "id",
            Role::Seconds => "seconds",
            Role::Media => "media",
            Role::MediaDescription => "media_description",
            Role::WrittenIn => "written_in",
            Role::FamiliarIn => "familiar_in",
            Role::Credit => "bank_credit",
            Role::Unused => "-",
        }
    }
}

impl Heading {
    /// The heading that this is but for one slip of the finger.
    pub(super) fn misspelt(cell: &str) -> Option<Heading> {
        let name = Some(squash(&fold(cell)))
            .filter(|name| name.is_ascii() && (5..30).contains(&name.len()))?;
        let (stem, rank) = name.split_at(name.len() - 1);
        let known =
            NAMES.iter().flat_map(|(_, names)| names.split(' ')).filter(|known| known.len() > 4);
        let is_near =
            |a: &str, b: &str| a.len().abs_diff(b.len()) < 2 && strsim::osa_distance(a, b) == 1;
        let ranked = known
            .clone()
            .filter(|known| is_near(stem, known))
            .find_map(|known| named(&format!("{known}{rank}")));
        ranked
            .filter(|it| it.name.is_empty())
            .or_else(|| known.into_iter().find(|known| is_near(&name, known)).and_then(named))
            // "Second" is a word of its own.
            .filter(|it| it.role != Role::Seconds)
    }
    pub(super) fn new(role: Role, rank: usize) -> Heading {
        Heading { role, lang: None, rank, name: "" }
    }

    pub(super) fn read(cell: &str) -> Option<Heading> {
        const LONGEST: usize = 300;
        // Hindi is spelt with and without the dot under a letter.
        let plain = |text: &str| fold(text).replace('\u{93C}', "");
        let whole = plain(Some(cell).filter(|cell| cell.len() <= LONGEST)?);
        let words: Vec<&str> = whole.split(is_gap).filter(|word| !word.is_empty()).collect();
        let in_language = |word: &str, rest: &[&str]| {
            Some(Heading { lang: Some(Lang::named(word)?), ..named(&rest.concat())? })
        };
        // Templates add advice: "Answer 1 - max 75 characters", "Answer 3 (Optional)".
        let before_advice = || {
            let line = plain(cell.lines().next()?).replace(" - ", "(");
            named(&squash(line.split(['(', '[', '–', '—', '※']).next()?))
        };
        named(&words.concat())
            .or_else(|| words.split_last().and_then(|(last, rest)| in_language(last, rest)))
            .or_else(|| words.split_first().and_then(|(first, rest)| in_language(first, rest)))
            .or_else(before_advice)
    }
}

/// The regions and languages that a cell lists: `india`, `Hindi`, `uk us`.
pub(super) fn familiar(cell: &str) -> Vec<hotseat_rules::Familiar> {
    fold(cell).split([' ', ',', '、']).filter_map(hotseat_rules::Familiar::named).collect()
}

pub(super) fn names_side(cell: &str) -> bool {
    let name = squash(&fold(cell)).replace('\u{93C}', "");
    among(SIDES, &name)
        || (name.len() > 3 && Lang::named(&name).is_some())
        || Heading::read(cell).is_some_and(|heading| heading.role <= Role::Answer)
}

pub(super) fn hints_at_answer(cell: &str) -> bool {
    let cell = fold(cell);
    "right correct answer solution 正 答 こたえ सही उत्तर जवाब"
        .split(' ')
        .any(|hint| cell.contains(hint))
}

fn named(name: &str) -> Option<Heading> {
    static LISTED: LazyLock<HashMap<&str, Heading>> = LazyLock::new(|| {
        let mut listed = HashMap::new();
        for (role, names) in NAMES {
            for (rank, name) in names.split(' ').enumerate() {
                let rank = if matches!(role, Role::Choice | Role::Wrong) { 0 } else { rank };
                listed.entry(name).or_insert(Heading { role, lang: None, rank, name });
            }
        }
        listed
    });
    let listed = |name: &str| LISTED.get(name).copied();
    listed(name).or_else(|| {
        let (stem, mark) = name.split_at(name.char_indices().last()?.0);
        let rank = alphabet::letter(mark).map(|index| index + 1).or(mark.parse().ok())?;
        let stem = stem.trim_end_matches('#');
        let role = match listed(stem) {
            None if matches!(stem, "" | "a") => Role::Choice,
            Some(Heading { role: Role::Answer, name, .. }) if !name.starts_with("correct") => {
                Role::Choice
            }
            Some(Heading { role: role @ (Role::Choice | Role::Wrong), .. }) => role,
            _ => return None,
        };
        Some(Heading::new(role, rank))
    })
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || "_-.:*?/()[]【】「」・".contains(c)
}

/// Folded text without its blanks and punctuation.
pub(super) fn squash(folded: &str) -> String {
    folded.replace(is_gap, "")
}
