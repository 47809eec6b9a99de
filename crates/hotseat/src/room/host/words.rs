//! The host's commands, by the word that begins them.

use hotseat_content::msg;

use crate::vocabulary;

#[derive(Clone, Copy)]
pub(super) enum Word {
    Next,
    Reveal,
    Skip,
    Pause(bool),
    Finish,
    End,
    Reopen,
    Again,
    New,
    Peek,
    Clip,
    Void(bool),
    Remark,
    Speed,
    Players,
    Kick,
    Add,
    Rename,
    Extra,
    Enter,
    Back,
    Reseat,
    Lock(bool),
    Teams,
    Assign,
    Address,
    Pick,
    Set,
    Ring,
    Advise,
    Hands,
    Simulate,
    Help,
    Quit,
}

impl Word {
    pub(super) fn find(typed: &str) -> Option<Word> {
        let words = [
            (msg!("word-next"), Word::Next),
            (msg!("word-reveal"), Word::Reveal),
            (msg!("word-skip"), Word::Skip),
            (msg!("word-pause"), Word::Pause(true)),
            (msg!("word-resume"), Word::Pause(false)),
            (msg!("word-finish"), Word::Finish),
            (msg!("word-end"), Word::End),
            (msg!("word-reopen"), Word::Reopen),
            (msg!("word-again"), Word::Again),
            (msg!("word-new"), Word::New),
            (msg!("word-answer"), Word::Peek),
            (msg!("word-clip"), Word::Clip),
            (msg!("word-void"), Word::Void(true)),
            (msg!("word-unvoid"), Word::Void(false)),
            (msg!("word-remark"), Word::Remark),
            (msg!("word-speed"), Word::Speed),
            (msg!("word-players"), Word::Players),
            (msg!("word-kick"), Word::Kick),
            (msg!("word-add"), Word::Add),
            (msg!("word-rename"), Word::Rename),
            (msg!("word-extra"), Word::Extra),
            (msg!("word-enter"), Word::Enter),
            (msg!("word-back"), Word::Back),
            (msg!("word-reseat"), Word::Reseat),
            (msg!("word-lock"), Word::Lock(true)),
            (msg!("word-unlock"), Word::Lock(false)),
            (msg!("word-teams"), Word::Teams),
            (msg!("word-team"), Word::Assign),
            (msg!("word-address"), Word::Address),
            (msg!("word-pick"), Word::Pick),
            (msg!("word-set"), Word::Set),
            (msg!("word-ring"), Word::Ring),
            (msg!("word-advise"), Word::Advise),
            (msg!("word-hands"), Word::Hands),
            (msg!("word-simulate"), Word::Simulate),
            (msg!("word-help"), Word::Help),
            (msg!("word-quit"), Word::Quit),
        ];
        vocabulary::find(typed, &words)
    }
}
