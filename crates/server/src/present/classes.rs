use hotseat_play::class::pattern;
use hotseat_protocol::classes::AnswerCard;
use hotseat_store::{Class, Pupil};

pub(crate) fn answer_cards(class: &Class) -> Vec<AnswerCard> {
    let card = |pupil: &Pupil| {
        let cells = pattern(pupil.card)?.map(Vec::from).into();
        Some(AnswerCard { card: pupil.card, name: pupil.name.clone(), cells })
    };
    class.present().filter_map(card).collect()
}
