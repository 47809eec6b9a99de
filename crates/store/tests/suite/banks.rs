use std::collections::BTreeSet;

use hotseat_rules::{Dice, Question};
use hotseat_store::{Attachment, NewBank, Packed, Sample, Step, Store};

use crate::{on_each_store, opening, player, question};

fn questions(count: usize, tier: u8) -> Vec<Question> {
    (0..count).map(|n| question(&format!("{tier}-{n}"), tier)).collect()
}

/// Returns the bank's id.
async fn put(
    store: &Store,
    name: &str,
    questions: &[Question],
    attachments: &[Attachment],
) -> String {
    let attachments = attachments.to_vec();
    let bank = NewBank {
        owner: None,
        name,
        identity: "",
        outline: "{}",
        credit: None,
        questions: Packed::of(questions).unwrap(),
        attachments,
        notes: Vec::new(),
        change: hotseat_store::Change::Replace { source: None },
    };
    store.put_bank(bank, store.bank_named(name).await.unwrap().as_ref(), 1).await.unwrap();
    store.bank_named(name).await.unwrap().unwrap().id
}

async fn sample(store: &Store, bank: &str, player: &str, seed: u64) -> BTreeSet<String> {
    let all = hotseat_rules::quiz::Categories::default();
    let sample = Sample { media: false, player, categories: &all, set: None, each: 5 };
    let found = store.sample(bank, sample, &mut Dice::seeded(seed)).await.unwrap();
    found.iter().map(|question| question.id.clone()).collect()
}

#[tokio::test]
async fn a_bank_is_stored_replaced_and_removed_whole() {
    on_each_store(async |store| {
        let file = [Attachment { id: "a".into(), mime: "x/y".into(), content: vec![0, 255, 39] }];
        let (long, short) = (questions(250, 1), questions(3, 2));
        let id = put(store, "Rivers", &long, &file).await;
        let other = put(store, "hills", &short, &file).await;
        assert_eq!(store.bank_questions(&id).await.unwrap(), long);

        assert_eq!(put(store, "ＲIVERS", &short, &[]).await, id);
        assert_eq!(store.bank_questions(&id).await.unwrap(), short);
        assert_eq!(store.bank_attachments(&id).await.unwrap(), []);

        store.remove_bank(&id, 2).await.unwrap();
        let mut restorable = Vec::new();
        for removed in store.removed(None, 3, 0, 9).await.unwrap() {
            restorable.push(store.bank_questions(&removed.bank.id).await.unwrap());
        }
        assert_eq!(restorable, [short, long]);
        store.expire(hotseat_store::lifetime::REMOVED + 3).await.unwrap();
        assert_eq!(store.bank_questions(&id).await.unwrap(), []);
        assert_eq!(store.banks().await.unwrap().len(), 1);
        assert_eq!(store.bank_attachments(&other).await.unwrap(), file);
    })
    .await;
}

#[tokio::test]
async fn the_pages_of_a_bank_have_each_question_once() {
    on_each_store(async |store| {
        put(store, "other", &questions(30, 2), &[]).await;
        for count in [0, 1, 20, 21] {
            let all = questions(count, 1);
            let bank = put(store, "b", &all, &[]).await;
            let mut pages = Vec::new();
            for start in store.page_starts(&bank, 10).await.unwrap() {
                pages.push(store.page_from(&bank, start, 10).await.unwrap());
            }
            assert_eq!(pages, Vec::from_iter(all.chunks(10)));
        }
    })
    .await;
}

#[tokio::test]
async fn a_sample_is_small_follows_the_dice_and_can_reach_every_question() {
    on_each_store(async |store| {
        let bank = put(store, "b", &[questions(30, 1), questions(2, 4)].concat(), &[]).await;
        assert_eq!(sample(store, &bank, "", 7).await, sample(store, &bank, "", 7).await);
        let mut reached = BTreeSet::new();
        for seed in 0..100 {
            let ids = sample(store, &bank, "", seed).await;
            assert!((7..12).contains(&ids.len()) && ids.contains("4-1"), "{ids:?}");
            reached.extend(ids);
        }
        assert_eq!(reached.len(), 32);
    })
    .await;
}

#[tokio::test]
async fn a_sample_has_what_was_never_met_and_then_what_was_met_longest_ago() {
    on_each_store(async |store| {
        let bank = put(store, "b", &questions(20, 1), &[]).await;
        let ann = player(store, "Ann").await;
        for n in 2..20 {
            let step = Step { at: 100 - n, met: vec![format!("1-{n}")], ..opening(&ann, "main") };
            store.append(&step).await.unwrap();
        }
        let expected = ["1-0", "1-1", "1-17", "1-18", "1-19"].map(String::from);
        assert_eq!(sample(store, &bank, &ann, 1).await, expected.into());
    })
    .await;
}
