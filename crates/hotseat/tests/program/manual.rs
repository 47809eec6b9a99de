//! Shell completions and the man page.

use crate::support::{Home, Text};

/// This command and every one below it, each with its help.
pub(crate) fn helps(home: &Home, path: &str) -> Vec<(String, Text)> {
    let help = home.run(&format!("{path} --help")).ok();
    let mut all = vec![(path.to_owned(), help.clone())];
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let listed = listed.take_while(|line| !line.is_empty()).filter(|line| !line.starts_with("   "));
    for name in listed.filter_map(|line| line.split_whitespace().next()).filter(|n| *n != "help") {
        all.extend(helps(home, &format!("{path} {name}")));
    }
    all
}

#[test]
fn the_man_page_and_the_completions_cover_every_command_and_flag() {
    let home = Home::new();
    let page = home.run("man").ok().has_line(".TH HOTSEAT 1").replace("\\-", "-");
    let scripts = ["bash", "zsh", "fish", "powershell", "elvish"]
        .map(|shell| home.run(&format!("completions {shell}")).ok());
    let commands = helps(&home, "");
    assert!(commands.iter().any(|(path, _)| path == " bank fetch opentdb"));
    for (path, help) in &commands[1..] {
        assert!(page.contains(&format!(".SS \"hotseat{path} ")), "{path}");
        let flags = help.split_whitespace().filter_map(|word| word.strip_prefix("--"));
        for flag in flags.map(|flag| flag.trim_end_matches([',', ';', ')'])) {
            assert!(page.contains(&format!("--{flag}")), "{path} --{flag}");
            scripts[0].has(&format!("--{flag}"));
        }
        for script in &scripts {
            script.has(path.rsplit(' ').next().unwrap());
        }
    }
    for part in ["HOTSEAT_DATA_DIR", "HOTSEAT_DATABASE", "NO_COLOR", "hotseat.db", "EXIT STATUS"] {
        assert!(page.contains(part), "{part}");
    }
    home.run("completions tcsh").exits(2).has("bash, zsh");
}

#[test]
fn they_follow_the_language_and_need_no_database() {
    let home = Home::new();
    home.write("data/hotseat.db", "not a database");
    for lang in ["ja", "hi"] {
        let help = home.run(&format!("quiz --help --lang {lang}")).ok();
        for command in ["man", "completions zsh"] {
            let printed = home.run(&format!("{command} --lang {lang}")).ok();
            printed.has(help.lines().next().unwrap()).lacks("Play the quiz").lacks("EXIT STATUS");
        }
    }
}

#[cfg(unix)]
#[test]
fn bash_completes_commands_flags_and_choices() {
    let script = Home::new().run("completions bash").ok();
    for (typed, offered) in
        [("bank im", "import"), ("quiz --ti", "--timer"), ("cards --mode t", "test")]
    {
        let ask = format!(
            "{}\nCOMP_WORDS=(hotseat {typed}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
             _hotseat hotseat ${{COMP_WORDS[COMP_CWORD]}} ${{COMP_WORDS[COMP_CWORD - 1]}}
             echo ${{COMPREPLY[@]}}",
            &*script
        );
        let home = Home::new();
        home.write("ask.sh", ask);
        let said = std::process::Command::new("bash").arg(home.path("ask.sh")).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&said.stdout).trim(), offered);
    }
}
