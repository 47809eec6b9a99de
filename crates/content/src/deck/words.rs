//! The built-in words of find the card.

use hotseat_rules::Lang;

/// A thing that has a picture, with its usual name in each language.
pub struct Word {
    pub topic: &'static str,
    names: Vec<&'static str>,
}

impl Word {
    pub fn name(&self, lang: Lang) -> &'static str {
        self.names.get(lang as usize).unwrap_or(&self.names[0])
    }
}

/// Those that go with one of the [built-in decks](super::BUILTIN_NAMES).
pub fn words(deck: &str) -> Vec<Word> {
    let word = |line: &'static str| {
        let mut fields = line.split(" | ");
        let (name, topic) = (fields.next()?, fields.next()?);
        (name == deck).then(|| Word { topic, names: fields.collect() })
    };
    include_str!("../../data/pictures/words.txt").lines().filter_map(word).collect()
}
