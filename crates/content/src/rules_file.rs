//! Rules files: a quiz's ladder, clocks and lifelines in TOML. The presets are such files.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::OnceLock;

use hotseat_rules::quiz::{Lifeline, Prize, Rules, Rung};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::decode::decode;
use crate::file::{self, MB, at_line};
use crate::{Message, msg, text, typed};

pub const MAX_RUNGS: usize = 100;
const MAX_AMOUNT: u64 = 999_999_999_999_999;
const MAX_PRIZE: usize = 80;
/// The rungs of the shortest preset.
const FULL_LADDER: usize = 15;

/// The first is the default, and lends its clocks and lifelines to files that name none.
const PRESETS: [(&str, &str); 3] = [
    ("kbc", include_str!("../data/rules/kbc.toml")),
    ("uk", include_str!("../data/rules/uk.toml")),
    ("us", include_str!("../data/rules/us.toml")),
];
pub const PRESET_NAMES: [&str; 3] = [PRESETS[0].0, PRESETS[1].0, PRESETS[2].0];

const LIFELINE_KEYS: [&str; 6] = ["fifty", "audience", "phone", "flip", "expert", "dip"];
const KEYS: [&str; 5] = ["currency", "rungs", "milestones", "clocks", "lifelines"];

/// The preset of this name, or else the file at this path.
pub fn load(name: &Path) -> Result<Rules, Message> {
    match preset(&name.to_string_lossy()) {
        Some(rules) => Ok(rules),
        None if !name.exists() => Err(msg!("rules-unknown", name = file::path_text(name))),
        None => file::read_with(name, MB, |bytes| {
            // Text pasted from a web page has no-break blanks, which TOML forbids.
            let text = decode(bytes)?.replace('\u{a0}', " ");
            // A word processor curls the quotes. Inside straight ones they are part of a prize.
            parse(&if text.contains('"') { text } else { text.replace(['“', '”'], "\"") })
        }),
    }
}

pub fn preset(name: &str) -> Option<Rules> {
    static READ: [OnceLock<Option<Rules>>; PRESETS.len()] = [const { OnceLock::new() }; _];
    let index = PRESET_NAMES.iter().position(|preset| name.eq_ignore_ascii_case(preset))?;
    READ[index].get_or_init(|| parse(PRESETS[index].1).ok()).clone()
}

/// Rules with the usual clocks and lifelines, from each rung's prize as typed and whether it is
/// a milestone. A short ladder gets its later lifelines sooner, or it would end before them.
pub fn ladder<'a>(
    currency: &str,
    typed: impl ExactSizeIterator<Item = (&'a str, bool)>,
) -> Result<Rules, Message> {
    if !(1..=MAX_RUNGS).contains(&typed.len()) {
        return Err(msg!("ladder-rung-count", most = MAX_RUNGS));
    }
    let mut prizes = Prizes { currency: text_within(&text::one_line(currency))?, below: 0 };
    let rung = |((text, milestone), number): ((&str, bool), usize)| {
        let prize = prizes.next(&text::one_line(text), true);
        let refusal = |_| msg!("ladder-bad-rung", rung = number, limit = MAX_PRIZE);
        Ok(Rung { prize: prize.map_err(refusal)?, milestone })
    };
    let rungs: Vec<Rung> = typed.zip(1..).map(rung).collect::<Result<_, Message>>()?;
    let usual = Source::parse(PRESETS[0].1)?;
    let mut lifelines = usual.lifelines()?;
    for from in lifelines.values_mut() {
        *from = 1 + (*from - 1) * rungs.len().min(FULL_LADDER) / FULL_LADDER;
    }
    Ok(Rules { clocks: usual.clocks(rungs.len())?, lifelines, rungs })
}

/// Reads a ladder's prizes from the bottom up. Amounts must rise.
struct Prizes {
    currency: String,
    below: u64,
}

impl Prizes {
    fn next(&mut self, text: &str, may_be_words: bool) -> Result<Prize, Message> {
        match typed::integer(text).map(u64::try_from) {
            Ok(Ok(amount)) if amount > self.below && amount <= MAX_AMOUNT => {
                self.below = amount;
                Ok(Prize::Money { amount, currency: self.currency.clone() })
            }
            Err(_) if may_be_words && !text.is_empty() => text_within(text).map(Prize::Words),
            _ => Err(msg!("rules-bad-rung", rung = text::excerpt(text), below = self.below)),
        }
    }
}

pub fn parse(source: &str) -> Result<Rules, Message> {
    let (file, defaults) = (Source::parse(source)?, Source::parse(PRESETS[0].1)?);
    let stating = |key| if file.table.contains_key(key) { &file } else { &defaults };
    let rungs = file.rungs()?;
    Ok(Rules {
        clocks: stating("clocks").clocks(rungs.len())?,
        lifelines: stating("lifelines").lifelines()?,
        rungs,
    })
}

type Value<'a> = Spanned<DeValue<'a>>;

struct Source<'a> {
    text: &'a str,
    table: DeTable<'a>,
}

impl<'a> Source<'a> {
    fn parse(text: &'a str) -> Result<Source<'a>, Message> {
        let mut source = Source { text, table: DeTable::new() };
        let table = DeTable::parse(text).map_err(|error| {
            let problem = msg!("rules-not-toml");
            source.at(error.span().unwrap_or_default(), problem)
        })?;
        source.table = table.into_inner();
        source.only(&source.table, &KEYS)?;
        Ok(source)
    }

    fn at(&self, span: std::ops::Range<usize>, problem: Message) -> Message {
        let breaks = self.text.bytes().take(span.start).filter(|&byte| byte == b'\n').count();
        at_line(breaks + 1, problem)
    }

    fn only(&self, table: &DeTable<'_>, known: &[&str]) -> Result<(), Message> {
        table.keys().find(|key| !known.contains(&key.as_ref().as_ref())).map_or(Ok(()), |key| {
            let name = text::excerpt(key.as_ref());
            Err(self
                .at(key.span(), msg!("rules-unknown-key", key = name, known = known.join(", "))))
        })
    }

    fn list(&self, key: &str) -> Result<&[Value<'a>], Message> {
        let Some(value) = self.table.get(key) else { return Ok(&[]) };
        let list = value.as_ref().as_array().map(|list| &list[..]);
        list.ok_or_else(|| self.at(value.span(), msg!("rules-list-wanted", key = key)))
    }

    fn subtable<'v>(&self, key: &str, value: &'v Value<'a>) -> Result<&'v DeTable<'a>, Message> {
        let table = value.as_ref().as_table();
        table.ok_or_else(|| self.at(value.span(), msg!("rules-table-wanted", key = key)))
    }

    /// Reads a number or a string as if it had been typed, so that quotes make no difference.
    fn typed<T>(
        &self,
        value: &Value<'_>,
        read: impl FnOnce(&str) -> Result<T, Message>,
    ) -> Result<T, Message> {
        let number = || self.text[value.span()].replace('_', "");
        let text = value.as_ref().as_str().map_or_else(number, text::one_line);
        read(&text).map_err(|problem| self.at(value.span(), problem))
    }

    fn position(&self, value: &Value<'_>, most: usize) -> Result<usize, Message> {
        Ok(self.typed(value, |text| typed::count(text, most as u32))? as usize)
    }

    fn rungs(&self) -> Result<Vec<Rung>, Message> {
        let currency = self.table.get("currency").map(|value| self.typed(value, text_within));
        let currency = currency.transpose()?.unwrap_or_default();
        let values = self.list("rungs")?;
        if !(1..=MAX_RUNGS).contains(&values.len()) {
            let problem = msg!("rules-rung-count", count = values.len(), most = MAX_RUNGS);
            return Err(match self.table.get("rungs") {
                Some(list) => self.at(list.span(), problem),
                None => problem,
            });
        }
        let mut prizes = Prizes { currency, below: 0 };
        let mut rungs = Vec::new();
        for value in values {
            let prize = self.typed(value, |text| prizes.next(text, value.as_ref().is_str()))?;
            rungs.push(Rung { prize, milestone: false });
        }
        for value in self.list("milestones")? {
            let rung = self.position(value, rungs.len());
            let explain =
                |_| self.at(value.span(), msg!("rules-bad-milestone", most = rungs.len()));
            let rung = rung.map_err(explain)?;
            rungs[rung - 1].milestone = true;
        }
        Ok(rungs)
    }

    fn clocks(&self, rungs: usize) -> Result<Vec<Option<u32>>, Message> {
        let mut changes = BTreeMap::new();
        for value in self.list("clocks")? {
            let clock = self.subtable("clocks", value)?;
            self.only(clock, &["from", "seconds"])?;
            let (Some(from), Some(seconds)) = (clock.get("from"), clock.get("seconds")) else {
                return Err(self.at(value.span(), msg!("rules-clock-shape")));
            };
            changes.insert(self.position(from, MAX_RUNGS)?, self.typed(seconds, typed::clock)?);
        }
        let seconds = |number| changes.range(..=number).next_back().and_then(|(_, clock)| *clock);
        Ok((1..=rungs).map(seconds).collect())
    }

    fn lifelines(&self) -> Result<BTreeMap<Lifeline, usize>, Message> {
        let Some(value) = self.table.get("lifelines") else { return Ok(BTreeMap::new()) };
        let table = self.subtable("lifelines", value)?;
        self.only(table, &LIFELINE_KEYS)?;
        let named = Lifeline::ALL.into_iter().zip(LIFELINE_KEYS);
        named
            .filter_map(|(lifeline, key)| Some((lifeline, table.get(key)?)))
            .map(|(lifeline, from)| Ok((lifeline, self.position(from, MAX_RUNGS)?)))
            .collect()
    }
}

fn text_within(text: &str) -> Result<String, Message> {
    let fits = text.chars().count() <= MAX_PRIZE;
    fits.then(|| text.to_owned()).ok_or_else(|| msg!("rules-text-too-long", limit = MAX_PRIZE))
}

impl crate::Words {
    /// A preset ladder by its name in this language; any other by its own.
    pub fn ladder(self, name: &str) -> String {
        match name {
            "kbc" => self.say(&msg!("ladder-kbc")),
            "uk" => self.say(&msg!("ladder-uk")),
            "us" => self.say(&msg!("ladder-us")),
            OF_THE_BANK => self.say(&msg!("ladder-of-the-bank")),
            _ => name.to_owned(),
        }
    }
}

/// The name of a ladder that is a bank's own prizes. No file has it.
pub const OF_THE_BANK: &str = "/prizes";

/// The ladder that a bank's prizes make. `None` if there are none, or they are the usual one's.
pub fn of_prizes(prizes: &[String], usual: &Rules) -> Option<Result<Rules, Message>> {
    let Some(mut amounts) =
        prizes.iter().map(|prize| typed::amount(prize)).collect::<Option<Vec<_>>>()
    else {
        return Some(ladder("", prizes.iter().map(|prize| (prize.as_str(), false))));
    };
    amounts.sort_by_key(|(_, amount)| *amount);
    amounts.dedup_by_key(|(_, amount)| *amount);
    let is_usual = |((sign, own), rung): (&(&str, u64), &Rung)| matches!(&rung.prize, Prize::Money { amount, currency } if amount == own && (sign.is_empty() || sign == currency));
    if amounts.is_empty()
        || amounts.len() == usual.rungs.len() && amounts.iter().zip(&usual.rungs).all(is_usual)
    {
        return None;
    }
    let figures: Vec<String> = amounts.iter().map(|(_, amount)| amount.to_string()).collect();
    Some(ladder(amounts[0].0, figures.iter().map(|figure| (figure.as_str(), false))))
}
