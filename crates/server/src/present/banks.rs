use hotseat_content::bank::{self, builtin};
use hotseat_content::{Message, Words, fingerprint};
use hotseat_play::bank::Outline;
use hotseat_protocol::Lang;
use hotseat_protocol::banks::{
    AnswersAre, Bank, BankRound, Category, Deck, Draft, Ladder, NewRung, Reading, Wording,
};
use hotseat_protocol::question::Media;
use hotseat_rules as rules;
use hotseat_store::{Document, Sharing, StoredBank};
use serde::Serialize;

/// A bank lists this many of its categories, and of its sets.
const LISTED: usize = 200;

/// Tells one state of something that is edited from another.
pub(crate) fn version(content: &impl Serialize) -> String {
    fingerprint(serde_json::to_vec(content).unwrap_or_default())
}

fn outlined(id: &str, name: String, questions: i64, outline: Outline, words: Words) -> Bank {
    let has_prizes = !outline.prizes_of(None).is_empty();
    let category = |id: String| Category { name: words.category(&id), id };
    let categories = outline.categories.into_iter().take(LISTED).map(category).collect();
    let round = |round: hotseat_play::bank::BankRound| BankRound {
        name: round.name,
        questions: round.size,
    };
    let rounds = outline.rounds.into_iter().take(LISTED).map(round).collect();
    let sets = outline.sets.into_iter().take(LISTED).map(|set| set.name).collect();
    Bank {
        id: id.to_owned(),
        name,
        own: false,
        shared: true,
        others_host: true,
        questions,
        categories,
        sets,
        rounds,
        has_points: outline.has_points,
        has_prizes,
        owner: None,
        credit: None,
        pub_night: None,
    }
}

pub(crate) fn builtin_bank(words: Words) -> Bank {
    let (name, questions) = (words.bank(builtin::NAME), builtin::size(words.0) as i64);
    let pub_night = Some(hotseat_play::room::pub_night());
    Bank { pub_night, ..outlined(builtin::NAME, name, questions, Outline::builtin(), words) }
}

pub(crate) fn bank(bank: &StoredBank, own: bool, words: Words) -> Bank {
    let outlined =
        outlined(&bank.id, bank.name.clone(), bank.size, Outline::of_stored(bank), words);
    Bank {
        own,
        shared: bank.sharing >= Sharing::Play,
        others_host: bank.sharing == Sharing::Host,
        credit: bank.credit.clone(),
        ..outlined
    }
}

pub(crate) fn draft(question: rules::Question) -> Draft {
    Draft {
        version: Some(version(&question)),
        id: Some(question.id.clone()),
        ..unchecked_draft(question.into_draft())
    }
}

/// With no id, and with no right option if it names none that is there.
pub(crate) fn unchecked_draft(draft: rules::Draft) -> Draft {
    let rules::Draft {
        key,
        wordings,
        tier,
        category,
        set,
        media,
        round,
        points,
        seconds,
        prize,
        ..
    } = draft;
    let answer =
        key.choice().filter(|&answer| wordings.first().is_some_and(|it| answer < it.options.len()));
    let wording = |rules::Wording { lang, text, options, answers, explanation, .. }| Wording {
        answers: Some(answers).filter(|answers| !answers.is_empty()),
        lang: lang.map(Lang::from),
        text,
        options,
        explanation,
    };
    let (wordings, tier) =
        (wordings.into_iter().map(wording).collect(), tier.map(rules::Tier::get));
    Draft {
        id: None,
        seconds,
        prize,
        kind: Some(key.kind().into()),
        right: matches!(key, rules::Key::Several(_)).then(|| key.right_options().to_vec()),
        tolerance: key.tolerance().map(String::from),
        round,
        points,
        version: None,
        wordings,
        answer,
        tier,
        category,
        set,
        media: media.map(Media::from),
    }
}

pub(crate) fn deck(
    Document { id, name, content }: Document<rules::cards::Deck>,
    own: bool,
) -> Deck {
    Deck { id, name, own, cards: content.guess_deck().len(), menu: super::menu(&content) }
}

pub(crate) fn ladder(
    id: String,
    name: String,
    own: bool,
    rules: &rules::quiz::Rules,
    words: Words,
) -> Ladder {
    let mut symbol = None;
    let source = rules.rungs.iter().map(|rung| {
        let prize = match &rung.prize {
            rules::quiz::Prize::Words(text) => text.clone(),
            rules::quiz::Prize::Money { amount, currency } => {
                symbol = Some(currency.clone());
                amount.to_string()
            }
        };
        NewRung { prize, milestone: rung.milestone }
    });
    let (source, rungs) =
        (source.collect(), rules.rungs.iter().map(|rung| super::rung(rung, words)).collect());
    Ladder { id, name, own, currency: symbol, rungs, source, version: version(rules) }
}

pub(crate) fn reading(bank: &bank::Bank, example: Option<&Message>, words: Words) -> Reading {
    const SHOWN: usize = 6;
    let bank::Reading { columns, header, answers, mark } = &bank.reading;
    Reading {
        columns: columns.iter().map(ToString::to_string).collect(),
        header: *header,
        answers: answers.map(|answers| match answers {
            bank::Answers::Text => AnswersAre::Text,
            bank::Answers::FromOne => AnswersAre::FromOne,
            bank::Answers::FromZero => AnswersAre::FromZero,
        }),
        mark: mark.map(|mark| mark.code().to_owned()),
        table: bank.table.clone(),
        example: example.map(|example| words.say(example)),
        questions: bank.questions.iter().take(SHOWN).cloned().map(draft).collect(),
        count: bank.questions.len(),
    }
}
