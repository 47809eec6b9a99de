//! The body of the fuzz target `room`: bytes become clients' messages, which are translated, played
//! and shown as the server would.

use std::sync::{Arc, LazyLock};

use hotseat_content::{Words, bank, deck, rules_file, text, typed};
use hotseat_play::phrases;
use hotseat_play::room::{load, report};
use hotseat_protocol::room::{RoomHello, RoomRequest};
use hotseat_rules::room::{
    Act, Buzzing, GameSetup, Lineup, Move, Pace, Room, RoundSetup, RoundTerms, Twist,
};
use hotseat_rules::{Dice, Entry, Lang, Millis, Table, cards};
use hotseat_store::{Page, SavedRoom};

use super::frames::{Frames, Part, ViewerState};
use super::moves;
use crate::network::Addresses;

const BANK: &str = "question,answer,wrong1,wrong2,wrong3,kind,set,seconds
One?,a,b,c,d,,,20\nTwo?,True,False,,,,,\nSort,a,b,c,d,order,,20\nThree?,a,b,c,,,,5
Four?,a,b,c,d,,S,\nFive?,a,b,c,d,,S,\nSix?,a,b,c,d,,,\nSeven?,a,b,c,d,,,\nEight?,a,b,c,d,,,";
const KINDS: &str = "question,answer,wrong1,wrong2,kind\nWho?,A,,,\nHow many?,3,,,nearest\nLike?,a,b,c,poll\nYear?,2,,,number";

/// Random bytes are seldom JSON, so a byte picks one of these and the next ones fill it in: `#` with
/// a small number, `@` with a name, `?` with a boolean, `$` with a lifeline and `%` with an act.
const ORDERS: &str = r#"step' step' step' step' next' next' reveal' skip' finish' clip' simulate'
    end','ended':? pause','paused':? lock','locked':? speed','on':? void','void':? take_back'
    void','question':#,'void':? remark','question':#,'right':[#] add','name':@ pick','name':@
    remark','question':#,'right':[#,#,#,#] teams','teaming':'average','teams':[@,@]
    teams','teaming':'shared','teams':[] remove','name':@ rename','name':@,'to':@ set','set':'S'
    extra','name':@,'percent':#50 assign','name':@,'team':@ take_back','name':@ for','act':%
    reseat','name':@,'token':'000000000000000000000#' for','act':% for','name':@,'act':%
    for','name':@,'question':#,'act':% hands','counts':[#,#,#,4294967295] hands','counts':[#,#]
    screen','on':? screen','on':false admit','name':@,'admit':? admit','admit':true
    remove_together','name':@,'shared':'address','idle':? accept','text':@,'accept':? display','text':@,'on':?
    accept','question':#,'text':'#','accept':? judge','right':? judge','right':?,'question':#,'name':@
    award','name':@,'points':-# total','name':@,'round':#,'points':# joker','name':@,'played':? tie_break'
    remark','question':#,'right':[],'text':'#'"#;
const ACTS: &str = r#"answer','options':[#] answer','options':[#] answer','options':[#,#,#,#]
    card','number':#,'attempts':# guess','number':'#','attempts':# vote','option':# ring','name':@
    advise','option':#,'confidence':'sure' lifeline','lifeline':$ lifeline','lifeline':$ walk'
    write','text':@ write','text':'#' wager','points':# joker','played':? buzz','clock':#"#;

static SETUPS: LazyLock<[GameSetup; 6]> = LazyLock::new(|| {
    let questions = bank::read(BANK.as_bytes(), bank::Options::default()).unwrap().questions;
    let rules = "rungs = [1, 2, 3]\nmilestones = [1]\nclocks = [{ from = 1, seconds = 20 }]
        lifelines = { fifty = 1, audience = 1, phone = 1, flip = 1, expert = 1, dip = 1 }";
    let deck = Arc::new(deck::read(b"red box\nblue dog").unwrap());
    let setup = cards::Setup { deck, mode: cards::Mode::Play, rounds: 3, tries: 2, hints: true };
    let seconds = Some(20);
    let kinds = bank::read(KINDS.as_bytes(), bank::Options::default()).unwrap().questions;
    let round = |twist, pace, lineup| RoundSetup {
        terms: RoundTerms { twist, pace, ..RoundTerms::default() },
        lineup,
    };
    let written = || Lineup::Everyone { questions: kinds.clone() };
    let aloud = |buzzing| Lineup::Buzzer { questions: kinds[..2].to_vec(), buzzing };
    [
        Lineup::Everyone { questions: questions[..4].to_vec() },
        Lineup::Show {
            fillers: Default::default(),
            rules: rules_file::parse(rules).unwrap(),
            reserve: questions[7..].iter().flat_map(|it| it.as_choice()).collect(),
            pool: questions[..7].to_vec(),
            set: None,
            finger_seconds: seconds,
            finals: Vec::new(),
            preference: hotseat_rules::quiz::Preference::new(Lang::En, None),
            finale: false,
        },
        Lineup::Night(vec![
            round(Some(Twist::Wager), Pace::Each, written()),
            round(Some(Twist::WipeOut), Pace::RoundEnd, written()),
        ]),
        Lineup::Night(
            [Buzzing::Letters, Buzzing::InTurn].map(|it| round(None, Pace::Each, aloud(it))).into(),
        ),
        Lineup::Cards { setup, builtin: None, seconds },
        Lineup::Number { range: typed::range("0, 3").unwrap(), rounds: 2, seconds },
    ]
    .map(|lineup| GameSetup {
        title: String::new(),
        look: Default::default(),
        levels: Default::default(),
        lineup,
        speed: true,
        rehearsal: false,
        jokers: true,
        tie_breaks: kinds[1..2].to_vec(),
    })
});

struct Script<'a>(std::slice::Iter<'a, u8>);

impl Script<'_> {
    fn below(&mut self, bound: usize) -> usize {
        self.0.next().map_or(0, |&byte| usize::from(byte) % bound)
    }

    fn one_of<'a>(&mut self, words: &'a str) -> &'a str {
        let words: Vec<_> = words.split_whitespace().collect();
        words[self.below(words.len())]
    }

    fn typed(&mut self, patterns: &str) -> String {
        let pattern = self.one_of(patterns);
        self.fill(&format!("{{'type':'{pattern}}}"))
    }

    fn fill(&mut self, pattern: &str) -> String {
        let piece = |mark| match mark {
            '\'' => "\"".to_owned(),
            '#' => self.below(5).to_string(),
            '@' => format!("{:?}", self.one_of("A B C D a")),
            '?' => self.one_of("true false").to_owned(),
            '$' => format!("{:?}", self.one_of("fifty audience phone flip expert dip")),
            '%' => self.typed(ACTS),
            other => other.to_string(),
        };
        pattern.chars().map(piece).collect()
    }

    /// A line that starts with a brace is a message as it stands.
    fn message(&mut self, op: u8, question: u32) -> Vec<u8> {
        let pattern = match op % 16 {
            _ if op == b'{' => {
                let rest = self.0.by_ref().copied().take_while(|&byte| byte != b'\n');
                return [op].into_iter().chain(rest).collect();
            }
            0 | 1 => {
                "{'role':'player','token':'000000000000000000000#','name':@,'lang':'en'}".into()
            }
            2..=6 => format!("{{'type':'act','id':1,'question':{question},'act':%}}"),
            7 => "{'type':'team','id':1,'team':@}".into(),
            _ => format!("{{'type':'order','id':1,'order':{}}}", self.typed(ORDERS)),
        };
        self.fill(&pattern).into_bytes()
    }
}

fn addresses() -> Addresses {
    Addresses { urls: vec!["http://a".into()], reachable: true }
}

fn translate(message: &[u8], seat: usize) -> Option<Move> {
    if let Ok(RoomHello::Player { token, name, returning, .. }) = serde_json::from_slice(message) {
        let name = name.and_then(|name| text::name(&name).ok());
        return Some(Move::Enter {
            returning: returning == Some(true),
            token: moves::digest(&token).ok()?,
            name,
            link: 1,
            source: Default::default(),
        });
    }
    match serde_json::from_slice(message).ok()? {
        RoomRequest::Act { question, act, .. } => {
            Some(Move::Act { seat, question, act: moves::act(act, |clock| clock).ok()? })
        }
        RoomRequest::Team { team, .. } => Some(Move::Team { seat, team }),
        RoomRequest::Order { prompt, order, .. } => {
            Some(Move::Command { prompt, command: moves::command(order, &addresses()).ok()? })
        }
        _ => None,
    }
}

/// The report, and what each client would be sent on connecting now.
fn views(table: &Table<Room>, lang: Lang, now: Millis) -> Vec<String> {
    let (room, mut frames) = (table.room(), Frames::new(String::new(), addresses()));
    let players = room.roster("").map(|listed| Part::Player(listed.seat));
    let view = |part| {
        let mut state = ViewerState::new(part, lang);
        state.peeked = Some(room.scene().question);
        frames.next(&mut state, None, room, now).unwrap().to_string()
    };
    let report = serde_json::to_string(&report::of(room.results(), "", lang)).unwrap();
    players.chain([Part::Stage, Part::Console]).map(view).chain([report]).collect()
}

/// Plays the script, and returns how many entries its log has.
///
/// # Panics
/// If a refused move changes a view, or the log does not replay to the same views.
#[cfg_attr(not(fuzzing), expect(unreachable_pub))]
pub fn play(script: &[u8]) -> usize {
    let mut script = Script(script.iter());
    let (game_setup, lang) =
        (SETUPS[script.below(SETUPS.len())].clone(), Lang::ALL[script.below(3)]);
    let (mut table, _) = Table::start(game_setup, Dice::seeded(script.below(256) as u64), 0);
    let facts = |table: &mut Table<Room>| vec![serde_json::to_string(&table.take_facts()).unwrap()];
    let (checkpoint, earlier_facts) = (table.checkpoint().unwrap(), facts(&mut table));
    let (mut log, mut now): (Vec<Entry<Room>>, _) = (Vec::new(), 0);
    let mut shown = views(&table, lang, now);
    while let Some(&op) = script.0.next() {
        let seat = usize::from(op / 16 % 4);
        let mv = match op {
            0xF8.. => {
                now += script.below(256) as Millis * 250;
                log.extend(table.tick(now));
                log.extend((op == 0xFF).then(|| table.resume(now)));
                shown = views(&table, lang, now);
                continue;
            }
            0xF7 => {
                let game_setup = SETUPS[script.below(SETUPS.len())].clone();
                Some(Move::Begin(Box::new(GameSetup {
                    rehearsal: script.below(2) == 1,
                    ..game_setup
                })))
            }
            0xF3..0xF7 => Some(Move::Leave { seat: usize::from(op % 4), link: 1 }),
            _ => translate(&script.message(op, table.room().scene().question), seat),
        };
        let Some(mv) = mv else { continue };
        let act: Option<Act> =
            if let Move::Act { act, .. } = &mv { Some(act.clone()) } else { None };
        match table.play(table.prompt(), mv.clone(), now) {
            Ok(entry) => {
                log.push(entry);
                log.extend(table.tick(now));
                shown = views(&table, lang, now);
            }
            Err(why) => {
                let asked = table.room().asked(lang);
                phrases::room_refusal(why, act.as_ref(), asked.as_ref(), Words(lang));
                assert_eq!(views(&table, lang, now), shown, "{mv:?} was refused: {why:?}");
            }
        }
    }
    let page = Page { entries: serde_json::to_string(&log).unwrap(), receipts: String::new() };
    let (pages, later_facts) = (vec![page], facts(&mut table));
    let saved = SavedRoom { checkpoint, earlier_facts, later_facts, pages, next_page: 2 };
    let again = load(&saved, Dice::seeded(0)).expect("the facts fit");
    assert!(again.fault.is_none(), "the log does not replay: {:?}", again.fault);
    assert_eq!(views(&again.table, lang, now), shown, "after a replay");
    log.len()
}

#[test]
fn random_scripts_are_played() {
    let mut dice = Dice::seeded(1);
    let mut script = || (0..150).map(|_| dice.below(256) as u8).collect::<Vec<_>>();
    let entries: usize = (0..40).map(|_| play(&script())).sum();
    assert!(entries > 400, "only {entries} moves were taken: have the messages changed?");
}
