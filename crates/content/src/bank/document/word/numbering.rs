//! What Word keeps outside the text: styles, and the numbers and bullets of lists.

use std::collections::HashMap;

use crate::bank::Mark;
use crate::bank::xml::Element;

const LEVELS: usize = 9;
const DEEPEST_STYLE: usize = 10;

#[derive(Clone, Default)]
pub(super) struct Style {
    based_on: Option<String>,
    pub is_heading: bool,
    /// The list's id, and the level in it.
    pub list: Option<(String, usize)>,
    /// Each mark that it turns on or off.
    pub marks: Vec<(Mark, bool)>,
}

#[derive(Clone, Default)]
struct Level {
    format: String,
    /// Such as `%1.%2)`.
    pattern: String,
    start: u32,
}

struct List {
    /// Lists of one definition count on from one another, unless they say where to start.
    definition: String,
    levels: [Level; LEVELS],
    restarts: Vec<(usize, u32)>,
}

pub(super) struct Styles {
    styles: HashMap<String, Style>,
    lists: HashMap<String, List>,
    counts: HashMap<String, [Option<u32>; LEVELS]>,
}

fn level_of(element: &Element) -> usize {
    element.get("ilvl").and_then(|level| level.parse().ok()).unwrap_or(0_usize).min(LEVELS - 1)
}

impl Style {
    /// What a style, a paragraph or a run says for itself.
    pub(super) fn own(element: &Element) -> Style {
        let level =
            element.value("pPr/numPr/ilvl").and_then(|level| level.parse().ok()).unwrap_or(0_usize);
        let name = element.value("name").unwrap_or_default().to_lowercase();
        let mark = |property: &Element| {
            let mark = match property.name.as_str() {
                "b" => Mark::Bold,
                "i" => Mark::Italic,
                "u" => Mark::Underline,
                "highlight" | "shd" => Mark::Highlight,
                "color" => Mark::Colour,
                _ => return None,
            };
            let value = property.get("fill").or(property.get("val")).unwrap_or_default();
            let is_grey = mark == Mark::Colour
                && value.len() == 6
                && value.get(..2) == value.get(2..4)
                && value.get(..2) == value.get(4..);
            Some((
                mark,
                !is_grey
                    && !matches!(
                        value,
                        "0" | "false" | "none" | "auto" | "FFFFFF" | "ffffff" | "white" | "clear"
                    ),
            ))
        };
        Style {
            based_on: element
                .value("basedOn")
                .or(element.value("pPr/pStyle"))
                .or(element.value("rPr/rStyle"))
                .map(Into::into),
            is_heading: name.starts_with("heading") || name == "title",
            list: element.value("pPr/numPr/numId").map(|id| (id.to_owned(), level.min(LEVELS - 1))),
            marks: element
                .at("rPr")
                .into_iter()
                .flat_map(|it| &it.children)
                .filter_map(mark)
                .collect(),
        }
    }

    pub(super) fn has(&self, mark: Mark) -> Option<bool> {
        self.marks.iter().find(|(own, _)| *own == mark).map(|(_, is_on)| *is_on)
    }
}

impl Styles {
    pub(super) fn new(styles: &Element, numbering: &Element) -> Styles {
        let styles = styles
            .all("style")
            .filter_map(|style| Some((style.get("styleId")?.to_owned(), Style::own(style))));
        let definitions: HashMap<&str, &Element> = numbering
            .all("abstractNum")
            .filter_map(|it| Some((it.get("abstractNumId")?, it)))
            .collect();
        let list = |list: &Element| {
            let definition = list.value("abstractNumId")?;
            let mut levels: [Level; LEVELS] = Default::default();
            let overrides = list.all("lvlOverride").take(LEVELS).filter_map(|it| it.at("lvl"));
            for level in definitions.get(definition)?.all("lvl").take(LEVELS).chain(overrides) {
                let text = |path| level.value(path).unwrap_or_default().chars().take(40).collect();
                let start = level.value("start").and_then(|start| start.parse().ok()).unwrap_or(1);
                levels[level_of(level)] =
                    Level { format: text("numFmt"), pattern: text("lvlText"), start };
            }
            let restart =
                |it: &Element| Some((level_of(it), it.value("startOverride")?.parse().ok()?));
            let restarts = list.all("lvlOverride").filter_map(restart).collect();
            Some((
                list.get("numId")?.to_owned(),
                List { definition: definition.to_owned(), levels, restarts },
            ))
        };
        Styles {
            styles: styles.collect(),
            lists: numbering.all("num").filter_map(list).collect(),
            counts: HashMap::new(),
        }
    }

    /// With all that it takes from its styles.
    pub(super) fn of(&self, element: &Element) -> Style {
        let mut style = Style::own(element);
        for _ in 0..DEEPEST_STYLE {
            let Some(base) = style.based_on.take().and_then(|id| self.styles.get(&id)) else {
                break;
            };
            style.is_heading |= base.is_heading;
            style.list = style.list.or_else(|| base.list.clone());
            style.marks.extend(base.marks.iter().take(Mark::ALL.len()));
            style.based_on = base.based_on.clone();
        }
        style
    }

    /// Counts one more item, and returns its label, which is empty for a bullet. `None` if it is in no list.
    pub(super) fn next_label(&mut self, (id, level): &(String, usize)) -> Option<String> {
        let List { definition, levels, restarts } = self.lists.get_mut(id)?;
        let counts = self.counts.entry(definition.clone()).or_default();
        let restart =
            restarts.iter().position(|(own, _)| own == level).map(|at| restarts.swap_remove(at).1);
        counts[*level] = restart
            .or(counts[*level].map(|count| count.saturating_add(1)))
            .or(Some(levels[*level].start));
        counts[level + 1..].fill(None);
        let Level { format, pattern, .. } = &levels[*level];
        let number = |label: String, at: usize| {
            label.replace(
                &format!("%{}", at + 1),
                &spelt(counts[at].unwrap_or(1), &levels[at].format),
            )
        };
        match format.as_str() {
            "none" => None,
            "bullet" => Some(String::new()),
            _ => Some((0..=*level).fold(pattern.clone(), number)),
        }
    }
}

fn spelt(count: u32, format: &str) -> String {
    let symbols = match format {
        "upperLetter" => "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z",
        "lowerLetter" => "a b c d e f g h i j k l m n o p q r s t u v w x y z",
        "upperRoman" => "I II III IV V VI VII VIII IX X",
        "lowerRoman" => "i ii iii iv v vi vii viii ix x",
        "decimalEnclosedCircle" => "① ② ③ ④ ⑤ ⑥ ⑦ ⑧ ⑨ ⑩",
        "aiueo" | "aiueoFullWidth" => "ア イ ウ エ オ カ キ ク",
        "hindiVowels" | "hindiConsonants" => "क ख ग घ ङ च",
        "russianLower" | "russianUpper" => "а б в г д е",
        _ => "",
    };
    let symbol = symbols.split_terminator(' ').nth((count as usize).wrapping_sub(1));
    symbol.map_or_else(|| count.to_string(), Into::into)
}
