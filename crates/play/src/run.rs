//! Dealing a three-lives run, around what the player knows in each category.

use hotseat_content::bank::builtin::{Entry, Shows, Wanted};
use hotseat_rules::quiz::Categories;
use hotseat_rules::round::{Round, Setup, Sort};
use hotseat_rules::{Dice, Lang, Level, QuestionKind, run};
use hotseat_store::{Player, Store};

use crate::board::Label;
use crate::board_key::BoardKey;
use crate::{Choices, Error, Plan, progress};

pub async fn plan(
    store: &Store,
    player: &Player,
    choices: &Choices,
    (lang, shows): (Lang, Shows),
    dice: &mut Dice,
) -> Result<Plan<Round>, Error> {
    let wanted = choices.wanted(lang, shows);
    // The rating does for an expert what their level does on a ladder.
    let level = wanted.level.min(Level::Adult);
    let (ratings, met) = (progress::ratings(store, player).await?, store.met(&player.id).await?);
    let all = Categories::default();
    let choices_only =
        Wanted { level, ..wanted }.entries(&all).filter(|it| it.kind() == QuestionKind::Choice);
    let mut left: Vec<(i8, &Entry)> =
        choices_only.map(|it| (ratings.stretch(level, it.tier(), it.category()), it)).collect();
    dice.shuffle(&mut left);
    let (mut stretches, mut questions) = (Vec::new(), Vec::new());
    for wanted in run::STRETCHES {
        left.sort_by_cached_key(|(stretch, entry)| (stretch.abs_diff(wanted), met.get(entry.id())));
        let mut taken = 0;
        left.retain(|(_, entry)| {
            let question = (taken < run::EACH).then(|| entry.question()).flatten();
            let Some(question) = question.filter(|it| !choices.withheld.has(it)) else {
                return true;
            };
            taken += 1;
            stretches.push(wanted);
            questions.push(question);
            false
        });
    }
    let board = Label::Run { level }.board(&BoardKey::Run(level));
    Ok(Plan::new(Setup { questions, sort: Sort::Run(stretches) }, Some(board)))
}
