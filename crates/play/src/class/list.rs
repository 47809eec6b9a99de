//! Changing who is in a class. A pupil is their card, so their marks outlast any change.

use std::collections::{BTreeSet, HashMap, HashSet};

use hotseat_content::register::{Entry, Register};
use hotseat_content::{Message, msg, text};
use hotseat_rules::fold;
use hotseat_scan::CARDS;
use hotseat_store::{Class, Pupil, new_id};

/// What becomes of a pupil whom a list does not have.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Missing {
    Stay,
    Leave,
}

/// With nobody in it, and not yet stored.
pub fn new(owner: Option<&str>, name: String) -> Class {
    Class { id: new_id(), owner: owner.map(Into::into), name, version: 0, pupils: Vec::new() }
}

/// Adds the register's new pupils, and returns what the teacher should know.
pub fn take_in(
    class: &mut Class,
    register: Register,
    missing: Missing,
) -> Result<Vec<Message>, Message> {
    let Register { entries, left_out: mut notes } = register;
    let too_large = || msg!("class-too-large", limit = *CARDS.end());
    if entries.len() > *CARDS.end() as usize {
        return Err(too_large());
    }
    let mut copies = HashMap::<String, usize>::new();
    entries.iter().for_each(|entry| *copies.entry(fold(&entry.name)).or_default() += 1);
    let is_first_list = class.pupils.is_empty();
    // A newcomer may have the name of someone who has left. A whole list that has them again brings them back.
    let may_match = |&at: &usize| missing == Missing::Leave || !class.pupils[at].has_left;
    let mut unmatched: BTreeSet<usize> = (0..class.pupils.len()).filter(may_match).collect();
    let mut places: Vec<Option<usize>> = vec![None; entries.len()];
    let ways: [fn(&Pupil, &Entry) -> bool; 3] = [
        |pupil, entry| pupil.roll == entry.roll && is_called(pupil, &entry.name),
        |pupil, entry| is_called(pupil, &entry.name),
        is_respelt,
    ];
    // A list of newcomers may begin its numbers again.
    for is_same in &ways[..if missing == Missing::Leave { 3 } else { 2 }] {
        for (place, entry) in places.iter_mut().zip(&entries).filter(|it| it.0.is_none()) {
            *place = unmatched.iter().copied().find(|&at| is_same(&class.pupils[at], entry));
            place.inspect(|at| _ = unmatched.remove(at));
        }
    }
    if missing == Missing::Leave {
        for at in unmatched {
            if !std::mem::replace(&mut class.pupils[at].has_left, true) {
                notes.push(msg!("class-has-left", name = &class.pupils[at].name));
            }
        }
    }
    let mut taken: HashSet<String> = class.pupils.iter().map(|pupil| fold(&pupil.name)).collect();
    for (place, Entry { name, roll }) in places.into_iter().zip(entries) {
        let is_shared = copies[&fold(&name)] > 1;
        let Some(at) = place else {
            let card = class.pupils.len() as u32 + 1;
            if !CARDS.contains(&card) {
                return Err(too_large());
            }
            let own = take_name(&mut taken, &name, if is_shared { roll.as_deref() } else { None });
            notes
                .extend((own != name).then(|| msg!("class-told-apart", name = name, shown = &own)));
            notes.extend(
                (!is_first_list).then(|| msg!("class-has-joined", name = &own, card = card)),
            );
            class.pupils.push(Pupil { card, name: own, roll, has_left: false });
            continue;
        };
        if !is_called(&class.pupils[at], &name) {
            let own = take_name(&mut taken, &name, None);
            taken.remove(&fold(&class.pupils[at].name));
            notes.push(msg!("class-renamed", name = &class.pupils[at].name, to = &own));
            class.pupils[at].name = own;
        } else if missing == Missing::Stay {
            notes.push(msg!("class-has-already", name = name));
        }
        let pupil = &mut class.pupils[at];
        pupil.has_left = false;
        pupil.roll = if missing == Missing::Leave { roll } else { pupil.roll.take() };
    }
    Ok(notes)
}

pub fn change_pupil(
    class: &mut Class,
    card: u32,
    name: Option<&str>,
    has_left: Option<bool>,
) -> Result<(), Message> {
    let name = name.map(text::name).transpose()?;
    if let Some(name) = name.as_ref().filter(|name| is_taken(class, name, card)) {
        return Err(msg!("api-name-taken", name = name));
    }
    let pupil = class.pupils.iter_mut().find(|it| it.card == card).ok_or(msg!("api-not-found"))?;
    pupil.name = name.unwrap_or(pupil.name.clone());
    pupil.has_left = has_left.unwrap_or(pupil.has_left);
    Ok(())
}

/// With or without the number that tells them from a namesake.
fn is_called(pupil: &Pupil, name: &str) -> bool {
    let is_number = |rest: &str| rest.ends_with(')') && rest.contains(char::is_numeric);
    let bare = pupil.name.rsplit_once(" (").filter(|it| is_number(it.1)).map(|it| it.0);
    [Some(pupil.name.as_str()), bare].into_iter().flatten().any(|own| fold(own) == fold(name))
}

/// The same roll number, and a name that has only gained or lost a word. Anyone else may be a new pupil in
/// an old one's place, who must not get their marks.
fn is_respelt(pupil: &Pupil, entry: &Entry) -> bool {
    let words = |name: &str| fold(name).split(' ').map(String::from).collect::<BTreeSet<_>>();
    let (old, new) = (words(&pupil.name), words(&entry.name));
    pupil.roll.is_some() && pupil.roll == entry.roll && (old.is_subset(&new) || new.is_subset(&old))
}

fn is_taken(class: &Class, name: &str, except: u32) -> bool {
    let wanted = fold(name);
    class.pupils.iter().any(|pupil| pupil.card != except && fold(&pupil.name) == wanted)
}

/// `Priya (12)` by her roll number, or else `Priya`, `Priya (2)` and so on. `taken` holds folded names.
fn take_name(taken: &mut HashSet<String>, name: &str, roll: Option<&str>) -> String {
    let first = roll.map_or_else(|| name.to_owned(), |roll| format!("{name} ({roll})"));
    let mut names = [first].into_iter().chain((2..).map(|number| format!("{name} ({number})")));
    names.find(|name| taken.insert(fold(name))).unwrap_or_default()
}
