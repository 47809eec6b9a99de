use hotseat_rules::homework::{Homework, Move, Showing, Terms, View, Work};
use hotseat_rules::room::Objection;
use hotseat_rules::{Dice, Draft, Key, Lang, Millis, Refusal, Response};

use crate::support::{assert_uniform, question, written};

const CLOSES: Millis = 3_600_000;
const USUAL: Terms = Terms { closes: CLOSES, tries: 1, minutes: None, showing: Showing::AtClose };

/// A pupil at two choices, whose right option reads `good`, and a written question.
struct Pupil {
    homework: Homework,
    work: Work,
    dice: Dice,
    now: Millis,
}

impl Pupil {
    fn begin(terms: Terms, seed: u64) -> Pupil {
        let questions =
            vec![question("q1", 1), question("q2", 1), written(Key::Typed, "q3", "Canberra")];
        let homework = Homework::new(questions, terms, Lang::En, &mut Dice::seeded(0));
        let mut pupil = Pupil { homework, work: Work::default(), dice: Dice::seeded(seed), now: 0 };
        pupil.play(Move::Begin).unwrap();
        pupil
    }

    fn view(&self, index: Option<usize>) -> View {
        self.homework.view(&self.work, index, Lang::En, self.now)
    }

    fn play(&mut self, mv: Move) -> Result<(), Refusal> {
        let number = self.view(None).tries + u32::from(matches!(mv, Move::Begin));
        self.homework.play(&mut self.work, number, mv, &mut self.dice, self.now)
    }

    fn place(&self, index: usize, option: &str) -> usize {
        let options = self.view(Some(index)).under_way.unwrap().question.options;
        options.iter().position(|it| it == option).unwrap()
    }

    fn choose(&mut self, index: usize, option: &str) -> Result<(), Refusal> {
        self.play(Move::Answer(index, Response::Options(vec![self.place(index, option)])))
    }

    fn mark(&self) -> Option<i64> {
        self.homework.progress(&self.work, self.now).mark
    }
}

#[test]
fn a_wrong_answer_ends_nothing_and_can_be_changed_until_it_is_handed_in() {
    let mut pupil = Pupil::begin(USUAL, 1);
    assert_eq!(pupil.mark(), None);
    pupil.choose(0, "bad").unwrap();
    assert_eq!(pupil.view(None).under_way.unwrap().index, 1);
    pupil.choose(1, "good").unwrap();
    pupil.choose(0, "good").unwrap();
    let given = pupil.view(Some(0)).under_way.unwrap().given;
    assert_eq!(given, Some(Response::Options(vec![pupil.place(0, "good")])));
    pupil.play(Move::HandIn).unwrap();
    let late = Move::Answer(2, Response::Text("Canberra".into()));
    assert_eq!(pupil.play(late), Err(Objection::TimeUp.into()));
    assert_eq!((pupil.mark(), pupil.play(Move::Begin)), (Some(2), Err(Refusal::Stale)));
}

#[test]
fn each_pupil_meets_the_options_in_an_order_of_their_own() {
    assert_uniform(4, (0..400).map(|seed| Pupil::begin(USUAL, seed).place(0, "good")));
}

#[test]
fn the_sheet_keeps_a_papers_letters_but_not_a_key_that_is_nearly_all_a() {
    let letters = |keys: &[usize]| {
        let keyed = |&key: &usize| {
            Draft { key: Key::Choice(key), ..question("q", 1).into_draft() }.try_into().unwrap()
        };
        let homework =
            Homework::new(keys.iter().map(keyed).collect(), USUAL, Lang::En, &mut Dice::seeded(1));
        homework
            .questions()
            .iter()
            .map(|posed| posed.right(Lang::En).options()[0])
            .collect::<Vec<_>>()
    };
    assert_eq!(letters(&[0, 2, 0, 3, 1]), [0, 2, 0, 3, 1]);
    let nearly_all = [&[0; 19][..], &[1]].concat();
    assert!(letters(&nearly_all).iter().filter(|&&letter| letter == 0).count() < 10);
}

#[test]
fn until_it_closes_a_right_answer_and_a_wrong_one_look_the_same() {
    let [mut right, mut wrong] = ["good", "bad"].map(|option| {
        let mut pupil = Pupil::begin(Terms { tries: 2, ..USUAL }, 1);
        pupil.choose(0, option).unwrap();
        assert_eq!(pupil.view(Some(0)).under_way.unwrap().reveal, None);
        pupil.play(Move::HandIn).unwrap();
        pupil
    });
    assert_eq!(right.view(None), wrong.view(None));
    assert_eq!(right.view(None).review, []);
    (right.now, wrong.now) = (CLOSES, CLOSES);
    assert_eq!([right.view(None).mark, wrong.view(None).mark], [Some(1), Some(0)]);
    assert_eq!((wrong.view(None).review.len(), wrong.view(None).may_begin), (3, false));
}

#[test]
fn an_answer_that_has_been_shown_is_final() {
    let mut pupil = Pupil::begin(Terms { showing: Showing::AtOnce, ..USUAL }, 1);
    pupil.choose(0, "bad").unwrap();
    let reveal = pupil.view(Some(0)).under_way.unwrap().reveal.unwrap();
    assert_eq!((reveal.is_right, reveal.option()), (false, pupil.place(0, "good")));
    assert_eq!(pupil.view(Some(1)).under_way.unwrap().reveal, None);
    assert_eq!(pupil.choose(0, "good"), Err(Refusal::Stale));
}

#[test]
fn the_best_try_counts_and_a_move_for_an_earlier_one_is_refused() {
    let mut pupil = Pupil::begin(Terms { tries: 2, showing: Showing::AtHandIn, ..USUAL }, 1);
    pupil.choose(0, "good").unwrap();
    assert_eq!(pupil.play(Move::Begin), Err(Refusal::Stale));
    pupil.play(Move::HandIn).unwrap();
    assert_eq!(pupil.view(None).mark, Some(1));
    pupil.play(Move::Begin).unwrap();
    assert_eq!(pupil.view(None).review, []);
    let Pupil { homework, work, dice, .. } = &mut pupil;
    assert_eq!(homework.play(work, 1, Move::HandIn, dice, 0), Err(Refusal::Stale));
    pupil.choose(0, "bad").unwrap();
    assert_eq!(pupil.mark(), Some(1));
}

#[test]
fn a_clock_ends_a_try_and_what_was_answered_counts() {
    let mut pupil = Pupil::begin(Terms { minutes: Some(5), ..USUAL }, 1);
    pupil.now = 299_999;
    pupil.choose(0, "good").unwrap();
    assert_eq!(pupil.view(None).under_way.unwrap().time_left, Some(1));
    pupil.now += 1;
    assert_eq!(
        pupil.play(Move::Answer(1, Response::Options(vec![0]))),
        Err(Objection::TimeUp.into())
    );
    assert_eq!((pupil.view(None).under_way, pupil.mark()), (None, Some(1)));
}

#[test]
fn a_ruling_marks_a_near_miss_and_can_be_changed() {
    let mut pupil = Pupil::begin(USUAL, 1);
    pupil.play(Move::Answer(2, Response::Text("Canbera".into()))).unwrap();
    let groups = pupil.homework.written(2, &[&pupil.work]);
    assert_eq!((groups[0].text, groups[0].near, pupil.mark()), ("Canbera", true, Some(0)));
    for accept in [true, false] {
        pupil.homework.rule(2, "canbera", accept).unwrap();
        assert_eq!(pupil.mark(), Some(accept.into()));
    }
}

#[test]
fn no_answer_is_shown_while_another_try_may_follow() {
    for showing in [Showing::AtHandIn, Showing::AtOnce] {
        let mut pupil = Pupil::begin(Terms { tries: 2, showing, ..USUAL }, 1);
        pupil.choose(0, "bad").unwrap();
        assert_eq!(pupil.view(Some(0)).under_way.unwrap().reveal, None);
        pupil.choose(0, "good").unwrap();
        pupil.play(Move::HandIn).unwrap();
        assert_eq!((pupil.view(None).mark, pupil.view(None).review), (Some(1), vec![]));
        let closed = pupil.homework.view(&pupil.work, None, Lang::En, CLOSES);
        assert_eq!(closed.review.len(), 3);

        pupil.play(Move::Begin).unwrap();
        pupil.choose(0, "bad").unwrap();
        let reveal = pupil.view(Some(0)).under_way.unwrap().reveal;
        assert_eq!(reveal.is_some(), showing == Showing::AtOnce);
        pupil.play(Move::HandIn).unwrap();
        assert_eq!(pupil.view(None).review.len(), 3);
    }
}
