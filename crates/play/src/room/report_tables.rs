//! A room's report as tables, for the terminal and for a spreadsheet.

use hotseat_content::grid::{self, Cell, Grid};
use hotseat_content::rich::plain;
use hotseat_content::{Message, Words, msg};
use hotseat_protocol::question::QuestionKind;
use hotseat_protocol::room::{ReportAnswer, ReportPlayer, ReportQuestion, RoomReport};
use hotseat_rules::Response;

use crate::cell::{figure, text, verbatim};
use crate::{percent, phrases};

/// How many different written answers a question's row lists.
const WRITTEN: usize = 8;

pub struct ReportTables<'a> {
    pub report: &'a RoomReport,
    pub words: Words,
}

fn count(count: impl TryInto<i64>) -> Cell {
    count.try_into().map_or(Cell::Empty, Cell::Number)
}

/// A player's points in a game, and the share of all its questions that they got right.
fn marks<'a>(
    game: &[ReportQuestion],
    answers: impl Iterator<Item = &'a Option<ReportAnswer>>,
) -> (Cell, Cell) {
    let counted: Vec<_> =
        game.iter().zip(answers).filter(|(it, _)| !it.void && !it.unscored).collect();
    let given = || counted.iter().filter_map(|(_, answer)| answer.as_ref());
    let right = given().filter(|answer| answer.right).count();
    let share = percent(right as i64, counted.len() as i64);
    (count(given().map(|answer| answer.points).sum::<i64>()), figure(share))
}

impl ReportTables<'_> {
    /// By player, by question, and then the rounds, the teams, the awards and the hot seat if there were any.
    pub fn summary(&self) -> Vec<Grid> {
        self.after(self.players(false))
    }

    pub fn csv(&self) -> Result<Vec<u8>, Message> {
        grid::csv(&self.after(self.players(true)))
    }

    pub fn xlsx(&self) -> Result<Vec<u8>, Message> {
        let mut grids = self.after(self.players(true));
        grids.insert(2, self.answers());
        grid::xlsx(&grids)
    }

    fn after(&self, players: Grid) -> Vec<Grid> {
        let others = [self.rounds(), self.teams(), self.awards(), self.turns()]
            .into_iter()
            .filter(|grid| !grid.rows.is_empty());
        [players, self.questions()].into_iter().chain(others).collect()
    }

    fn grid(
        &self,
        name: Message,
        header: &[Message],
        rows: impl Iterator<Item = Vec<Cell>>,
    ) -> Grid {
        let header = header.iter().map(|column| self.words.say(column)).collect();
        Grid { name: self.words.say(&name), header, rows: rows.collect() }
    }

    /// `wide` adds each game's marks, and the points that each question earned.
    fn players(&self, wide: bool) -> Grid {
        let RoomReport { players, questions, .. } = self.report;
        let teamed = players.iter().any(|player| player.team.is_some());
        let mut header = vec![msg!("column-rank"), msg!("column-name")];
        header.extend(teamed.then_some(msg!("report-team")));
        header.extend([msg!("column-score"), msg!("column-right"), msg!("report-answered")]);
        let questions = if wide { &questions[..] } else { &[] };
        let games: Vec<_> = questions.chunk_by(|a, b| a.round == b.round).collect();
        for number in games.iter().map(|game| game[0].round) {
            let of_game = |column| msg!("report-of-game", number = number, column = column);
            match games.len() {
                1 => header.push(msg!("report-percent")),
                _ => header.extend([msg!("column-score"), msg!("report-percent")].map(of_game)),
            }
        }
        header.extend(
            (1..=questions.len()).map(|number| msg!("report-question-points", number = number)),
        );
        let row = |player: &ReportPlayer| {
            let mut row = vec![count(player.rank), verbatim(&player.name)];
            row.extend(teamed.then(|| player.team.as_deref().map_or(Cell::Empty, text)));
            row.extend([count(player.score), count(player.correct), count(player.answered)]);
            let mut answers = player.answers.iter();
            for game in &games {
                let (points, share) = marks(game, answers.by_ref());
                row.extend((games.len() > 1).then_some(points).into_iter().chain([share]));
            }
            row.extend(player.answers.iter().zip(questions).map(
                |(answer, question)| match answer {
                    Some(answer) if !question.void && !question.unscored => count(answer.points),
                    _ => Cell::Empty,
                },
            ));
            row
        };
        self.grid(msg!("report-players"), &header, players.iter().map(row))
    }

    fn questions(&self) -> Grid {
        let header = [
            msg!("report-number"),
            msg!("column-right"),
            msg!("report-answered"),
            msg!("report-question"),
            msg!("report-answer"),
            msg!("report-spread"),
        ];
        let row = |(question, number): (&ReportQuestion, u32)| {
            let spread =
                question.options.iter().zip(&question.spread).filter(|(_, count)| **count > 0);
            let written = question.written.groups.iter().take(WRITTEN);
            let written = written.map(|group| format!("{} ({})", group.text, group.count));
            let spread = self.words.list(
                spread.map(|(option, count)| format!("{} ({count})", plain(option))).chain(written),
            );
            vec![
                count(number),
                if question.kind == QuestionKind::Poll {
                    Cell::Empty
                } else {
                    count(question.correct)
                },
                count(question.answered),
                text(&question.text),
                text(&question.answer),
                Cell::Text(if question.void {
                    self.words.say(&msg!("report-void"))
                } else {
                    spread
                }),
            ]
        };
        self.grid(msg!("report-questions"), &header, self.report.questions.iter().zip(1..).map(row))
    }

    /// A row for each player, with what they said to each question.
    fn answers(&self) -> Grid {
        let RoomReport { players, questions, .. } = self.report;
        let asked = questions
            .iter()
            .zip(1..)
            .map(|(it, number)| msg!("verbatim", text = format!("{number}. {}", plain(&it.text))));
        let header: Vec<Message> = [msg!("column-name")].into_iter().chain(asked).collect();
        let row = |player: &ReportPlayer| {
            let answers = player.answers.iter().zip(questions).map(|(answer, question)| {
                answer.as_ref().map_or(Cell::Empty, |answer| self.answer(answer, question))
            });
            [verbatim(&player.name)].into_iter().chain(answers).collect()
        };
        self.grid(msg!("report-answers"), &header, players.iter().map(row))
    }

    fn answer(&self, answer: &ReportAnswer, question: &ReportQuestion) -> Cell {
        let options = answer.asked.as_ref().map_or(&question.options, |own| &own.options);
        let options: Vec<String> =
            options.iter().map(|option| plain(option).into_owned()).collect();
        let said = match &answer.text {
            Some(text) => text.clone(),
            None if answer.attempts > 0 => {
                self.words.say(&msg!("report-attempts", count = answer.attempts))
            }
            None => phrases::response_text(
                &options,
                &Response::Options(answer.options.clone()),
                self.words,
            ),
        };
        let mark = match answer.right {
            _ if question.void || question.kind == QuestionKind::Poll => "",
            true => "✓ ",
            false => "✗ ",
        };
        let own = answer.asked.as_ref().map(|own| format!(" ({})", plain(&own.text)));
        Cell::Text(format!("{mark}{said}{}", own.unwrap_or_default()))
    }

    /// It has no rows if each game was one round, with no joker and no total that the host typed.
    fn rounds(&self) -> Grid {
        let RoomReport { players, rounds, questions, awards, .. } = self.report;
        let games = questions.chunk_by(|a, b| a.round == b.round).count();
        let mut scores = players.iter().flat_map(|player| &player.rounds);
        let is_telling = rounds.len() > games || scores.any(|score| score.joker || score.typed);
        let scored = || rounds.iter().enumerate().filter(|(_, round)| !round.tie_break);
        let has_jokers = players.iter().flat_map(|player| &player.rounds).any(|score| score.joker);
        let mut header = vec![msg!("column-name")];
        header.extend(scored().map(|(_, round)| msg!("verbatim", text = &round.name)));
        header.extend((!awards.is_empty()).then(|| msg!("report-awards")));
        header.push(msg!("column-score"));
        header.extend(has_jokers.then(|| msg!("night-joker")));
        let row = |player: &ReportPlayer| {
            let points =
                || scored().map(|(at, _)| player.rounds.get(at).map_or(0, |score| score.points));
            let jokers = player.rounds.iter().zip(rounds).filter(|(score, _)| score.joker);
            let mut row = vec![verbatim(&player.name)];
            row.extend(points().map(count));
            row.extend((!awards.is_empty()).then(|| count(player.score - points().sum::<i64>())));
            row.push(count(player.score));
            row.extend(
                has_jokers
                    .then(|| Cell::Text(self.words.list(jokers.map(|(_, round)| &round.name)))),
            );
            row
        };
        let players = if is_telling { &players[..] } else { &[] };
        self.grid(msg!("report-rounds"), &header, players.iter().map(row))
    }

    fn awards(&self) -> Grid {
        let header = [msg!("column-name"), msg!("night-points"), msg!("night-reason")];
        let rows = self
            .report
            .awards
            .iter()
            .map(|it| vec![verbatim(&it.name), count(it.points), verbatim(&it.reason)]);
        self.grid(msg!("report-awards"), &header, rows)
    }

    fn teams(&self) -> Grid {
        let header = [msg!("column-rank"), msg!("report-team"), msg!("column-score")];
        let rows = self
            .report
            .teams
            .iter()
            .map(|it| vec![count(it.rank), verbatim(&it.name), count(it.score)]);
        self.grid(msg!("report-teams"), &header, rows)
    }

    fn turns(&self) -> Grid {
        let header = [msg!("column-name"), msg!("column-prize"), msg!("column-right")];
        let rows = self.report.turns.iter().map(|turn| {
            let prize = turn.prize.clone().unwrap_or_else(|| self.words.prize(None));
            vec![verbatim(&turn.name), Cell::Text(prize), count(turn.correct)]
        });
        self.grid(msg!("report-hot-seat"), &header, rows)
    }
}
