use hotseat_play::board::Timer;
use hotseat_play::room::Settings;
use hotseat_protocol::room::RoomChoices;

/// The choices that would set this game up again.
pub(crate) fn room_choices(settings: Settings) -> RoomChoices {
    RoomChoices {
        game: Some(settings.game.into()),
        format: Some(settings.format.into()),
        rehearsal: Some(settings.rehearsal),
        banks: Some(settings.banks),
        categories: Some(settings.categories.only.into_iter().collect()),
        without: Some(settings.categories.without.into_iter().collect()),
        questions: Some(settings.questions),
        shuffle: Some(settings.shuffle),
        timer: Some(match settings.timer {
            Timer::ByRules => "auto".to_owned(),
            Timer::Off => "off".to_owned(),
            Timer::Seconds(seconds) => seconds.to_string(),
        }),
        speed: settings.speed,
        night: Some(settings.night),
        jokers: Some(settings.jokers),
        class: settings.class,
        level: Some(settings.level.into()),
        region: settings.region.map(Into::into),
        find: settings.find.map(Into::into),
        look: Some(settings.look.into()),
        ladder: Some(settings.ladder.0),
        deck: Some(settings.deck.0),
        tries: Some(settings.tries),
        hints: Some(settings.hints),
        range: Some(format!("{} .. {}", settings.range.low(), settings.range.high())),
    }
}
