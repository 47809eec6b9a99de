//! Storing a bank, for the command and the full screen alike.

use hotseat_content::{Message, msg};
use hotseat_play::bank::Import;
use hotseat_store::StoredBank;

use crate::app::App;
use crate::output::shell_word;
use crate::stop::Flow;

impl App {
    /// Stores a bank in place of `old`, and returns what the user should know about that one.
    pub fn import(
        &mut self,
        import: Import<'_>,
        name: &str,
        old: Option<&StoredBank>,
    ) -> Flow<Vec<Message>> {
        let mut notes = Vec::new();
        if old.is_some_and(|old| !import.is_same_as(old)) {
            notes.push(msg!("bank-undo", name = shell_word(name)));
        }
        // Not `with_store`: after a failed write it would store the bank in memory, and call it imported.
        self.checked(self.block_on(async |store| import.replace(store, None, name, old).await))?;
        let new = self.with_store(async |store, _| store.bank_named(name).await)?;
        if old.zip(new).is_some_and(|(old, new)| new.sharing < old.sharing) {
            notes.push(msg!("bank-unshared"));
        }
        Ok(notes)
    }
}
