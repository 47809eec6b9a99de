//! Where play begins, in either front end.

use hotseat_play::Choices;
use hotseat_rules::Kind;

use crate::address::Address;

/// Where a menu leads when it is not to a game here, for someone who never types a command.
#[derive(Clone)]
pub enum Destination {
    Host,
    Teach,
    Browser,
    Join(Address),
}

#[derive(Clone)]
pub enum Start {
    Menu,
    Quiz(Choices),
    Cards(Choices),
    Number(Choices),
    Daily,
    Practice,
    Run(Choices),
    /// The latest interrupted game, of this kind or of any.
    Resume(Option<Kind>),
}
