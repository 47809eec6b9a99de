//! A page of things to pick, each of which does something.

use hotseat_content::{Message, msg};

use super::{Entry, Menu, panel};
use crate::app::App;
use crate::screen::canvas::{Canvas, wrap};
use crate::screen::scene::{Go, Input, KeyHint, Scene};
use crate::screen::theme::{MUTED, TEXT};
use crate::stop::Flow;

/// Nobody arrows through more rows than this; the command line can name any of them.
const LONGEST_SECTION: usize = 1_000;

type Action = Box<dyn Fn(&mut App) -> Flow<Go>>;
type Build = Box<dyn FnMut(&mut App) -> Flow<Page>>;

pub(in crate::screen) struct Row {
    entry: Entry,
    action: Action,
    /// Whether it is the present one of several that exclude each other.
    present: bool,
}

impl Row {
    pub(in crate::screen) fn new(
        label: String,
        action: impl Fn(&mut App) -> Flow<Go> + 'static,
    ) -> Row {
        let entry = Entry { key: None, label, value: String::new() };
        Row { entry, action: Box::new(action), present: false }
    }

    pub(in crate::screen) fn key(mut self, key: char) -> Row {
        self.entry.key = Some(key);
        self
    }

    pub(in crate::screen) fn value(mut self, value: String) -> Row {
        self.entry.value = value;
        self
    }

    pub(in crate::screen) fn tick(mut self, on: bool) -> Row {
        self.entry.label.insert_str(0, if on { "[✓] " } else { "[ ] " });
        self
    }

    pub(in crate::screen) fn radio(mut self, present: bool) -> Row {
        self.entry.label.insert_str(0, if present { "(•) " } else { "( ) " });
        Row { present, ..self }
    }
}

/// What a [`List`] shows: panels of rows, between paragraphs.
pub(in crate::screen) struct Page {
    pub above: Vec<String>,
    pub sections: Vec<(Message, Vec<Row>)>,
    pub below: Vec<String>,
}

impl Page {
    pub(in crate::screen) fn of(heading: Message, mut rows: Vec<Row>) -> Page {
        let mut count = 0..;
        rows.retain(|row| row.entry.key.is_some() || count.next() < Some(LONGEST_SECTION));
        Page { above: Vec::new(), sections: vec![(heading, rows)], below: Vec::new() }
    }

    fn rows(&self) -> impl Iterator<Item = &Row> {
        self.sections.iter().flat_map(|(_, rows)| rows)
    }
}

/// Its page is built anew after everything that may have changed it.
pub(in crate::screen) struct List {
    title: Message,
    build: Build,
    page: Page,
    menu: Menu,
    takes_files: bool,
}

impl List {
    pub(in crate::screen) fn new(
        app: &mut App,
        title: Message,
        mut build: impl FnMut(&mut App) -> Flow<Page> + 'static,
    ) -> Flow<List> {
        let page = build(app)?;
        let menu = Menu { cursor: page.rows().position(|row| row.present).unwrap_or(0) };
        Ok(List { title, build: Box::new(build), page, menu, takes_files: false })
    }

    pub(in crate::screen) fn open(
        app: &mut App,
        title: Message,
        build: impl FnMut(&mut App) -> Flow<Page> + 'static,
    ) -> Flow<Box<dyn Scene>> {
        Ok(Box::new(List::new(app, title, build)?))
    }

    pub(in crate::screen) fn taking_files(self) -> List {
        List { takes_files: true, ..self }
    }
}

impl Scene for List {
    fn title(&self) -> Message {
        self.title.clone()
    }

    fn draw(&self, canvas: &mut Canvas) {
        let Page { above, sections, below } = &self.page;
        let column = canvas.page.centered(76);
        let prose = column.inset(2);
        let lines = above.iter().chain(below).map(|text| wrap(text, prose.width).len());
        let rows = lines.sum::<usize>() + self.page.rows().count() + 3 * sections.len();
        let mut y = (usize::from(canvas.height).saturating_sub(rows) / 3) as u16;
        y = above.iter().fold(y, |y, text| canvas.text(prose, y, text, TEXT));
        y += u16::from(!above.is_empty());
        let mut first = 0;
        for (heading, rows) in sections {
            let entries: Vec<Entry> = rows.iter().map(|row| row.entry.clone()).collect();
            y = panel(canvas, column, y, heading, |canvas, _, y| {
                self.menu.draw(canvas, column.inset(1), y, &entries, first)
            }) + 1;
            first += rows.len();
        }
        below.iter().fold(y, |y, text| canvas.text(prose, y, text, MUTED));
    }

    fn keys(&self) -> Vec<KeyHint> {
        vec![
            KeyHint::group("↑↓", msg!("key-move")),
            KeyHint::new(Input::Enter, msg!("key-choose")),
            KeyHint::new(Input::Esc, msg!("key-back")),
        ]
    }

    fn input(&mut self, app: &mut App, input: Input) -> Flow<Go> {
        if matches!(input.plain(), Input::Esc | Input::Char('q')) {
            return Ok(Go::Back);
        }
        let keys: Vec<_> = self.page.rows().map(|row| row.entry.key).collect();
        let picked = self.menu.input(input, &keys).and_then(|at| self.page.rows().nth(at));
        let Some(row) = picked else { return Ok(Go::Stay) };
        let go = (row.action)(app)?;
        if matches!(go, Go::Stay | Go::Tell(_)) {
            self.enter(app)?;
        }
        Ok(go)
    }

    fn enter(&mut self, app: &mut App) -> Flow {
        let key = self.page.rows().nth(self.menu.cursor).and_then(|row| row.entry.key);
        self.page = (self.build)(app)?;
        let same = self.page.rows().position(|row| key.is_some() && row.entry.key == key);
        let last = self.page.rows().count().saturating_sub(1);
        self.menu.cursor = same.unwrap_or(self.menu.cursor.min(last));
        Ok(())
    }

    fn takes_files(&self) -> bool {
        self.takes_files
    }
}
