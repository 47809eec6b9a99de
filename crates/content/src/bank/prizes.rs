//! What a bank's prizes say of its questions.

use hotseat_rules::{Draft, Question, Tier};

use crate::typed;

/// Where several questions are for each amount and none has a difficulty, the amounts say how hard they are.
pub(super) fn rank(questions: &mut [Question]) {
    if questions.iter().any(|question| question.tier.is_some() || question.set.is_some()) {
        return;
    }
    let amount = |question: &Question| Some(typed::amount(question.prize.as_ref()?)?.1);
    let Some(mut amounts) = questions.iter().map(amount).collect::<Option<Vec<u64>>>() else {
        return;
    };
    amounts.sort_unstable();
    amounts.dedup();
    if amounts.len() > 1 && amounts.len() < questions.len() {
        for question in questions {
            let own = amount(question);
            let step = amounts.partition_point(|&other| Some(other) < own);
            let tier = Some(Tier::of_step(step, amounts.len()));
            let ranked = Draft { tier, ..question.clone().into_draft() };
            *question = ranked.try_into().unwrap_or_else(|_| question.clone());
        }
    }
}
