//! The arguments of `hotseat host` and `hotseat report`.

use std::net::SocketAddr;
use std::path::PathBuf;

use clap::Args;
use hotseat_content::msg;
use hotseat_play::Choices;
use hotseat_rules::cards::DEFAULT_TRIES;
use hotseat_rules::number::Range;
use hotseat_rules::room::{Format, GameKind, Look, Theme};

use super::{QuestionArgs, say, values};

#[derive(Args)]
pub(crate) struct HostArgs {
    #[arg(long, value_name = "ADDR:PORT", value_parser = values::address, help = say(msg!("help-host-listen")))]
    pub listen: Option<SocketAddr>,
    #[command(flatten)]
    pub public_url: super::PublicUrl,
    #[arg(long, value_name = "CODE", help = say(msg!("help-host-resume")))]
    pub resume: Option<String>,
    #[command(flatten)]
    pub game: GameArgs,
}

#[derive(Args, Default, PartialEq)]
pub(crate) struct GameArgs {
    #[arg(long, value_name = "show|everyone", value_parser = values::room_format, help = say(msg!("help-host-format")))]
    format: Option<Format>,
    #[arg(long, value_name = "quiz|cards|number", value_parser = values::room_game, help = say(msg!("help-host-game")))]
    game: Option<GameKind>,
    #[command(flatten)]
    quiz: QuestionArgs,
    #[arg(long, value_name = "N", value_parser = values::questions, allow_negative_numbers = true, help = say(msg!("help-host-questions")))]
    questions: Option<u32>,
    #[arg(long, help = say(msg!("help-host-shuffle")))]
    shuffle: bool,
    #[arg(long, help = say(msg!("help-host-no-speed")))]
    no_speed: bool,
    #[arg(long, value_name = "FILE|easy|medium|hard", help = say(msg!("help-cards-deck")))]
    deck: Option<PathBuf>,
    #[arg(long, value_name = "N", value_parser = values::tries, allow_negative_numbers = true, help = say(msg!("help-cards-tries", usual = DEFAULT_TRIES)))]
    tries: Option<u32>,
    #[arg(long, help = say(msg!("help-cards-hints")))]
    hints: bool,
    #[arg(long, value_name = "en|ja|hi", value_parser = values::lang, help = say(msg!("help-cards-find")))]
    find: Option<hotseat_rules::Lang>,
    #[arg(long, requires = "find", help = say(msg!("help-host-by-ear")))]
    by_ear: bool,
    #[arg(long, value_name = "TEXT", value_parser = values::range, allow_hyphen_values = true, help = say(msg!("help-number-range")))]
    range: Option<Range>,
    #[arg(long, help = say(msg!("help-host-joker")))]
    joker: bool,
    #[arg(long, value_name = "NAME", help = say(msg!("help-host-class")))]
    pub class: Option<String>,
    #[arg(long, conflicts_with_all = ["game", "format", "bank", "find", "category", "questions"], help = say(msg!("help-host-pub-night")))]
    pub_night: bool,
    #[arg(long, value_name = "TEXT", help = say(msg!("help-host-title")))]
    title: Option<String>,
    #[arg(long, value_name = "studio|bright|festival", value_parser = values::theme, help = say(msg!("help-host-theme")))]
    theme: Option<Theme>,
    #[arg(long, value_name = "FILE", help = say(msg!("help-host-logo")))]
    logo: Option<PathBuf>,
    #[arg(long, help = say(msg!("help-host-rehearse")))]
    rehearse: bool,
}

impl From<GameArgs> for Choices {
    fn from(args: GameArgs) -> Choices {
        Choices {
            game: args.game,
            format: args.format,
            count: args.questions,
            shuffle: args.shuffle.then_some(true),
            speed: args.no_speed.then_some(false),
            deck: args.deck,
            tries: args.tries,
            hints: args.hints.then_some(true),
            range: args.range,
            rehearsal: args.rehearse,
            jokers: args.joker.then_some(true),
            find: args.find.map(|lang| hotseat_rules::Calling { lang, by_ear: args.by_ear }),
            night: args.pub_night.then(hotseat_play::room::pub_night),
            look: (args.title.is_some() || args.theme.is_some()).then(|| Look {
                title: args.title,
                theme: args.theme.unwrap_or_default(),
                ..Look::default()
            }),
            logo: args.logo,
            ..args.quiz.into()
        }
    }
}

#[derive(Args)]
pub(crate) struct ReportArgs {
    #[arg(help = say(msg!("help-report-code")))]
    pub code: Option<String>,
    #[arg(long, value_name = "FILE", requires = "code", conflicts_with = "json", help = say(msg!("help-report-to")))]
    pub to: Option<PathBuf>,
    #[command(flatten)]
    pub force: super::Force,
    #[command(flatten)]
    pub format: super::Format,
}
