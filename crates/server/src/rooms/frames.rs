//! Encoding a viewer's next frame. What viewers share is encoded once a language, and a viewer is
//! sent only the parts that differ from those it has.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, Hash};
use std::sync::LazyLock;

use axum::extract::ws::Utf8Bytes;
use hotseat_content::Words;
use hotseat_protocol::room::{RoomAck, RoomClock, RoomClosed, RoomFrame, RoomQuestion};
use hotseat_rules::room::{Objection, Phase, Role, Room, SeatId, Waiting};
use hotseat_rules::{Lang, Level, Millis};
use serde::Serialize;
use strum::{EnumCount, IntoStaticStr};

use super::hello::TurnedAway;
use crate::network::Addresses;
use crate::present;

const ON_A_PHONE: usize = 3;
const ON_A_SCREEN: usize = 10;

/// The part that a client plays.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Part {
    Player(SeatId),
    Stage,
    Console,
}

/// The fields of a `RoomView`.
#[derive(Clone, Copy, EnumCount, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
enum Field {
    Room,
    Scene,
    Round,
    Question,
    Paper,
    Buzzes,
    Guesses,
    Marking,
    Race,
    Clock,
    Reveal,
    Standings,
    Contest,
    Climb,
    Ladder,
    Lifelines,
    Tally,
    Roster,
    You,
    Yours,
    Console,
    Key,
}

/// What one client wants to see, and what it has.
pub(super) struct ViewerState {
    pub part: Part,
    pub lang: Lang,
    /// The question whose answer the host asked for.
    pub peeked: Option<u32>,
    /// The guess whose hint the host asked for.
    pub hinted: Option<present::roster::Guess>,
    /// Of the roster: the text looked for, and how many to skip.
    pub window: (String, usize),
    /// A hash of each field; 0 for one that it lacks.
    has: [u64; Field::COUNT],
    /// The edition that its roster and its marking were made for. They are costly, and change with no other.
    pub listed: Option<u64>,
}

impl ViewerState {
    pub(super) fn new(part: Part, lang: Lang) -> ViewerState {
        ViewerState {
            part,
            lang,
            peeked: None,
            hinted: None,
            window: Default::default(),
            has: Default::default(),
            listed: None,
        }
    }

    /// Its roster and its marking.
    fn lists(&self, room: &Room, picks_a_friend: bool) -> [(Field, Encoded); 2] {
        let has_peeked = self.peeked == Some(room.scene().question);
        let roster = match self.part {
            Part::Console => {
                let shows = |guess| has_peeked || self.hinted == Some(guess);
                Some(present::roster::for_host(room, &self.window, shows, Words(self.lang)))
            }
            Part::Stage if room.scene().phase == Phase::Lobby || room.has_class() => {
                Some(present::roster::latest_to_join(room))
            }
            Part::Player(seat) if picks_a_friend => {
                Some(present::roster::friends(room, seat, &self.window))
            }
            _ => None,
        };
        let is_console = self.part == Part::Console;
        let marking = if is_console { present::night::marking(room, has_peeked) } else { None };
        [(Field::Roster, encode(roster)), (Field::Marking, encode(marking))]
    }
}

#[derive(Default)]
struct Encoded {
    json: String,
    hash: u64,
}

fn hash(value: impl Hash) -> u64 {
    static HASHER: LazyLock<foldhash::quality::RandomState> = LazyLock::new(Default::default);
    HASHER.hash_one(value) | 1
}

/// Serialising fails only for a map with keys that JSON lacks, and no message has one.
fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

fn encode(value: Option<impl Serialize>) -> Encoded {
    value
        .map(|value| json(&value))
        .map(|json| Encoded { hash: hash(&json), json })
        .unwrap_or_default()
}

/// The fields that are the same in every language.
struct Wordless {
    for_all: [(Field, Encoded); 2],
    /// For a phone, and for a screen.
    standings: [Encoded; 2],
}

impl Wordless {
    fn of(room: &Room, code: &str, addresses: &Addresses) -> Wordless {
        Wordless {
            for_all: [
                (Field::Room, encode(Some(present::room::info(room, code, addresses)))),
                (Field::Scene, encode(Some(present::room::scene(room)))),
            ],
            standings: [ON_A_PHONE, ON_A_SCREEN]
                .map(|count| encode(Some(present::room::leaders(room, count)))),
        }
    }
}

/// The fields that are the same for all who read one language.
struct Common {
    for_all: [(Field, Encoded); 5],
    /// The question and its reveal: the room's, and those of the other levels that have been wanted.
    by_level: BTreeMap<Option<Level>, [(Field, Encoded); 2]>,
    guesses: Encoded,
    for_the_hot_seat: [(Field, Encoded); 3],
    waiting: Option<Waiting<String>>,
}

fn asked(
    question: Option<RoomQuestion>,
    room: &Room,
    level: Option<Level>,
    words: Words,
) -> [(Field, Encoded); 2] {
    let reveal = present::room::reveal(room, level, words);
    [(Field::Question, encode(question)), (Field::Reveal, encode(reveal))]
}

impl Common {
    fn of(room: &Room, words: Words) -> Common {
        let (question, race) = present::room::asked(room, None, words);
        let contest = room.contest(words.0);
        Common {
            by_level: [(None, asked(question, room, None, words))].into(),
            guesses: encode(present::night::guesses(room, words)),
            for_all: [
                (Field::Round, encode(present::night::round(room, words))),
                (Field::Paper, encode(present::night::paper(room, words))),
                (Field::Buzzes, encode(present::night::buzzes(room, words))),
                (Field::Race, encode(race)),
                (
                    Field::Contest,
                    encode(contest.as_ref().map(|contest| present::room::contest(contest, words))),
                ),
            ],
            for_the_hot_seat: [
                (Field::Climb, encode(contest.as_ref().map(|it| present::room::climb(it, words)))),
                (
                    Field::Ladder,
                    encode(contest.as_ref().map(|it| present::room::ladder(it, words))),
                ),
                (
                    Field::Lifelines,
                    encode(contest.as_ref().map(|it| present::room::lifelines(it, words))),
                ),
            ],
            waiting: contest.and_then(|contest| contest.waiting),
        }
    }
}

/// A frame in the making.
struct Draft<'a> {
    has: &'a mut [u64; Field::COUNT],
    text: &'a mut String,
}

impl Draft<'_> {
    /// `json` is called only if the viewer lacks this, and may be empty for null.
    fn put_with<T: AsRef<str>>(&mut self, field: Field, hash: u64, json: impl FnOnce() -> T) {
        if std::mem::replace(&mut self.has[field as usize], hash) != hash {
            let (start, json) =
                (if self.text.is_empty() { "{\"view\":{\"" } else { ",\"" }, json());
            let value = if hash == 0 { "null" } else { json.as_ref() };
            self.text.extend([start, field.into(), "\":", value]);
        }
    }

    fn put(&mut self, field: Field, encoded: &Encoded) {
        self.put_with(field, encoded.hash, || &encoded.json);
    }
}

pub(super) struct Frames {
    code: String,
    pub addresses: Addresses,
    wordless: Option<Wordless>,
    common: [Option<Common>; Lang::ALL.len()],
    tally: Option<Encoded>,
    /// Rises whenever the counts are dropped.
    edition: u64,
    /// Where each frame is made, and the last that was made in each language: when a question
    /// opens, nearly everyone's is the same.
    scratch: String,
    latest: [Utf8Bytes; Lang::ALL.len()],
}

impl Frames {
    pub(super) fn new(code: String, addresses: Addresses) -> Frames {
        let (common, scratch, latest) = Default::default();
        Frames { code, addresses, wordless: None, common, tally: None, edition: 0, scratch, latest }
    }

    /// Drops the counts, and with `all` everything, so that they are encoded afresh.
    pub(super) fn forget(&mut self, all: bool) {
        self.tally = None;
        self.edition += 1;
        if all {
            (self.wordless, self.common) = Default::default();
        }
    }

    /// Whether a viewer has had a frame since the counts were last dropped.
    pub(super) fn is_known_to(&self, state: &ViewerState) -> bool {
        state.listed == Some(self.edition)
    }

    /// `None` when there is nothing to say.
    pub(super) fn next(
        &mut self,
        state: &mut ViewerState,
        ack: Option<RoomAck>,
        room: &Room,
        now: Millis,
    ) -> Option<Utf8Bytes> {
        self.scratch.clear();
        self.draft(state, room, now);
        let text = &mut self.scratch;
        match (text.is_empty(), ack) {
            (true, None) => return None,
            (false, None) => text.push_str("}}"),
            (true, Some(ack)) => text.extend(["{\"ack\":", &json(&ack), "}"]),
            (false, Some(ack)) => text.extend(["},\"ack\":", &json(&ack), "}"]),
        }
        let latest = &mut self.latest[state.lang as usize];
        if latest.as_str() != text {
            *latest = text.as_str().into();
        }
        Some(latest.clone())
    }

    fn draft(&mut self, state: &mut ViewerState, room: &Room, now: Millis) {
        let ViewerState { part, lang, peeked, .. } = *state;
        let words = Words(lang);
        let wordless =
            self.wordless.get_or_insert_with(|| Wordless::of(room, &self.code, &self.addresses));
        let common = self.common[lang as usize].get_or_insert_with(|| Common::of(room, words));
        let seat = if let Part::Player(seat) = part { Some(seat) } else { None };
        let own = seat.and_then(|seat| room.own(seat));
        let contestant = own.is_some_and(|own| own.role == Role::Contestant);
        let waits_for = |waiting| contestant && common.waiting == Some(waiting);
        let lacks_lists = state.listed.replace(self.edition) != Some(self.edition);
        let lists = lacks_lists.then(|| state.lists(room, waits_for(Waiting::Friend)));
        let mut frame = Draft { has: &mut state.has, text: &mut self.scratch };
        let nothing = Encoded::default();

        let level = own.and_then(|own| own.asked_at);
        let asked = common.by_level.entry(level).or_insert_with(|| {
            asked(present::room::asked(room, level, words).0, room, level, words)
        });
        for (field, encoded) in wordless.for_all.iter().chain(&common.for_all).chain(&*asked) {
            frame.put(*field, encoded);
        }
        frame.put(Field::Standings, &wordless.standings[usize::from(seat.is_none())]);
        frame.put(Field::Guesses, if seat.is_none() { &common.guesses } else { &nothing });

        // A running clock is the same clock for as long as it ends at the same time.
        let clock = room.clock(own.map_or(100, |own| own.extra), now);
        let ends = clock
            .map(|c| (c.total, c.running, c.left + if c.running && c.left > 0 { now } else { 0 }));
        frame.put_with(Field::Clock, ends.map_or(0, hash), || {
            json(&clock.map(|c| RoomClock { left: c.left, total: c.total, running: c.running }))
        });

        for (field, encoded) in &common.for_the_hot_seat {
            frame.put(*field, if seat.is_none() || contestant { encoded } else { &nothing });
        }
        if seat.is_none() || waits_for(Waiting::Vote) {
            frame.put(
                Field::Tally,
                self.tally.get_or_insert_with(|| encode(Some(present::room::tally(room)))),
            );
        } else {
            frame.put(Field::Tally, &nothing);
        }
        lists.iter().flatten().for_each(|(field, encoded)| frame.put(*field, encoded));

        if let Some((seat, own)) = seat.zip(own) {
            let shown = (
                own.name,
                own.team,
                own.score.points,
                own.score.correct,
                own.rank,
                own.extra,
                own.role as u8,
                (own.avatar, own.photo_approved, own.card_totals),
                (own.late, own.out, own.sits_out, own.joker, own.most_wager, own.buzz),
            );
            frame.put_with(Field::You, hash(shown), || json(&present::room::you(own)));
            frame.put(Field::Yours, &encode(present::room::yours(room, seat, words)));
        }
        if part == Part::Console {
            frame.put(
                Field::Console,
                &encode(Some(present::console::console(room, &self.addresses, words))),
            );
            let asked_for = peeked == Some(room.scene().question);
            frame.put(
                Field::Key,
                &encode(asked_for.then(|| present::room::key(room, words)).flatten()),
            );
        }
    }
}

pub(super) fn closing(why: &TurnedAway, words: Words) -> Utf8Bytes {
    let waiting = why.objection == Some(Objection::AwaitingHost);
    let taken = matches!(why.objection, Some(Objection::NameTaken | Objection::NameClaimed));
    let closed = Some(RoomClosed {
        reason: why.reason,
        message: words.say(&why.message),
        waiting: waiting.then_some(true),
        taken: taken.then_some(true),
    });
    json(&RoomFrame { closed, ..RoomFrame::default() }).into()
}

pub(super) fn ack(ack: RoomAck) -> Utf8Bytes {
    json(&RoomFrame { ack: Some(ack), ..RoomFrame::default() }).into()
}
