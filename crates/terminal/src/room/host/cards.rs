//! `scan FILE`: the answer cards in a photograph.

use hotseat_content::{msg, picture, typed};
use hotseat_play::class;
use hotseat_protocol::room::{NamedOption, RoomOrder, RoomRequest};

use super::Host;
use super::orders::usage;
use crate::stop::Flow;

impl Host<'_, '_> {
    /// It says who was read and who is missing, and never what they chose, since the class may be looking.
    pub(super) fn scan(&mut self, rest: &str) -> Flow {
        let file = typed::path(rest).ok_or_else(|| usage("scan photo.jpg"))?;
        let seats = self.seats("")?;
        let view = &self.client.view;
        if view.room.listed.is_none() {
            return Err(msg!("desk-scan-no-class").into());
        } else if !view.is_open() {
            return Err(msg!("tell-no-question").into());
        } else if !view.console.as_ref().is_some_and(|console| console.takes_cards) {
            return Err(msg!("class-not-one-option").into());
        }
        let (question, prompt) = (view.scene.question, Some(view.scene.prompt));
        let options = view.question.as_ref().map_or(0, |question| question.options.len());
        let cards = class::scan(&picture::read_file(&file)?)?;
        let (mut answers, mut missing) = (Vec::new(), Vec::new());
        for seat in seats.into_iter().filter(|seat| !seat.phone) {
            let edge =
                cards.iter().find(|card| Some(card.number) == seat.card).and_then(|card| card.edge);
            match edge.filter(|&option| option < options) {
                Some(option) => answers.push(NamedOption { name: seat.name, option }),
                None => missing.extend((!seat.answered).then_some(seat.name)),
            }
        }
        let count = answers.len();
        let order = RoomOrder::Answers { question, answers };
        if self.client.call(|id| RoomRequest::Order { id, prompt, order })? {
            self.client.say(&msg!("class-cards-read", count = count));
            if !missing.is_empty() {
                let names = self.client.dialogue.console.words().list(missing);
                self.client.say(&msg!("desk-scan-missing", names = names));
            }
        }
        Ok(())
    }
}
