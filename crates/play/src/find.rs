//! Dealing find the card: each word is a question, whose options are its picture and others like it.

use std::collections::HashSet;

use hotseat_content::{Message, deck, msg};
use hotseat_rules::cards::Deck;
use hotseat_rules::round::{Round, Setup, Sort};
use hotseat_rules::{Call, Calling, Dice, Draft, Face, Key, Lang, MAX_OPTIONS, Question, Wording};
use hotseat_store::{Player, Store};

use crate::board::Label;
use crate::board_key::BoardKey;
use crate::{Error, Plan, practice};

pub const USUAL_WORDS: u32 = 10;
pub const MAX_WORDS: u32 = 100;
/// So many cards lie out with the easy words, and for a class that answers by card.
pub(crate) const FEW_CARDS: usize = 4;
/// Of a large deck, a game's wrong cards are drawn from this many.
const MOST_DECOYS: usize = 200;
const ID_START: &str = "find the card: ";

pub(crate) fn is_word(question_id: &str) -> bool {
    question_id.starts_with(ID_START)
}

/// A game's words: those of a built-in deck's name, or the cards of one's own.
#[derive(Clone, Copy)]
pub struct Vocabulary<'a> {
    pub name: &'a str,
    pub own: Option<&'a Deck>,
    pub calling: Calling,
}

#[derive(Clone)]
struct Word {
    /// By [`Lang::ALL`].
    names: [String; Lang::ALL.len()],
    topic: &'static str,
    face: Face,
}

/// Two cards that look alike cannot lie out together. `None` for one that has no picture.
fn look(face: &Face) -> Option<(Option<u32>, String)> {
    let shape = || deck::picture(&face.item).map(|picture| picture.path.to_owned());
    Some((deck::rgb(&face.color), face.media.clone().or_else(shape)?))
}

impl Vocabulary<'_> {
    /// The words that can be called, the cards that can lie beside them, and how many words have no picture.
    fn words(self, dice: &mut Dice) -> (Vec<Word>, Vec<Word>, usize) {
        let Some(deck) = self.own else {
            let word = |word: deck::Word| Word {
                names: Lang::ALL.map(|lang| word.name(lang).to_owned()),
                topic: word.topic,
                face: Face {
                    color: String::new(),
                    item: word.name(Lang::default()).to_owned(),
                    media: None,
                },
            };
            let words: Vec<Word> = deck::words(self.name).into_iter().map(word).collect();
            return (words.clone(), words, 0);
        };
        let word = |&card| Word {
            names: Lang::ALL.map(|_| deck.name(card)),
            topic: "",
            face: deck.face(card),
        };
        let mut numbers = HashSet::new();
        let once = deck.guess_deck().iter().filter(|&&card| numbers.insert(deck.menu_number(card)));
        let (words, unseen): (Vec<_>, Vec<_>) =
            once.map(word).partition(|it| look(&it.face).is_some());
        let (mut menu, mut looks) = (deck.menu_list().to_vec(), HashSet::new());
        dice.shuffle(&mut menu);
        let is_new = |word: &Word| look(&word.face).is_some_and(|look| looks.insert(look));
        let decoys = menu.iter().map(word).filter(is_new).take(MOST_DECOYS).collect();
        (words, decoys, unseen.len())
    }

    fn id(self, word: &Word) -> String {
        format!("{ID_START}{}", word.names[self.calling.lang as usize])
    }

    fn question(
        self,
        word: &Word,
        decoys: &[Word],
        cards: usize,
        dice: &mut Dice,
    ) -> Option<Question> {
        let own_look = look(&word.face);
        let suits = |other: &&Word| other.topic == word.topic && look(&other.face) != own_look;
        let mut others: Vec<&Word> = decoys.iter().filter(suits).collect();
        dice.shuffle(&mut others);
        let laid: Vec<&Word> = [word].into_iter().chain(others).take(cards).collect();
        let wording = |lang: Lang| Wording {
            lang: Some(lang),
            text: word.names[self.calling.lang as usize].clone(),
            options: laid.iter().map(|it| it.names[lang as usize].clone()).collect(),
            ..Wording::default()
        };
        let call =
            Call { calling: self.calling, faces: laid.iter().map(|it| it.face.clone()).collect() };
        let draft = Draft {
            id: self.id(word),
            wordings: Lang::ALL.map(wording).into(),
            call: Some(Box::new(call)),
            ..Draft::new(Key::Choice(0), Wording::default())
        };
        draft.try_into().ok()
    }

    /// Up to `count` words, those with the least `place` by their ids, and what the player should be told.
    pub(crate) fn deal<P: Ord>(
        self,
        count: u32,
        most_cards: usize,
        place: impl Fn(&str) -> P,
        dice: &mut Dice,
    ) -> Result<(Vec<Question>, Option<Message>), Message> {
        let is_easy = self.own.is_none() && self.name == deck::BUILTIN_NAMES[0];
        let cards = if is_easy { FEW_CARDS } else { most_cards };
        let (mut words, decoys, unseen) = self.words(dice);
        dice.shuffle(&mut words);
        words.sort_by_cached_key(|word| place(&self.id(word)));
        words.truncate(count as usize);
        dice.shuffle(&mut words);
        let questions: Vec<Question> =
            words.iter().filter_map(|word| self.question(word, &decoys, cards, dice)).collect();
        if questions.is_empty() {
            return Err(msg!("find-needs-pictures"));
        }
        Ok((questions, (unseen > 0).then(|| msg!("find-left-out", count = unseen))))
    }

    /// Words that the player has missed fill up to half the game, and then come those that are new to them.
    pub async fn plan(
        self,
        store: &Store,
        player: &Player,
        count: u32,
        dice: &mut Dice,
    ) -> Result<Plan<Round>, Error> {
        let met = store.met(&player.id).await?;
        let own: HashSet<String> = self.words(dice).0.iter().map(|word| self.id(word)).collect();
        let missed = practice::unlearnt(store, player).await?.into_iter().map(|(_, id)| id);
        let missed: Vec<String> =
            missed.filter(|id| own.contains(id)).take(count.div_ceil(2) as usize).collect();
        let place = |id: &str| (!missed.iter().any(|it| it == id), met.get(id).copied());
        let (questions, notice) = self.deal(count, MAX_OPTIONS, place, dice)?;
        let (count, calling) = (questions.len(), self.calling);
        let key = BoardKey::Find { name: self.name, own: self.own, calling, count };
        let board = Label::Find { deck: self.name.to_owned(), calling, count }.board(&key);
        Ok(Plan {
            notices: notice.into_iter().collect(),
            ..Plan::new(Setup { questions, sort: Sort::Find }, Some(board))
        })
    }
}
