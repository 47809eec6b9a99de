//! The arguments of `hotseat admin`.

use clap::{ArgAction, Subcommand};
use hotseat_content::msg;

use super::{say, values};

#[derive(Subcommand)]
pub(crate) enum AdminCommand {
    #[command(about = say(msg!("help-admin-attach")))]
    Attach {
        #[arg(value_name = "PLAYER", value_parser = values::name)]
        name: String,
        #[arg(value_parser = values::name)]
        account: String,
    },
    #[command(about = say(msg!("help-admin-reset-password")))]
    ResetPassword {
        #[arg(value_parser = values::name)]
        account: String,
    },
    #[command(about = say(msg!("help-admin-hide")))]
    Hide {
        #[arg(value_parser = values::name)]
        name: String,
        #[arg(long, help = say(msg!("help-admin-undo")))]
        undo: bool,
    },
    #[command(about = say(msg!("help-admin-owner-link")))]
    OwnerLink,
    #[command(about = say(msg!("help-admin-signups")))]
    Signups {
        #[arg(value_name = "open|closed", value_parser = values::open, action = ArgAction::Set)]
        open: bool,
    },
}
