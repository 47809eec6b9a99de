//! Setting up a room's games.

use std::collections::HashSet;

use hotseat_content::Words;
use hotseat_content::bank::builtin;
use hotseat_play::Choices;
use hotseat_play::board::Timer;
use hotseat_play::room::Settings;
use hotseat_rules::homework::{Homework, Terms};
use hotseat_rules::room::{Format, GameKind, Lineup};
use hotseat_rules::{Dice, Lang, Level, Media, MediaKind, Question};
use hotseat_store::{Error, Store, StoredHomework};

async fn after(store: &Store, all: &[Choices]) -> Settings {
    let mut settings = Settings::usual(Lang::En).unwrap();
    let room = store.reserve_room(1).await.unwrap();
    for choices in all {
        settings.apply(choices, store, &room, Words(Lang::En)).await.unwrap();
    }
    settings
}

async fn dealt(store: &Store, settings: &Settings, seen: &HashSet<String>) -> Vec<Question> {
    let (setup, _) =
        settings.game_setup(store, None, seen.clone(), &mut Dice::seeded(1)).await.unwrap();
    let Lineup::Night(mut rounds) = setup.lineup else { panic!("no round was dealt") };
    match rounds.remove(0).lineup {
        Lineup::Everyone { questions } | Lineup::Show { pool: questions, .. } => questions,
        _ => panic!("no quiz was dealt"),
    }
}

#[tokio::test]
async fn a_count_and_a_clock_last_for_the_same_game_only_and_a_rehearsal_for_none() {
    let store = Store::in_memory().await.unwrap();
    let first = Choices {
        count: Some(3),
        timer: Some(Timer::Seconds(9)),
        speed: Some(false),
        rehearsal: true,
        ..Choices::default()
    };
    let told = |it: Settings| (it.questions, it.timer, it.speed, it.rehearsal);
    let again = after(&store, &[first.clone(), Choices::default()]).await;
    assert_eq!(told(again), (3, Timer::Seconds(9), Some(false), false));
    let race = Choices { game: Some(GameKind::Number), ..Choices::default() };
    assert_eq!(told(after(&store, &[first, race]).await), (0, Timer::ByRules, Some(false), false));
}

#[tokio::test]
async fn both_formats_leave_out_a_category_after_the_settings_were_stored() {
    let store = Store::in_memory().await.unwrap();
    for format in [Format::Everyone, Format::Show] {
        let without = vec!["食べ物".to_owned(), "sport".to_owned()];
        let choices =
            Choices { format: Some(format), without, count: Some(300), ..Choices::default() };
        let stored = after(&store, &[choices]).await.json();
        let questions =
            dealt(&store, &serde_json::from_str(&stored).unwrap(), &HashSet::new()).await;
        let choices = questions.iter().filter(|question| question.is_choice());
        let categories: HashSet<_> = choices.flat_map(|it| it.category.as_deref()).collect();
        assert!(categories.len() >= 15, "{format:?}: {categories:?}");
        assert!(!categories.contains("food") && !categories.contains("sport"));
    }
}

#[tokio::test]
async fn a_room_is_dealt_nothing_twice_and_is_told_when_nothing_is_left() {
    let store = Store::in_memory().await.unwrap();
    let choices =
        Choices { categories: vec!["nature".into()], count: Some(40), ..Choices::default() };
    let (settings, mut seen) = (after(&store, &[choices]).await, HashSet::new());
    for _ in 0..2 {
        let questions = dealt(&store, &settings, &seen).await;
        assert!(questions.iter().all(|question| seen.insert(question.identity())));
    }
    assert!((70..=80).contains(&seen.len()));
    let refusal = settings.game_setup(&store, None, seen, &mut Dice::seeded(1)).await.unwrap_err();
    assert!(matches!(refusal, hotseat_play::Error::Refused(why) if why.key() == "room-all-seen"));
}

#[tokio::test]
async fn any_question_of_a_category_can_open_a_room() {
    let store = Store::in_memory().await.unwrap();
    let nature = |count| Choices { categories: vec!["nature".into()], count, ..Choices::default() };
    let all = dealt(&store, &after(&store, &[nature(Some(500))]).await, &HashSet::new()).await;
    let (settings, mut reached) = (after(&store, &[nature(Some(5))]).await, HashSet::new());
    for seed in 0..300 {
        let mut dice = Dice::seeded(seed);
        let (setup, _) =
            settings.game_setup(&store, None, HashSet::new(), &mut dice).await.unwrap();
        reached.extend(setup.lineup.for_everyone().iter().map(|question| question.identity()));
        assert!(setup.levels.others.values().all(|questions| questions.len() == 5));
    }
    assert_eq!(reached, all.iter().map(Question::identity).collect());
}

#[tokio::test]
async fn another_level_is_never_dealt_what_is_homework() {
    let store = Store::in_memory().await.unwrap();
    let childrens = builtin::all().filter(|entry| entry.level() == Level::Child);
    let withheld = childrens.filter_map(|entry| Some(entry.question()?.identity())).collect();
    let terms = Terms { closes: i64::MAX, tries: 1, minutes: None, showing: Default::default() };
    let homework = Homework::new(Vec::new(), terms, Lang::En, &mut Dice::seeded(1));
    let stored = StoredHomework {
        id: "id".into(),
        code: "code".into(),
        owner: None,
        class: None,
        title: String::new(),
        set_at: 0,
        closes_at: terms.closes,
        version: 1,
    };
    store.add_homework(&stored, &homework, &withheld).await.unwrap();
    let settings = after(&store, &[]).await;
    for (host, count) in [(None, 10), (Some("another"), 0)] {
        let mut dice = Dice::seeded(1);
        let (setup, _) =
            settings.game_setup(&store, host, HashSet::new(), &mut dice).await.unwrap();
        assert_eq!(setup.levels.others[&Level::Child].len(), count);
    }
}

#[tokio::test]
async fn a_tie_breaks_picture_is_among_a_games_media() {
    let store = Store::in_memory().await.unwrap();
    let (settings, mut dice) = (after(&store, &[]).await, Dice::seeded(1));
    let (mut setup, _) =
        settings.game_setup(&store, None, HashSet::new(), &mut dice).await.unwrap();
    let mut draft = setup.tie_breaks.remove(0).into_draft();
    draft.media = Some(Media { kind: MediaKind::Picture, id: "jar".into(), description: None });
    setup.tie_breaks.push(draft.try_into().unwrap());
    assert!(setup.media().any(|id| id == "jar"));
}

#[tokio::test]
async fn a_panic_is_not_taken_for_a_damaged_database() {
    let failed = hotseat_play::blocking(|| panic!("a fault")).await;
    assert!(matches!(failed, Err::<(), _>(Error::Unavailable(cause)) if cause.contains("a fault")));
}
