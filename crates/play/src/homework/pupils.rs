//! Who does a homework, and their answers as a table.

use hotseat_content::grid::{Cell, Grid};
use hotseat_content::rich::plain;
use hotseat_content::{Words, msg};
use hotseat_rules::homework::Homework;
use hotseat_store::{Class, PupilWork};

use crate::cell::figure;
use crate::{now, phrases};

/// With a class, all its pupils under their present names. Otherwise whoever has come, by name.
pub fn everyone(class: Option<&Class>, mut pupils: Vec<PupilWork>) -> Vec<PupilWork> {
    let Some(class) = class else {
        pupils.sort_by_cached_key(|pupil| hotseat_rules::fold(&pupil.name));
        return pupils;
    };
    let mut pupils = pupils.into_iter().peekable();
    let of_listed = |listed: &hotseat_store::Pupil| {
        let stored = pupils.next_if(|pupil| pupil.number == listed.card);
        let pupil = stored.or_else(|| (!listed.has_left).then(PupilWork::default))?;
        Some(PupilWork { number: listed.card, name: listed.name.clone(), ..pupil })
    };
    class.pupils.iter().filter_map(of_listed).collect()
}

/// A row for each pupil, with their mark and what they said to each question.
pub fn table(
    homework: &Homework,
    (class, pupils): (Option<Class>, Vec<PupilWork>),
    words: Words,
) -> Grid {
    let shown: Vec<_> = homework.questions().iter().map(|posed| posed.shown(words.0)).collect();
    let row = |PupilWork { name, work, .. }: &PupilWork| {
        let mark = figure(homework.progress(work, now()).mark);
        let said = homework.answers(work).into_iter().zip(&shown).map(|(answer, shown)| {
            let Some((response, right)) = answer else { return Cell::Empty };
            let text = phrases::response_text(&shown.options, response, words);
            Cell::Text(format!("{} {}", if right { "✓" } else { "✗" }, plain(&text)))
        });
        [Cell::Text(name.clone()), mark].into_iter().chain(said).collect()
    };
    let first = [msg!("column-name"), msg!("homework-mark-of", most = homework.out_of())]
        .map(|it| words.say(&it));
    let asked = (1..).zip(&shown).map(|(number, it)| format!("{number}. {}", plain(&it.text)));
    Grid {
        name: words.say(&msg!("class-marks")),
        header: first.into_iter().chain(asked).collect(),
        rows: everyone(class.as_ref(), pupils).iter().map(row).collect(),
    }
}
