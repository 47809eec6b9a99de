//! Every command and flag. Their descriptions are in the Fluent files, hence no doc comments.

use std::env;
use std::net::SocketAddr;
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};
use clap_complete::Shell;
use hotseat_content::bank::{self, Answers, Column, Mark};
use hotseat_content::{Message, msg};
use hotseat_play::Choices;
use hotseat_play::board::Timer;
use hotseat_rules::Lang;
use hotseat_rules::cards::{DEFAULT_TRIES, Mode};
use hotseat_rules::number::Range;
use hotseat_store::Location;
use hotseat_terminal::app::{Need, Options};

use super::class::ClassCommand;
use super::{AdminCommand, BankCommand, PlayerCommand, say, values};

#[derive(Parser)]
#[command(name = "hotseat", version, about = say(msg!("help-about")), args_override_self = true)]
pub(crate) struct Cli {
    #[command(flatten)]
    pub resume: Resume,
    #[command(flatten, next_help_heading = say(msg!("help-heading-everywhere")))]
    pub global: Global,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Args)]
pub(crate) struct Global {
    #[arg(long, global = true, value_name = "en|ja|hi", value_parser = values::lang, help = say(msg!("help-lang")))]
    pub lang: Option<Lang>,
    #[arg(long, global = true, value_name = "NAME", value_parser = values::name, help = say(msg!("help-player")))]
    pub player: Option<String>,
    #[arg(long, global = true, value_name = "N", value_parser = values::seed, allow_negative_numbers = true, help = say(msg!("help-seed")))]
    pub seed: Option<u64>,
    #[arg(long, global = true, help = say(msg!("help-plain")))]
    plain: bool,
    #[arg(long, global = true, value_name = "DIR", help = say(msg!("help-data-dir")))]
    data_dir: Option<PathBuf>,
    #[arg(long, global = true, value_name = "URL", help = say(msg!("help-database")))]
    database: Option<String>,
}

// The variables are read here, since clap would print their values in the help, password and all.
impl Global {
    pub(crate) fn options(&self) -> Result<Options, Message> {
        Ok(Options {
            location: self.location()?,
            player: self.player.clone(),
            lang: self.lang,
            system_lang: super::language(),
            seed: self.seed,
            plain: self.plain(),
        })
    }

    fn plain(&self) -> bool {
        let off = |value: std::ffi::OsString| {
            ["", "0", "false", "no", "off"].iter().any(|word| value.eq_ignore_ascii_case(word))
        };
        self.plain || !env::var_os("HOTSEAT_PLAIN").is_none_or(off)
    }

    // `None` when the system names no home folder.
    pub(crate) fn location(&self) -> Result<Option<Location>, Message> {
        let variable = |name| env::var_os(name).filter(|value| !value.is_empty());
        let from_env = || variable("HOTSEAT_DATABASE")?.into_string().ok();
        if let Some(url) = self.database.clone().or_else(from_env) {
            return Location::parse(&url).map(Some).ok_or(msg!("store-bad-url"));
        }
        let folder =
            self.data_dir.clone().or_else(|| variable("HOTSEAT_DATA_DIR").map(PathBuf::from));
        Ok(folder.or_else(super::data_folder::usual).map(|folder| Location::in_folder(&folder)))
    }
}

#[derive(Subcommand)]
pub(crate) enum Command {
    #[command(about = say(msg!("help-quiz")))]
    Quiz(QuizArgs),
    #[command(about = say(msg!("help-cards")))]
    Cards(CardsArgs),
    #[command(about = say(msg!("help-number")))]
    Number(NumberArgs),
    #[command(about = say(msg!("help-daily")))]
    Daily(Resume),
    #[command(about = say(msg!("help-practice")))]
    Practice(Resume),
    #[command(about = say(msg!("help-run")))]
    Run {
        #[command(flatten)]
        builtin: BuiltinArgs,
        #[command(flatten)]
        resume: Resume,
    },
    #[command(about = say(msg!("help-host")))]
    Host(Box<super::HostArgs>),
    #[command(about = say(msg!("help-join")))]
    Join {
        #[arg(help = say(msg!("help-join-url")))]
        url: String,
    },
    #[command(about = say(msg!("help-report")))]
    Report(super::ReportArgs),
    #[command(subcommand, about = say(msg!("help-class")))]
    Class(super::ClassCommand),
    #[command(about = say(msg!("help-serve")))]
    Serve {
        #[arg(long, value_name = "ADDR:PORT", value_parser = values::address, help = say(msg!("help-serve-listen")))]
        listen: Option<SocketAddr>,
        #[command(flatten)]
        public_url: PublicUrl,
        #[command(flatten)]
        operation: super::OperationArgs,
    },
    #[command(subcommand, about = say(msg!("help-admin")))]
    Admin(AdminCommand),
    #[command(subcommand, about = say(msg!("help-database-commands")))]
    Database(super::DatabaseCommand),
    #[command(about = say(msg!("help-scores")))]
    Scores {
        #[command(subcommand)]
        command: Option<ScoresCommand>,
    },
    #[command(about = say(msg!("help-history")))]
    History {
        #[arg(long, value_name = "N", value_parser = values::limit, help = say(msg!("help-history-limit")))]
        limit: Option<u32>,
        #[command(flatten)]
        format: Format,
    },
    #[command(about = say(msg!("help-stats")))]
    Stats(Format),
    #[command(subcommand, about = say(msg!("help-players")))]
    Player(PlayerCommand),
    #[command(about = say(msg!("help-settings")))]
    Settings(SettingsArgs),
    #[command(subcommand, about = say(msg!("help-deck")))]
    Deck(DeckCommand),
    #[command(subcommand, about = say(msg!("help-bank")))]
    Bank(BankCommand),
    #[command(about = say(msg!("help-completions")))]
    Completions {
        #[arg(value_name = "bash|zsh|fish|powershell|elvish", value_parser = values::shell)]
        shell: Shell,
    },
    #[command(about = say(msg!("help-man")))]
    Man,
}

impl Command {
    pub(crate) fn need(&self) -> Need {
        match self {
            Command::Quiz(_)
            | Command::Cards(_)
            | Command::Number(_)
            | Command::Daily(_)
            | Command::Join { .. }
            | Command::Run { .. }
            | Command::Practice(_) => Need::Play,
            Command::Player(PlayerCommand::List { .. } | PlayerCommand::Export { .. }) => {
                Need::Read
            }
            Command::Player(_) | Command::Admin(_) => Need::Write,
            Command::Serve { .. } => Need::Serve,
            Command::Scores { command: Some(ScoresCommand::Import { .. }) }
            | Command::Settings(_) => Need::Write,
            Command::Scores { .. } | Command::History { .. } | Command::Stats(_) => Need::Read,
            Command::Host(_) => Need::Serve,
            Command::Report(_)
            | Command::Class(ClassCommand::List { .. } | ClassCommand::Marks { .. }) => Need::Read,
            Command::Class(_) => Need::Write,
            Command::Deck(_) => Need::Language,
            Command::Bank(command) => command.need(),
            // It opens the file by itself, so that a backup neither makes nor migrates one.
            Command::Database(_) => Need::Nothing,
            Command::Completions { .. } | Command::Man => Need::Nothing,
        }
    }
}

#[derive(Args)]
pub(crate) struct PublicUrl {
    #[arg(long, env = "HOTSEAT_PUBLIC_URL", value_name = "URL", value_parser = values::public_url, help = say(msg!("help-public-url")))]
    public_url: Option<String>,
}

impl From<PublicUrl> for Option<String> {
    fn from(PublicUrl { public_url }: PublicUrl) -> Option<String> {
        // An empty variable is an unset one.
        public_url.filter(|url| !url.is_empty())
    }
}

#[derive(Args, Clone, Copy)]
pub(crate) struct Force {
    #[arg(long, help = say(msg!("help-force")))]
    pub force: bool,
}

#[derive(Args, Clone, Copy)]
pub(crate) struct Format {
    #[arg(long, help = say(msg!("help-json")))]
    pub json: bool,
}

#[derive(Args, Clone, Copy, Default)]
pub(crate) struct Resume {
    #[arg(long = "resume", help = say(msg!("help-resume")))]
    pub wanted: bool,
}

#[derive(Args, Clone, Default, PartialEq)]
pub(crate) struct Reading {
    #[arg(long, value_name = "text|position|index", value_parser = values::answers, help = say(msg!("help-answers")))]
    answers: Option<Answers>,
    // Spelt in full, so that clap takes the list as one value.
    #[arg(long, value_name = "LIST", value_parser = values::columns, help = say(msg!("help-columns")))]
    columns: Option<std::vec::Vec<Column>>,
    #[arg(long, value_name = "yes|no", value_parser = values::yes_or_no, help = say(msg!("help-header")))]
    header: Option<bool>,
    #[arg(long, value_name = "bold|star|…", value_parser = values::mark, help = say(msg!("help-mark")))]
    mark: Option<Mark>,
}

impl From<Reading> for bank::Reading {
    fn from(Reading { answers, columns, header, mark }: Reading) -> bank::Reading {
        bank::Reading { columns: columns.unwrap_or_default(), header, answers, mark }
    }
}

#[derive(Args, Clone, Copy, Default, PartialEq)]
pub(crate) struct BuiltinArgs {
    #[arg(long, value_name = "child|junior|adult|expert", value_parser = values::level, help = say(msg!("help-quiz-level")))]
    pub level: Option<hotseat_rules::Level>,
    #[arg(long, value_name = "world|india|japan|uk|us|all", value_parser = values::region, help = say(msg!("help-quiz-region")))]
    pub region: Option<hotseat_rules::Region>,
}

impl From<BuiltinArgs> for Choices {
    fn from(BuiltinArgs { level, region }: BuiltinArgs) -> Choices {
        Choices { level, region, ..Choices::default() }
    }
}

#[derive(Args)]
pub(crate) struct QuizArgs {
    #[command(flatten)]
    pub questions: QuestionArgs,
    #[command(flatten)]
    pub resume: Resume,
}

// The flags that a quiz has both alone and in a room.
#[derive(Args, Default, PartialEq)]
pub(crate) struct QuestionArgs {
    #[arg(long, value_name = "FILE|NAME", help = say(msg!("help-quiz-bank")))]
    bank: Vec<PathBuf>,
    #[arg(long, value_name = "NAME", help = say(msg!("help-quiz-category")))]
    category: Vec<String>,
    #[arg(long, value_name = "NAME", help = say(msg!("help-quiz-without")))]
    without: Vec<String>,
    #[arg(long, value_name = "NAME", help = say(msg!("help-quiz-set")))]
    set: Option<String>,
    #[command(flatten)]
    builtin: BuiltinArgs,
    #[arg(long, value_name = "kbc|uk|us|FILE", help = say(msg!("help-quiz-rules")))]
    rules: Option<PathBuf>,
    #[arg(long, value_name = "off|SECONDS", value_parser = values::timer, allow_negative_numbers = true, help = say(msg!("help-quiz-timer")))]
    timer: Option<Timer>,
    #[command(flatten)]
    reading: Reading,
}

impl From<QuestionArgs> for Choices {
    fn from(args: QuestionArgs) -> Choices {
        let QuestionArgs { bank, category, without, set, builtin, rules, timer, reading } = args;
        Choices {
            banks: bank,
            reading: reading.into(),
            categories: category,
            without,
            set,
            rules,
            timer,
            ..builtin.into()
        }
    }
}

#[derive(Args)]
pub(crate) struct CardsArgs {
    #[arg(long, value_name = "play|test", value_parser = values::mode, help = say(msg!("help-cards-mode")))]
    pub mode: Option<Mode>,
    #[arg(long, value_name = "FILE|easy|medium|hard", help = say(msg!("help-cards-deck")))]
    pub deck: Option<PathBuf>,
    #[arg(long, value_name = "N", value_parser = values::rounds, allow_negative_numbers = true, help = say(msg!("help-cards-rounds")))]
    pub rounds: Option<u32>,
    #[arg(long, value_name = "N", value_parser = values::tries, allow_negative_numbers = true, help = say(msg!("help-cards-tries", usual = DEFAULT_TRIES)))]
    pub tries: Option<u32>,
    #[arg(long, help = say(msg!("help-cards-hints")))]
    pub hints: bool,
    #[arg(long, value_name = "en|ja|hi", value_parser = values::lang, conflicts_with_all = ["mode", "tries", "hints"], help = say(msg!("help-cards-find")))]
    pub find: Option<Lang>,
    #[command(flatten)]
    pub resume: Resume,
}

#[derive(Args)]
pub(crate) struct NumberArgs {
    #[arg(long, value_name = "TEXT", value_parser = values::range, allow_hyphen_values = true, help = say(msg!("help-number-range")))]
    pub range: Option<Range>,
    #[arg(long, help = say(msg!("help-number-coach")))]
    pub coach: bool,
    #[command(flatten)]
    pub resume: Resume,
}

impl From<CardsArgs> for Choices {
    fn from(CardsArgs { mode, deck, rounds, tries, hints, find, resume: _ }: CardsArgs) -> Choices {
        let find = find.map(|lang| hotseat_rules::Calling { lang, by_ear: false });
        Choices { find, mode, deck, count: rounds, tries, hints: Some(hints), ..Choices::default() }
    }
}

impl From<NumberArgs> for Choices {
    fn from(NumberArgs { range, coach, resume: _ }: NumberArgs) -> Choices {
        Choices { range, coach, ..Choices::default() }
    }
}

#[derive(Subcommand)]
pub(crate) enum ScoresCommand {
    #[command(about = say(msg!("help-scores-quiz")))]
    Quiz(BoardArgs),
    #[command(about = say(msg!("help-scores-cards")))]
    Cards(BoardArgs),
    #[command(about = say(msg!("help-scores-number")))]
    Number(BoardArgs),
    #[command(about = say(msg!("help-scores-daily")))]
    Daily(BoardArgs),
    #[command(about = say(msg!("help-scores-run")))]
    Run(BoardArgs),
    #[command(about = say(msg!("help-scores-find")))]
    Find(BoardArgs),
    #[command(about = say(msg!("help-scores-import")))]
    Import { file: PathBuf },
}

#[derive(Args)]
pub(crate) struct BoardArgs {
    #[arg(long, conflicts_with = "board", help = say(msg!("help-scores-boards")))]
    pub boards: bool,
    #[arg(long, value_name = "N", value_parser = values::limit, help = say(msg!("help-scores-board")))]
    pub board: Option<u32>,
    #[arg(long, value_name = "N", value_parser = values::limit, help = say(msg!("help-scores-limit")))]
    pub limit: Option<u32>,
    #[command(flatten)]
    pub format: Format,
}

/// A saved language; `None` follows the locale.
#[derive(Clone, Copy)]
pub(crate) struct SavedLang(pub Option<Lang>);

#[derive(Args)]
pub(crate) struct SettingsArgs {
    #[arg(long, value_name = "en|ja|hi|auto", value_parser = values::saved_lang, help = say(msg!("help-settings-language")))]
    pub language: Option<SavedLang>,
    #[arg(long, value_name = "on|off", value_parser = values::switch, help = say(msg!("help-settings-line-mode")))]
    pub line_mode: Option<bool>,
    #[arg(long, value_name = "off|SECONDS|auto", value_parser = values::saved_timer, help = say(msg!("help-settings-timer")))]
    pub timer: Option<Timer>,
    #[command(flatten)]
    pub builtin: BuiltinArgs,
}

#[derive(Subcommand)]
pub(crate) enum DeckCommand {
    #[command(about = say(msg!("help-deck-check")))]
    Check {
        file: PathBuf,
        #[command(flatten)]
        format: Format,
    },
}
