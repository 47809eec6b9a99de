//! Runs the command that was asked for.

mod admin;
mod bank;
mod browser;
mod class;
mod database;
mod deck;
mod history;
mod host;
mod player;
mod report;
mod scores;
mod serve;
mod settings;
mod stats;

use hotseat_content::Message;
use hotseat_rules::Kind;
use hotseat_terminal::address::Address;
use hotseat_terminal::app::App;
use hotseat_terminal::room::join;
use hotseat_terminal::start::{Destination, Start};
use hotseat_terminal::stop::Flow;
use hotseat_terminal::{line, output, screen};

use crate::cli::{self, Command, DeckCommand, Resume};

pub(crate) fn run(app: &mut App, command: Option<Command>, resume: Resume) -> Flow {
    let resumes = |own: Resume| own.wanted || resume.wanted;
    let start = match command {
        None if resume.wanted => Start::Resume(None),
        None => Start::Menu,
        Some(Command::Quiz(args)) if resumes(args.resume) => Start::Resume(Some(Kind::Quiz)),
        Some(Command::Cards(args)) if resumes(args.resume) => {
            Start::Resume(Some(if args.find.is_some() { Kind::Find } else { Kind::Cards }))
        }
        Some(Command::Number(args)) if resumes(args.resume) => Start::Resume(Some(Kind::Number)),
        Some(Command::Daily(own)) if resumes(own) => Start::Resume(Some(Kind::Daily)),
        Some(Command::Practice(own)) if resumes(own) => Start::Resume(Some(Kind::Practice)),
        Some(Command::Run { resume, .. }) if resumes(resume) => Start::Resume(Some(Kind::Run)),
        Some(Command::Run { builtin, .. }) => Start::Run(builtin.into()),
        Some(Command::Quiz(args)) => Start::Quiz(args.questions.into()),
        Some(Command::Cards(args)) => Start::Cards(args.into()),
        Some(Command::Number(args)) => Start::Number(args.into()),
        Some(Command::Daily(_)) => Start::Daily,
        Some(Command::Practice(_)) => Start::Practice,
        Some(Command::Serve { listen, public_url, operation }) => {
            return serve::run(app, listen, public_url.into(), operation);
        }
        Some(Command::Host(args)) => return host::run(app, *args),
        Some(Command::Join { url }) => {
            return join::run(line::Console::new(app), &Address::parse(&url)?).map(drop);
        }
        Some(Command::Report(args)) => return report::run(app, &args),
        Some(Command::Class(command)) => return class::run(app, command),
        Some(Command::Admin(command)) => return admin::run(app, command),
        Some(Command::Database(command)) => return database::run(app, command),
        Some(Command::Stats(format)) => return stats::run(app, format),
        Some(Command::Player(command)) => return player::run(app, command),
        Some(Command::Scores { command }) => return scores::run(app, command),
        Some(Command::History { limit, format }) => return history::run(app, limit, format),
        Some(Command::Settings(args)) => return settings::run(app, &args),
        Some(Command::Deck(DeckCommand::Check { file, format })) => {
            return deck::check(app, &file, format);
        }
        Some(Command::Bank(command)) => return bank::run(app, command),
        Some(Command::Completions { shell }) => return output::write(&cli::completions(shell)),
        Some(Command::Man) => return output::write(&cli::manual()),
    };
    if output::is_interactive() && !app.wants_line_mode() {
        screen::run(app, start, go_to)
    } else {
        line::run(app, start, go_to)
    }
}

fn go_to(to: Destination, console: line::Console<'_>) -> Flow<Option<Message>> {
    match to {
        Destination::Host => browser::run(console.app, Some("host")).map(|()| None),
        Destination::Teach => browser::run(console.app, Some("classes")).map(|()| None),
        Destination::Browser => browser::run(console.app, None).map(|()| None),
        Destination::Join(address) => join::run(console, &address).map(Some),
    }
}
