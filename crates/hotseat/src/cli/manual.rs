//! One man page for every command, from the same definition as the parser.

use clap::{Arg, Command};
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, line_break, roman};
use hotseat_content::{Message, msg};
use hotseat_rules::Lang;

use super::{language, say, usage};

pub(crate) fn manual() -> String {
    let root = usage::command();
    // groff would otherwise read the page as Latin-1.
    let mut page = String::from(".\\\" -*- coding: UTF-8 -*-\n");
    let title = ["HOTSEAT", "1", "\"\"", concat!("hotseat ", env!("CARGO_PKG_VERSION"))];
    // Hyphenation would split flags and paths, and stretched lines suit neither Hindi nor Japanese.
    page += &Roff::new().control("TH", title).control("nh", []).control("ad", ["l"]).render();
    if language() == Lang::Ja {
        // Without it groff breaks lines only at blanks, of which Japanese has none.
        page += ".mso ja.tmac\n";
    }
    page += &section(msg!("man-name"), &format!("hotseat - {}", say(msg!("man-summary"))));
    page += &section(msg!("help-heading-usage"), &synopsis(&root));
    let description = format!("{}\n\n{}", say(msg!("help-about")), say(msg!("help-examples")));
    page += &section(msg!("man-description"), &description);
    page += &heading(msg!("help-heading-options"));
    page += &options(root.get_arguments().filter(|arg| !arg.is_global_set()));
    page += &heading(msg!("help-heading-everywhere"));
    page += &options(root.get_arguments().filter(|arg| arg.is_global_set()));
    page += &heading(msg!("help-heading-commands"));
    page + &commands(&root) + &appendix()
}

fn heading(title: Message) -> String {
    Roff::new().control("SH", [say(title).to_uppercase().as_str()]).to_roff()
}

fn section(title: Message, text: &str) -> String {
    let lines = text.lines().flat_map(|line| [line_break(), roman(line)]).skip(1);
    heading(title) + &Roff::new().text(lines.collect::<Vec<_>>()).to_roff()
}

fn synopsis(command: &Command) -> String {
    let usage = command.clone().render_usage().to_string();
    usage.trim_start_matches("Usage:").trim().to_owned()
}

fn commands(parent: &Command) -> String {
    let entry = |command: &Command| {
        let about = command.get_about().map(ToString::to_string).unwrap_or_default();
        let own = command.get_arguments().filter(|arg| !arg.is_global_set());
        Roff::new().control("SS", [synopsis(command).as_str()]).text([roman(about)]).to_roff()
            + &options(own.filter(|arg| arg.get_help().is_some()))
            + &commands(command)
    };
    parent.get_subcommands().filter(|command| command.get_name() != "help").map(entry).collect()
}

/// The library writes a page a command, so only its entries are taken, without their heading.
fn options<'a>(args: impl Iterator<Item = &'a Arg>) -> String {
    let bare = args.map(|arg| arg.clone().help_heading(None).index(None));
    let mut written = Vec::new();
    let man = Man::new(
        Command::new("").version("").disable_help_flag(true).disable_version_flag(true).args(bare),
    );
    // Writing to memory cannot fail.
    let _ = man.render_options_section(&mut written);
    let written = String::from_utf8_lossy(&written);
    written.find(".TP").map_or_else(String::new, |start| written[start..].to_owned())
}

fn terms(title: Message, entries: &[(&str, Message)]) -> String {
    let mut roff = Roff::new();
    for (term, meaning) in entries {
        roff.control("TP", []).text([bold(*term)]).text([roman(say(meaning.clone()))]);
    }
    heading(title) + &roff.to_roff()
}

fn appendix() -> String {
    let same_as = |flag| msg!("man-same-as", flag = flag);
    let folder = |system| msg!("man-folder", system = system);
    let variables = [
        ("HOTSEAT_DATA_DIR", same_as("--data-dir")),
        ("HOTSEAT_DATABASE", same_as("--database")),
        ("HOTSEAT_PLAIN=1", same_as("--plain")),
        ("HOTSEAT_PUBLIC_URL", same_as("--public-url")),
        ("HOTSEAT_LOG", same_as("--log")),
        ("HOTSEAT_TRUSTED_PROXY", same_as("--trusted-proxy")),
        ("LANGUAGE, LC_ALL, LC_MESSAGES, LANG", msg!("man-locale")),
        ("NO_COLOR", msg!("man-no-color")),
        ("TERM", msg!("man-term")),
    ];
    let files = [
        ("hotseat.db", msg!("man-database")),
        ("$XDG_DATA_HOME/hotseat, ~/.local/share/hotseat", folder("Linux")),
        ("~/Library/Application Support/hotseat", folder("macOS")),
        ("%LOCALAPPDATA%\\hotseat", folder("Windows")),
    ];
    let statuses = [
        ("0", msg!("man-status-done")),
        ("1", msg!("man-status-failed")),
        ("2", msg!("man-status-usage")),
        ("130", msg!("man-status-interrupted")),
    ];
    terms(msg!("man-environment"), &variables)
        + &terms(msg!("man-files"), &files)
        + &terms(msg!("man-status"), &statuses)
}
