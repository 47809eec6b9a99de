//! The arguments of `hotseat class`.

use std::path::PathBuf;

use clap::Subcommand;
use hotseat_content::bank::STANDARD_INPUT;
use hotseat_content::msg;

use super::{Force, Format, say, values};

#[derive(Subcommand)]
pub(crate) enum ClassCommand {
    #[command(about = say(msg!("help-class-import")))]
    Import {
        #[arg(value_name = "FILE|-", help = say(msg!("help-class-file")))]
        file: PathBuf,
        #[arg(long, value_name = "NAME", value_parser = values::name, required_if_eq("file", STANDARD_INPUT), help = say(msg!("help-class-name")))]
        name: Option<String>,
    },
    #[command(about = say(msg!("help-class-list")))]
    List {
        #[command(flatten)]
        format: Format,
    },
    #[command(about = say(msg!("help-class-marks")))]
    Marks {
        name: String,
        #[arg(long, value_name = "FILE", conflicts_with = "json", help = say(msg!("help-report-to")))]
        to: Option<PathBuf>,
        #[command(flatten)]
        force: Force,
        #[command(flatten)]
        format: Format,
    },
    #[command(about = say(msg!("help-class-remove")))]
    Remove {
        name: String,
        #[arg(long, help = say(msg!("help-class-yes")))]
        yes: bool,
    },
}
