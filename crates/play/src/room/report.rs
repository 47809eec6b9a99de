//! A room's report, by player and by question. It is made from the room's results alone.

use hotseat_content::{Words, msg};
use hotseat_protocol::room::{
    ReportAnswer, ReportAward, ReportPlayer, ReportQuestion, ReportRound, ReportTurn, RoomReport,
    RoundScore, room_code,
};
use hotseat_rules::room::{
    Award, Game, GameKind, Record, Results, Round, Seat, SeatId, Subject, Turn,
};
use hotseat_rules::{Lang, QuestionKind, Shown};
use hotseat_store::{Store, StoredRoom};

use super::Settings;
use super::saved::results_of;
use crate::{Error, blocking, export, phrases};

/// The report of the room that has this code; `None` if there is no such room.
pub async fn stored(store: &Store, code: &str) -> Result<Option<RoomReport>, Error> {
    let Some(stored) = store.room(&room_code(code)).await? else { return Ok(None) };
    let expires_at = store.room_expiry(&stored).await?.map(export::time);
    let StoredRoom { id, code, .. } = stored;
    let lang = match Settings::of_room(store, &id).await {
        Err(hotseat_store::Error::Damaged(_)) => Lang::En,
        settings => settings?.lang,
    };
    let report = match results_of(store, &id).await {
        Ok(results) => blocking(move || of(&results, &code, lang)).await?,
        Err(damaged) => {
            let kept = store.room_report(&id).await?;
            kept.and_then(|json| serde_json::from_str(&json).ok()).ok_or(damaged)?
        }
    };
    Ok(Some(RoomReport { expires_at, ..report }))
}

pub fn of(results: &Results, code: &str, lang: Lang) -> RoomReport {
    let words = Words(lang);
    let mut players: Vec<_> =
        results.seats().map(|(id, seat)| player(results, id, seat, words)).collect();
    players.sort_by_key(|player| player.rank);
    let mut questions = Vec::new();
    for (game, number) in results.games().iter().zip(1..) {
        questions.extend(game.records().map(|record| question(record, number, results, words)));
    }
    let turn = |Turn { seat, summary, .. }: &Turn| ReportTurn {
        name: results.name(*seat).to_owned(),
        prize: summary.prize.as_ref().map(|prize| words.prize(Some(prize))),
        correct: summary.correct,
    };
    let award = |award: &Award| ReportAward {
        name: results.recipient(award).to_owned(),
        points: award.points,
        reason: award.reason.clone(),
    };
    let closings =
        results.games().iter().flat_map(Game::records).filter_map(|(_, it)| it.closed_at);
    RoomReport {
        rounds: rounds(results, words),
        awards: results.games().iter().flat_map(|game| &game.awards).map(award).collect(),
        code: code.to_owned(),
        played_at: closings.max().map(export::time),
        expires_at: None,
        players,
        teams: results.all_teams().into_iter().map(Into::into).collect(),
        questions,
        turns: results.games().iter().flat_map(Game::turns).map(turn).collect(),
    }
}

fn rounds(results: &Results, words: Words) -> Vec<ReportRound> {
    let mut rounds = Vec::new();
    let games: Vec<&Game> = results.games().iter().collect();
    let are_several = games.iter().filter(|game| game.rounds().next().is_some()).count() > 1;
    for (game, game_number) in games.into_iter().zip(1_usize..) {
        let is_plain = game.rounds().filter(|(round, _)| !round.terms.tie_break).count() == 1;
        for ((round, records), number) in game.rounds().zip(1..) {
            let name = phrases::round_name(number, &round.terms, words);
            let name = match round.terms.title {
                _ if !are_several => name,
                None if is_plain && !round.terms.tie_break => {
                    words.say(&msg!("report-game", round = game_number))
                }
                _ => words.say(&msg!("report-of-game", number = game_number, column = name)),
            };
            let counted = records.iter().filter(|record| record.is_scored() && !record.void);
            let has_own_scale = round.terms.points.is_none() && game.kind != GameKind::Quiz;
            let out_of = (!has_own_scale).then(|| counted.map(|record| record.full).sum());
            rounds.push(ReportRound {
                name,
                questions: records.len(),
                out_of,
                tie_break: round.terms.tie_break,
            });
        }
    }
    rounds
}

fn round_score((round, records): (&Round, &[Record]), seat: SeatId) -> RoundScore {
    let earned = |record: &Record| Some(record.mark_of(record.answers.get(&seat)?).points);
    let total = round.totals.get(&seat);
    RoundScore {
        points: total.map_or_else(|| records.iter().filter_map(earned).sum(), |total| total.points),
        joker: round.jokers.contains(&seat),
        typed: total.is_some(),
    }
}

fn player(results: &Results, id: SeatId, seat: &Seat, words: Words) -> ReportPlayer {
    let answer = |(_, record): (u32, &Record)| {
        let answer = record.answers.get(&id)?;
        let mark = record.mark_of(answer);
        let own = record.levels.get(&id).and_then(|level| record.others.get(level));
        Some(ReportAnswer {
            asked: own.map(|posed| phrases::question(&posed.shown(words.0), words)),
            options: answer.response.options().to_vec(),
            text: answer.response.text().map(str::to_owned),
            wager: (answer.wager > 0).then_some(answer.wager),
            attempts: answer.attempts,
            right: mark.right,
            points: mark.points,
            millis: answer.taken,
        })
    };
    let score = results.score(id);
    ReportPlayer {
        rank: results.rank(id),
        name: seat.name.clone(),
        team: results.team_of(seat).map(str::to_owned),
        phone: seat.has_phone(),
        score: score.points,
        correct: score.correct,
        answered: score.answered,
        answers: results.records().map(answer).collect(),
        rounds: results.rounds().map(|round| round_score(round, id)).collect(),
    }
}

fn question(
    (question, record): (u32, &Record),
    round: usize,
    results: &Results,
    words: Words,
) -> ReportQuestion {
    let race = |goal| Shown { text: words.say(&goal), ..Shown::default() };
    let Shown { kind, text, options, .. } = match &record.subject {
        Subject::Question(posed) => posed.shown(words.0),
        Subject::Card { .. } => race(msg!("room-find-card")),
        Subject::Number { range, .. } => {
            race(msg!("room-find-number", range = phrases::range(range, words)))
        }
    };
    let game = match record.subject {
        Subject::Question(_) => GameKind::Quiz,
        Subject::Card { .. } => GameKind::Cards,
        Subject::Number { .. } => GameKind::Number,
    };
    ReportQuestion {
        unscored: !record.is_scored(),
        aloud: record.is_buzzed(),
        written: phrases::marking(record, results),
        question,
        round,
        game: game.into(),
        kind: kind.into(),
        text,
        options,
        ordering: kind == QuestionKind::Order,
        right: record.subject.right_numbers(),
        answer: phrases::answer_text(&record.subject, words),
        void: record.void,
        answered: record.answers.len() as u32,
        correct: record.correct(),
        spread: record.spread(),
    }
}
