use hotseat_content::msg;
use hotseat_rules::Lang;

use crate::app::App;
use crate::screen::scene::{Go, Scene};
use crate::screen::widgets::{List, Page, Row};
use crate::stop::Flow;

pub(super) fn page(app: &mut App) -> Flow<Box<dyn Scene>> {
    List::open(app, msg!("home-language"), |app| {
        let row = |key, lang: Option<Lang>| {
            let name = lang.map(|lang| lang.native_name().to_owned());
            let label = name.unwrap_or_else(|| app.say(&msg!("language-by-system")));
            Row::new(label, move |app| choose(app, lang)).key(key).radio(app.chosen_lang() == lang)
        };
        let langs = Lang::ALL.map(Some).into_iter().chain([None]);
        let rows = ('1'..).zip(langs).map(|(key, lang)| row(key, lang)).collect();
        Ok(Page::of(msg!("menu-language"), rows))
    })
}

fn choose(app: &mut App, lang: Option<Lang>) -> Flow<Go> {
    // First for the run, so that a player who is made by this gets a name in their language.
    app.lang = lang;
    app.change_settings(|settings| settings.lang = lang)?;
    app.lang = None;
    Ok(Go::Back)
}
