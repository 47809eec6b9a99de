use hotseat_content::msg;
use hotseat_play::board::Timer;
use hotseat_terminal::app::App;
use hotseat_terminal::output;
use hotseat_terminal::stop::Flow;

use crate::cli::{SavedLang, SettingsArgs};

pub(super) fn run(app: &mut App, args: &SettingsArgs) -> Flow {
    let name = app.default_name();
    let saved = app.player.as_ref().map(|player| player.settings.clone()).unwrap_or_default();
    let mut settings = saved.clone();
    settings.lang = args.language.map_or(saved.lang, |SavedLang(lang)| lang);
    settings.line_mode = args.line_mode.unwrap_or(saved.line_mode);
    settings.clock = args.timer.map_or(saved.clock, Timer::setting);
    settings.level = args.builtin.level.or(saved.level);
    settings.region = args.builtin.region.or(saved.region);
    if settings != saved {
        app.change_settings(|old| *old = settings.clone())?;
    }
    let (words, (level, region)) = (app.words(), app.level_and_region());
    let by_locale = || words.say(&msg!("settings-by-locale"));
    let summary = msg!(
        "settings-summary",
        name = name,
        language = settings.lang.map_or_else(by_locale, |lang| lang.native_name().to_owned()),
        line_mode = if settings.line_mode { msg!("switch-on") } else { msg!("switch-off") },
        timer = Timer::from_setting(settings.clock).name(words),
        level = words.level(level),
        region = words.region(region),
    );
    output::lines([words.say(&summary)])
}
