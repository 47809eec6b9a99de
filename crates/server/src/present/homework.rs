//! Homework, for its teacher and for its pupils.

use hotseat_content::Words;
use hotseat_play::homework::everyone;
use hotseat_play::{export, now, phrases};
use hotseat_protocol::homework::{
    self as wire, HomeworkListing, HomeworkQuestion, PupilProgress, WorkPage, WorkTerms,
};
use hotseat_rules::Posed;
use hotseat_rules::homework::{Homework, Page, Progress, Terms, View, Work};
use hotseat_store::{Class, PupilWork, StoredHomework};

pub(crate) fn listing(stored: StoredHomework) -> HomeworkListing {
    let StoredHomework { id, title, class, set_at, closes_at, .. } = stored;
    let closed = closes_at <= now();
    HomeworkListing {
        id,
        title,
        class,
        set_at: export::time(set_at),
        closes_at: export::time(closes_at),
        closed,
    }
}

pub(crate) fn terms(homework: &Homework) -> WorkTerms {
    let Terms { tries, minutes, showing, .. } = homework.terms;
    let (questions, out_of) = (homework.questions().len(), homework.out_of());
    WorkTerms { questions, out_of, tries, minutes, showing: showing.into() }
}

/// `address` is the server's.
pub(crate) fn for_teacher(
    stored: StoredHomework,
    homework: &Homework,
    (class, pupils): (Option<Class>, Vec<PupilWork>),
    address: &str,
    words: Words,
) -> wire::Homework {
    let (pupils, now) = (everyone(class.as_ref(), pupils), now());
    let works: Vec<&Work> = pupils.iter().map(|pupil| &pupil.work).collect();
    let answers: Vec<_> = works.iter().map(|work| homework.answers(work)).collect();
    let question = |(index, posed): (usize, &Posed)| {
        let given = || answers.iter().filter_map(|all| *all.get(index)?);
        let (shown, right) = (posed.shown(words.0), posed.right(words.0));
        HomeworkQuestion {
            asked: phrases::question(&shown, words),
            right: right.options().to_vec(),
            answer: phrases::response_text(&shown.options, &right, words),
            correct: given().filter(|(_, right)| *right).count(),
            answered: given().count(),
            marking: phrases::marking_of(homework.written(index, &works), |at| &pupils[at].name),
        }
    };
    let pupil = |PupilWork { number, name, token, work, .. }: &PupilWork| {
        let Progress { tries, answered, is_done: done, is_on_paper: on_paper, mark } =
            homework.progress(work, now);
        PupilProgress {
            number: *number,
            name: name.clone(),
            taken: token.is_some(),
            tries,
            answered,
            done,
            on_paper,
            mark,
        }
    };
    wire::Homework {
        url: format!("{address}/work/{}", stored.code),
        code: stored.code.clone(),
        listing: listing(stored),
        class_name: class.map(|class| class.name),
        terms: terms(homework),
        questions: homework.questions().iter().enumerate().map(question).collect(),
        pupils: pupils.iter().map(pupil).collect(),
    }
}

pub(crate) fn for_pupil(name: String, view: View, words: Words) -> wire::Work {
    let View { tries, may_begin, under_way, mark, review } = view;
    let page = |Page { index, question, given, reveal, answered, time_left }| WorkPage {
        index,
        question: phrases::question(&question, words),
        options: given.iter().flat_map(|given| given.options()).copied().collect(),
        text: given.as_ref().and_then(|given| Some(given.text()?.to_owned())),
        reveal: reveal.map(|reveal| phrases::reveal(&reveal, words)),
        answered,
        time_left,
    };
    let review = review.iter().map(|reveal| phrases::reveal(reveal, words)).collect();
    wire::Work { name, tries, may_begin, page: under_way.map(page), mark, review }
}
