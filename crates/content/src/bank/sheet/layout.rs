//! Which column of a sheet holds what: by its header, or by the look of its rows.

use hotseat_rules::{Lang, MAX_OPTIONS};

use super::book::Row;
use super::text::Preamble;
use super::{guess, infer, list};
use crate::bank::answers::{self, Way};
use crate::bank::commonest::commonest;
use crate::bank::heading::{Heading, Role};
use crate::bank::{Column, Options, Reading};
use crate::text::among;
use crate::{Message, msg};

/// How many filled rows are looked at to find the layout.
pub(super) const SAMPLE: usize = 100;
/// No header has more headings that are worth reading.
pub(super) const MAX_COLUMNS: usize = 100;

pub(super) struct Layout {
    /// Sorted by role and rank.
    pub columns: Vec<(usize, Heading)>,
    pub source: Source,
    /// The line that letters the options under the header.
    pub second_header: Option<usize>,
    /// What had to be inferred.
    pub doubt: Option<Message>,
    /// Whether it rests on the look of the cells alone, and the others that they allow as well.
    pub is_guess: bool,
    pub rivals: Vec<Reading>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Source {
    /// No header: a card's front and back.
    Cards,
    /// No header: the question, its options, and the answer in the last cell, before `end`.
    Keyed { end: usize },
    /// No header: each column holds one thing.
    Columns,
    /// The header's index among the rows.
    Header(usize),
}

impl Layout {
    pub(super) fn new(columns: Vec<(usize, Heading)>, source: Source) -> Layout {
        let mut layout = Layout {
            columns: Vec::new(),
            source,
            second_header: None,
            doubt: None,
            is_guess: false,
            rivals: Vec::new(),
        };
        layout.add(columns);
        layout
    }

    pub(super) fn add(&mut self, columns: impl IntoIterator<Item = (usize, Heading)>) {
        self.columns.extend(columns);
        self.columns.sort_by_key(|(_, heading)| (heading.role, heading.rank));
    }

    /// What a person has said of the columns comes before what the sheet shows.
    pub(super) fn find(
        rows: &[Row<'_>],
        preamble: &Preamble,
        options: Options<'_>,
    ) -> Option<Layout> {
        let rows = &rows[..rows.len().min(SAMPLE)];
        let mut layout = Layout::told(rows, Layout::shown(rows, preamble), options)?;
        layout.find_options_in_questions(rows);
        Some(layout)
    }

    fn told(rows: &[Row<'_>], found: Option<Layout>, options: Options<'_>) -> Option<Layout> {
        if options.columns.is_empty() && options.header.is_none() {
            return found;
        }
        let first = rows.iter().position(|row| row.cells().len() > 1)?;
        let header = found.as_ref().and_then(Layout::header);
        let header =
            options.header.map_or(header, |has_one| has_one.then_some(header.unwrap_or(first)));
        let columns = match options.columns {
            [] => found.as_ref()?.reading(rows).columns,
            told => told.to_vec(),
        };
        let heading = |(at, Column(told)): (usize, Column)| {
            // The sheet's own heading may say more, such as that its answers are numbers.
            let own = found
                .iter()
                .flat_map(|it| &it.columns)
                .find(|(column, own)| *column == at && own.role == told.role);
            (at, Heading { rank: at, name: own.map_or("", |(_, own)| own.name), ..told })
        };
        let told = Layout::new(
            columns.into_iter().enumerate().map(heading).collect(),
            header.map_or(Source::Columns, Source::Header),
        );
        Some(Layout { second_header: found.and_then(|it| it.second_header), ..told })
    }

    pub(super) fn header(&self) -> Option<usize> {
        if let Source::Header(index) = self.source { Some(index) } else { None }
    }

    /// What each column of these rows is taken for.
    pub(super) fn reading(&self, rows: &[Row<'_>]) -> Reading {
        let ends = || rows.iter().take(SAMPLE).map(|row| row.span().end.min(MAX_COLUMNS));
        let (question, last) = (self.column(Role::Question), commonest(ends()).map(|end| end - 1));
        let column = |at| match (self.columns.iter().find(|(column, _)| *column == at), self.source)
        {
            (Some((_, heading)), _) => {
                Column(Heading { lang: heading.lang, ..Heading::new(heading.role, 0) })
            }
            (None, Source::Keyed { .. }) if Some(at) == last => Column::of(Role::Answer),
            (None, Source::Keyed { .. }) if Some(at) > question => Column::of(Role::Choice),
            (None, _) => Column::of(Role::Unused),
        };
        Reading {
            columns: (0..ends().max().unwrap_or(0)).map(column).collect(),
            header: Some(self.header().is_some()),
            ..Reading::default()
        }
    }

    fn guessed(rows: &[Row<'_>]) -> Option<Layout> {
        let mut layouts = guess::layouts(rows).into_iter();
        let best = layouts.next()?;
        let doubt = Some(msg!("sheet-guessed", columns = best.reading(rows).column_list()));
        Some(Layout { rivals: layouts.map(|rival| rival.reading(rows)).collect(), doubt, ..best })
    }

    fn shown(rows: &[Row<'_>], preamble: &Preamble) -> Option<Layout> {
        if preamble.is_cards {
            return Layout::anki(rows, preamble);
        }
        let headed = |index: usize| {
            // Among flash cards, "front, back" may well be a card.
            let is_first = || rows[..index].iter().all(|row| row.cells().len() < 2);
            Layout::headed(rows, index).filter(|layout| !layout.is_cards() || is_first())
        };
        let header = (0..rows.len()).find_map(headed);
        // Under a header that lacks the question, the first option must not be taken for it.
        let is_headed = || rows.iter().any(|row| heads_options(&headings(*row)));
        header
            .or_else(|| {
                if is_headed() {
                    None
                } else {
                    Layout::guessed(rows).or_else(|| Layout::keyed(rows))
                }
            })
            .or_else(|| Layout::cards(rows))
    }

    pub(super) fn headed(rows: &[Row<'_>], index: usize) -> Option<Layout> {
        let (row, below) = (rows[index], &rows[index + 1..]);
        let mut columns = headings(row);
        let doubt = infer::mend(row, &mut columns);
        if heads_options(&columns) && columns.iter().all(|(_, h)| h.role != Role::Question) {
            // Whatever it is called, the question stands just before its answers.
            let first = columns.iter().find(|(_, heading)| heading.role <= Role::Wrong)?.0;
            let is_free = |&column: &usize| columns.iter().all(|known| known.0 != column);
            let before = first.checked_sub(1).filter(|&at| is_free(&at) && !row.get(at).is_empty());
            columns.push((before?, Heading::new(Role::Question, 0)));
        }
        let mut layout = Layout { doubt, ..Layout::new(columns, Source::Header(index)) };
        let choices = layout.all(Role::Choice).count();
        if choices == 1 && !layout.has(Role::Answer) {
            // "Q, A"
            let only = layout.columns.iter_mut().find(|(_, h)| h.role == Role::Choice)?;
            if row.cells().len() != 2 {
                return None;
            }
            only.1.role = Role::Answer;
        }
        // Of two columns for one thing only one is read, and the other is reported.
        let (has_wrong, mut seen) = (layout.has(Role::Wrong), Vec::new());
        layout.columns.retain(|&(_, Heading { role, lang, .. })| match role {
            Role::Choice => !has_wrong,
            Role::Wrong | Role::Media | Role::Unused => true,
            _ if seen.contains(&(role, lang)) => false,
            _ => {
                seen.push((role, lang));
                true
            }
        });
        let below = &below[..below.len().min(SAMPLE)];
        if layout.has(Role::Question) && !layout.has(Role::Answer) {
            layout.find_answer(row, below);
        }
        let is_whole = layout.has(Role::Question) && (layout.has(Role::Answer) || choices > 1);
        is_whole.then(|| {
            layout.widen(row, below);
            layout
        })
    }

    pub(super) fn keyed(rows: &[Row<'_>]) -> Option<Layout> {
        let wide: Vec<Row<'_>> = rows.iter().copied().filter(|r| r.cells().len() > 3).collect();
        let start = commonest(wide.iter().map(|row| row.span().start))?;
        let numbered = |row: &&Row<'_>| answers::whole(row.get(start)).is_some();
        let question = start + usize::from(wide.iter().filter(numbered).count() * 2 > wide.len());
        let usual = commonest(wide.iter().map(|row| row.span().end))?;
        let layout = Layout::new(
            vec![(question, Heading::new(Role::Question, 0))],
            Source::Keyed { end: usual.max(question + 6) },
        );
        let has_key = |row: &&Row<'_>| {
            let (answer, options) = (layout.answer(**row, None), layout.options(**row, None));
            [Way::Letter, Way::FromZero].iter().any(|r| r.find(answer, &options).is_ok())
        };
        let keyed = wide.iter().filter(has_key).count();
        (keyed * 2 >= wide.len() && keyed * 4 >= rows.len()).then_some(layout)
    }

    fn cards(rows: &[Row<'_>]) -> Option<Layout> {
        let pairs = || rows.iter().filter(|row| row.cells().len() == 2);
        let (front, end) = commonest(pairs().map(|row| (row.span().start, row.span().end)))?;
        let is_deck = pairs().count() > 1 && pairs().count() * 4 >= rows.len() * 3;
        let mut layout = is_deck.then(|| Layout::of_cards(front, end - 1))?;
        layout.find_card_header(rows);
        Some(layout)
    }

    fn anki(rows: &[Row<'_>], preamble: &Preamble) -> Option<Layout> {
        let mut fields = (0..).filter(|column| !preamble.reserved.contains(column));
        let (front, back) = (fields.next()?, fields.next()?);
        let mut layout = Layout::of_cards(front, back);
        layout.columns.extend(preamble.deck.map(|deck| (deck, Heading::new(Role::Category, 0))));
        let unused = |&column| (column, Heading::new(Role::Unused, 0));
        layout.columns.extend(preamble.reserved.iter().map(unused));
        rows.iter().any(|row| !row.get(back).is_empty()).then_some(layout)
    }

    fn of_cards(front: usize, back: usize) -> Layout {
        let sides = [(front, Role::Question), (back, Role::Answer)];
        let columns = sides.map(|(column, role)| (column, Heading::new(role, 0))).into();
        Layout::new(columns, Source::Cards)
    }

    /// Greater for a layout that is less likely to have been found by chance.
    pub(super) fn fit(&self) -> (bool, bool, bool, usize) {
        let is_headed = self.header().is_some() && !self.is_guess;
        let is_keyed = self.is_keyed() && !self.has_options_in_questions();
        (is_headed, is_headed || is_keyed, !self.is_guess, self.columns.len())
    }

    fn all(&self, role: Role) -> impl Iterator<Item = &(usize, Heading)> + Clone {
        self.columns.iter().filter(move |(_, heading)| heading.role == role)
    }

    pub(super) fn has(&self, role: Role) -> bool {
        self.column(role).is_some()
    }

    pub(super) fn column(&self, role: Role) -> Option<usize> {
        self.all(role).next().map(|(column, _)| *column)
    }

    pub(super) fn reads(&self, column: usize) -> bool {
        matches!(self.source, Source::Keyed { .. }) || self.columns.iter().any(|c| c.0 == column)
    }

    /// Whether the answer names one of the options, rather than being the only right one given.
    pub(super) fn is_keyed(&self) -> bool {
        matches!(self.source, Source::Keyed { .. }) || self.has(Role::Choice)
    }

    pub(super) fn is_cards(&self) -> bool {
        !self.is_keyed() && !self.has(Role::Wrong)
    }

    /// Whether the header is Kahoot's, Blooket's or Quizizz's, or itself says "number".
    pub(super) fn promises_positions(&self, header: Row<'_>) -> bool {
        let has = |names| self.columns.iter().any(|(_, heading)| among(names, heading.name));
        self.column(Role::Answer).is_some_and(|answer| header.get(answer).contains("(s)"))
            || has("correctanswer correctanswers") && has("timelimit timeinseconds questiontype")
            || has("answernumber answerno correctanswernumber correctoptionnumber")
            || has("正解番号 正答番号 解答番号")
    }

    /// The languages in which the row has a question, the leading one first.
    pub(super) fn languages(&self, row: Row<'_>) -> Vec<Option<Lang>> {
        let asked = self.all(Role::Question).filter(|(column, _)| !row.get(*column).is_empty());
        let mut languages: Vec<_> = asked.map(|(_, heading)| heading.lang).collect();
        languages.sort_by_key(Option::is_some);
        languages
    }

    /// The row's cells for a role, from the columns in that language or else the unmarked ones.
    pub(super) fn cells<'a>(
        &self,
        row: Row<'a>,
        role: Role,
        lang: Option<Lang>,
    ) -> impl Iterator<Item = &'a str> {
        let is_there =
            |&lang: &Option<Lang>| self.all(role).any(|(_, heading)| heading.lang == lang);
        let first = self.all(role).next().map(|(_, heading)| heading.lang);
        let lang = first.map(|first| [lang, None].into_iter().find(is_there).unwrap_or(first));
        let columns = self.all(role).filter(move |(_, heading)| Some(heading.lang) == lang);
        let part = move |cell: &'a str| match role {
            Role::Question if self.has_options_in_questions() => {
                list::after_question(cell).map_or(cell, |it| it.0)
            }
            Role::Choice if self.has_options_in_questions() => {
                list::after_question(cell).map_or("", |it| it.1)
            }
            _ => cell,
        };
        columns.map(move |(column, _)| part(row.get(*column)))
    }

    pub(super) fn has_options_in_questions(&self) -> bool {
        self.column(Role::Choice).is_some_and(|at| Some(at) == self.column(Role::Question))
    }

    pub(super) fn cell<'a>(&self, row: Row<'a>, role: Role, lang: Option<Lang>) -> &'a str {
        self.cells(row, role, lang).find(|cell| !cell.is_empty()).unwrap_or_default()
    }

    pub(super) fn answer<'a>(&self, row: Row<'a>, lang: Option<Lang>) -> &'a str {
        match self.source {
            Source::Keyed { .. } if row.cells().len() > 1 => row.get(row.span().end - 1),
            _ => self.cell(row, Role::Answer, lang),
        }
    }

    /// With their empty places. Unless the layout is keyed, the first is the right one.
    pub(super) fn options<'a>(&self, row: Row<'a>, lang: Option<Lang>) -> Vec<&'a str> {
        let mut options: Vec<&str> = match (self.source, self.column(Role::Question)) {
            (Source::Keyed { .. }, Some(question)) => {
                let columns = (question + 1..row.span().end - 1).take(2 * MAX_OPTIONS);
                columns.map(|column| row.get(column)).collect()
            }
            _ if self.is_keyed() => self.cells(row, Role::Choice, lang).collect(),
            _ => {
                let right = std::iter::once(self.answer(row, lang));
                return match self.wrong_list(row, lang) {
                    Some((cell, true)) => right.chain(list::split(cell)).collect(),
                    _ => right.chain(self.cells(row, Role::Wrong, lang)).collect(),
                };
            }
        };
        if let [cell] = options[..] {
            options = list::split(cell);
        }
        list::without_labels(&options).unwrap_or(options)
    }

    /// The cell of a lone, unnumbered column of wrong options, and whether it is headed as a list.
    pub(super) fn wrong_list<'a>(
        &self,
        row: Row<'a>,
        lang: Option<Lang>,
    ) -> Option<(&'a str, bool)> {
        let name = self.all(Role::Wrong).next()?.1.name;
        // Japanese and Hindi headings do not show the plural.
        let is_list = name.ends_with('s') || !name.is_ascii();
        let mut cells = self.cells(row, Role::Wrong, lang);
        let cell = cells.next()?;
        (!name.is_empty() && cells.next().is_none()).then_some((cell, is_list))
    }
}

fn headings(row: Row<'_>) -> Vec<(usize, Heading)> {
    let read = |(column, cell)| Some((column, Heading::read(cell)?));
    row.cells().take(MAX_COLUMNS).filter_map(read).collect()
}

/// Whether there is an answer and a first and second option: more than a question's row has by
/// chance, which may well hold the word "right" and a letter.
fn heads_options(columns: &[(usize, Heading)]) -> bool {
    let has = |rank| {
        let is_option = |role| matches!(role, Role::Choice | Role::Wrong);
        columns.iter().any(|(_, heading)| is_option(heading.role) && heading.rank == rank)
    };
    has(1) && has(2) && columns.iter().any(|(_, heading)| heading.role == Role::Answer)
}
