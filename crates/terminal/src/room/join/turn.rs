//! What a player is asked for, and what their lines do.

use std::convert::Infallible;
use std::sync::LazyLock;
use std::time::Instant;

use hotseat_content::{Message, Words, msg, text, typed};
use hotseat_protocol::room::{Buzz, Race, Role, RoomAct, RoomPhase, RoomRequest, Waiting};

use crate::room::client::Client;
use crate::room::moves;
use crate::room::view::{View, has_answered, run};
use crate::stop::{Flow, Stop};
use crate::{kinds, output, vocabulary};

/// How many times the connection's delay is measured at each buzzer question.
const PINGS: usize = 6;

/// In milliseconds, for the buzzers.
fn clock() -> i64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_millis() as i64
}

#[derive(Clone, Copy, PartialEq)]
enum Turn {
    Answer,
    /// The first question of the round that has been left blank.
    Blank,
    Wager,
    Buzz,
    Vote,
    Advise,
    /// The contestant names a friend.
    Ring,
}

impl Turn {
    fn of(view: &View) -> Option<Turn> {
        if view.scene.paused {
            return None;
        }
        let you = view.you.as_ref()?;
        let has_wagered = view.yours.as_ref().is_some_and(|yours| yours.wager.is_some());
        let sits_out = you.sits_out == Some(true);
        match view.scene.phase {
            RoomPhase::Wager if !has_wagered => return Some(Turn::Wager),
            RoomPhase::Checking => return view.first_blank().map(|_| Turn::Blank),
            _ if !view.is_open() || sits_out => return None,
            _ if you.buzz.is_some() => {
                return (you.buzz == Some(Buzz::Ready)).then_some(Turn::Buzz);
            }
            _ => {}
        }
        let role = you.role;
        let voted = view.yours.as_ref().is_some_and(|yours| yours.vote.is_some());
        match (role, view.contest.as_ref().and_then(|contest| contest.waiting.as_ref())) {
            (Role::Friend, _) => Some(Turn::Advise),
            (Role::Contestant, Some(Waiting::Friend)) => Some(Turn::Ring),
            (Role::Contestant, Some(_)) => None,
            (Role::Player, Some(Waiting::Vote)) if !voted => Some(Turn::Vote),
            (Role::Player, _) if view.scene.closed => None,
            _ if has_answered(view) || run(view).is_some_and(|run| run.done) => None,
            _ => Some(Turn::Answer),
        }
    }

    fn prompt(self, view: &View) -> Message {
        let attempt = attempts(view).saturating_add(1);
        let asked = match (self, &view.race) {
            (Turn::Blank, _) => {
                msg!("seat-prompt-blank", number = view.first_blank().map_or(0, |held| held.number))
            }
            (Turn::Wager, _) => {
                msg!(
                    "seat-prompt-wager",
                    most = view.you.as_ref().and_then(|you| you.most_wager).unwrap_or(0)
                )
            }
            (Turn::Buzz, _) => msg!("seat-prompt-buzz"),
            (Turn::Vote, _) => return msg!("seat-prompt-vote"),
            (Turn::Advise, _) => return msg!("seat-prompt-advise"),
            (Turn::Ring, _) => return msg!("seat-prompt-ring"),
            (Turn::Answer, Some(Race::Cards { menu, tries })) => {
                let last = menu.colors.len() * menu.items.len();
                msg!("cards-guess-prompt", attempt = attempt, tries = *tries, last = last)
            }
            (Turn::Answer, Some(Race::Number { .. })) => msg!("number-prompt", attempt = attempt),
            (Turn::Answer, None) => msg!("quiz-prompt"),
        };
        match view.seconds_left() {
            Some(seconds) if view.clock.is_some_and(|clock| clock.running) => {
                msg!("tell-timed", prompt = asked, seconds = seconds)
            }
            _ => asked,
        }
    }

    /// Whether any text may be an answer, so that a command must be typed in full.
    fn is_free(self, view: &View) -> bool {
        self == Turn::Ring || self.is_written(view)
    }

    fn is_written(self, view: &View) -> bool {
        let asked = match self {
            Turn::Blank => view.first_blank().map(|held| &held.asked),
            Turn::Answer => view.question.as_ref(),
            Turn::Wager | Turn::Buzz | Turn::Vote | Turn::Advise | Turn::Ring => None,
        };
        asked.is_some_and(|asked| hotseat_rules::QuestionKind::from(asked.kind).is_written())
    }

    fn act(self, typed: &str, view: &View, words: Words) -> Result<RoomAct, Message> {
        match self {
            Turn::Blank => {
                let held = view.first_blank().ok_or_else(|| msg!("tell-no-question"))?;
                moves::respond(kinds::unescaped(typed), &held.asked, words)
            }
            Turn::Wager => Ok(RoomAct::Wager { points: typed::points(typed)? }),
            Turn::Buzz => Ok(RoomAct::Buzz { clock: Some(clock()) }),
            Turn::Vote => moves::choice(typed, view, words).map(|option| RoomAct::Vote { option }),
            Turn::Advise => moves::advice(typed, view, words),
            Turn::Ring => text::name(typed).map(|name| RoomAct::Ring { name }),
            Turn::Answer if view.race.is_some() => {
                moves::answer(typed, view, attempts(view), words)
            }
            Turn::Answer if self.is_written(view) => {
                moves::answer(kinds::unescaped(typed), view, 0, words)
            }
            Turn::Answer => match moves::of_contestant(typed) {
                Some(act) if view.role() == Some(Role::Contestant) => Ok(act),
                Some(_) => Err(msg!("seat-contestant-only")),
                None => moves::answer(typed, view, 0, words),
            },
        }
    }
}

fn attempts(view: &View) -> u32 {
    run(view).map_or(0, |run| run.attempts)
}

fn is_playing_for_stakes(view: &View) -> bool {
    let allowed = view.climb.as_ref().map(|climb| &climb.allowed);
    let has_result = view.contest.as_ref().is_some_and(|contest| contest.result.is_some());
    view.role() == Some(Role::Contestant)
        && !has_result
        && allowed.is_some_and(|allowed| allowed.walk_away || allowed.lock_in)
}

pub(super) fn take_turns(client: &mut Client<'_, '_>) -> Flow<Infallible> {
    let person = output::is_interactive();
    let mut measured = 0;
    loop {
        client.catch_up()?;
        let question = client.view.scene.question;
        if client.view.buzzes.is_some()
            && client.online
            && std::mem::replace(&mut measured, question) != question
        {
            for _ in 0..PINGS {
                client.call(|id| RoomRequest::Ping { id, clock: clock() })?;
            }
        }
        // A script's line is not spent on a question that may be over by now.
        let turn = if person || client.online { Turn::of(&client.view) } else { None };
        let idle = || client.dialogue.is_live().then(|| msg!("seat-prompt-waiting"));
        let prompt = turn.map(|turn| turn.prompt(&client.view)).or_else(idle);
        client.dialogue.show(prompt.as_ref())?;
        let due = person || turn.is_some() || !can_wait(client.dialogue.peek(), &client.view);
        match if due { client.dialogue.take()? } else { None } {
            Some(typed) => obey(client, turn, &typed)?,
            None => client.wait(None)?,
        }
    }
}

/// Whether a script's next line, or the end of its input, is meant for a prompt that is to come.
fn can_wait(next: Option<&str>, view: &View) -> bool {
    let Some(typed) = next else { return view.scene.phase != RoomPhase::Lobby };
    let (first, _) = moves::split(typed);
    let is_for_now =
        [msg!("word-quit"), msg!("word-help")].iter().any(|word| vocabulary::is(typed, word))
            || (vocabulary::is(first, &msg!("word-team")) && view.scene.phase == RoomPhase::Lobby)
            || (vocabulary::is(first, &msg!("word-change")) && view.paper.is_some())
            || (vocabulary::is(typed, &msg!("word-joker")) && takes_jokers(view))
            || (moves::query(typed).is_some() && view.is_open());
    !is_for_now
}

fn takes_jokers(view: &View) -> bool {
    view.round.as_ref().is_some_and(|round| round.takes_jokers)
}

fn obey(client: &mut Client<'_, '_>, turn: Option<Turn>, typed: &str) -> Flow {
    let is_free = turn.is_some_and(|turn| turn.is_free(&client.view));
    let is = if is_free { vocabulary::is_in_full } else { vocabulary::is };
    let (question, words) = (client.view.scene.question, client.console().words());
    let (first, rest) = moves::split(typed);
    // “Time” and “Change of heart” may be the answer that is asked for.
    let is_written = turn.is_some_and(|turn| turn.is_written(&client.view));
    let may_query = !is_written || is(typed, &msg!("word-repeat"));
    let may_change = !is_written || typed::integer(moves::split(rest).0).is_ok();
    if is(typed, &msg!("word-quit")) {
        // As in the quiz played alone, to quit the hot seat is to walk away.
        if client.online && is_playing_for_stakes(&client.view) {
            client.call(|id| RoomRequest::Act { id, question, act: RoomAct::Walk })?;
        }
        return Err(Stop::Quit);
    } else if is(typed, &msg!("word-help")) {
        help(client);
    } else if is(typed, &msg!("word-walk")) && is_playing_for_stakes(&client.view) {
        match moves::check_allowed(&RoomAct::Walk, &client.view) {
            Ok(()) => {
                client.call(|id| RoomRequest::Act { id, question, act: RoomAct::Walk })?;
            }
            Err(problem) => client.say(&problem),
        }
    } else if may_query && let Some(query) = moves::query(typed) {
        query(&mut client.dialogue.console, &client.view);
    } else if !is_free && is(first, &msg!("word-team")) {
        client.call(|id| RoomRequest::Team { id, team: rest.to_owned() })?;
    } else if !is_free && is(typed, &msg!("word-joker")) {
        client.call(|id| RoomRequest::Act {
            id,
            question,
            act: RoomAct::Joker { played: true },
        })?;
    } else if may_change && client.view.paper.is_some() && is(first, &msg!("word-change")) {
        match moves::change(rest, &client.view, words) {
            Ok((question, act)) => {
                client.call(|id| RoomRequest::Act { id, question, act })?;
            }
            Err(problem) => client.say(&problem),
        }
    } else {
        let question = client.view.first_blank().map_or(question, |held| held.question);
        // A person can press too soon, as on a phone.
        let is_early = client.view.you.as_ref().is_some_and(|you| you.buzz == Some(Buzz::Ready));
        match turn
            .or(is_early.then_some(Turn::Buzz))
            .map(|turn| turn.act(typed, &client.view, words))
        {
            Some(Ok(act)) => _ = client.call(|id| RoomRequest::Act { id, question, act })?,
            Some(Err(problem)) => client.say(&problem),
            None if client.view.scene.paused => client.say(&msg!("tell-paused")),
            None => client.say(&msg!("seat-not-now")),
        }
    }
    Ok(())
}

fn help(client: &mut Client<'_, '_>) {
    let console = &mut client.dialogue.console;
    console.heading(&msg!("quiz-help-title"));
    console.say(&msg!("seat-help"));
    for lifeline in client.view.lifelines.iter().flatten() {
        console.say(&msg!(
            "quiz-help-lifeline",
            word =
                vocabulary::usual(&vocabulary::lifeline(lifeline.lifeline.into()), console.words()),
            name = &lifeline.name,
            effect = &lifeline.effect,
            state = &lifeline.state_said,
        ));
    }
}
