//! The menus' ways out to a browser or a room, for someone who never types a command.

use hotseat_content::Message;

use crate::commands;
use crate::line::Console;
use crate::room::{Address, join};
use crate::stop::Flow;

#[derive(Clone)]
pub(crate) enum Door {
    Host,
    Browser,
    Join(Address),
}

impl Door {
    /// Returns any last words, which have been shown.
    pub(crate) fn open(self, console: Console<'_>) -> Flow<Option<Message>> {
        match self {
            Door::Host => commands::in_browser(console.app, true).map(|()| None),
            Door::Browser => commands::in_browser(console.app, false).map(|()| None),
            Door::Join(address) => join::run(console, &address).map(Some),
        }
    }
}
