//! Word's equations (OMML) as LaTeX.

use crate::bank::xml::Element;

pub(super) fn written(equation: &Element) -> String {
    format!("\\({}\\)", latex(equation).trim())
}

fn latex(element: &Element) -> String {
    let part = |name| element.at(name).map(latex).unwrap_or_default();
    let setting = |name: &str| element.value(&format!("{}Pr/{name}", element.name));
    let joined = |parent: &Element, between: &str| {
        parent.all("e").map(latex).collect::<Vec<_>>().join(between)
    };
    match element.name.as_str() {
        "t" => element.text.chars().map(escaped).collect(),
        "r" if element.at("rPr/nor").is_some() => format!("\\text{{{}}}", part("t")),
        "f" if setting("type") == Some("noBar") => {
            format!("\\genfrac{{}}{{}}{{0pt}}{{}}{{{}}}{{{}}}", part("num"), part("den"))
        }
        "f" => format!("\\frac{{{}}}{{{}}}", part("num"), part("den")),
        "sSup" => format!("{{{}}}^{{{}}}", part("e"), part("sup")),
        "sSub" => format!("{{{}}}_{{{}}}", part("e"), part("sub")),
        "sSubSup" => format!("{{{}}}_{{{}}}^{{{}}}", part("e"), part("sub"), part("sup")),
        "sPre" => format!("{{}}_{{{}}}^{{{}}}{}", part("sub"), part("sup"), part("e")),
        "rad" => match part("deg") {
            degree if degree.is_empty() => format!("\\sqrt{{{}}}", part("e")),
            degree => format!("\\sqrt[{degree}]{{{}}}", part("e")),
        },
        "d" => {
            let fence = |name, usual| {
                setting(name).unwrap_or(usual).chars().next().map_or(".".into(), escaped)
            };
            format!(
                "\\left{}{}\\right{}",
                fence("begChr", "("),
                joined(element, setting("sepChr").unwrap_or("|")),
                fence("endChr", ")")
            )
        }
        "nary" => {
            let limits = [("_", part("sub")), ("^", part("sup"))]
                .into_iter()
                .filter(|(_, limit)| !limit.is_empty());
            let limits: String = limits.map(|(sign, limit)| format!("{sign}{{{limit}}}")).collect();
            format!("{}{limits}{{{}}}", setting("chr").unwrap_or("∫"), part("e"))
        }
        "func" => match part("fName") {
            name if name.chars().all(char::is_alphabetic) => {
                format!("\\operatorname{{{name}}}{{{}}}", part("e"))
            }
            name => name + &part("e"),
        },
        "limLow" => format!("\\underset{{{}}}{{{}}}", part("lim"), part("e")),
        "limUpp" => format!("\\overset{{{}}}{{{}}}", part("lim"), part("e")),
        "bar" => format!("\\overline{{{}}}", part("e")),
        "acc" => {
            let accent = match setting("chr") {
                Some("\u{20D7}") => "vec",
                Some("\u{305}" | "\u{304}") => "bar",
                Some("\u{307}") => "dot",
                Some("\u{303}") => "tilde",
                _ => "hat",
            };
            format!("\\{accent}{{{}}}", part("e"))
        }
        "m" => {
            let rows: Vec<String> = element.all("mr").map(|row| joined(row, " & ")).collect();
            format!("\\begin{{matrix}}{}\\end{{matrix}}", rows.join(" \\\\ "))
        }
        "eqArr" => format!("\\begin{{gathered}}{}\\end{{gathered}}", joined(element, " \\\\ ")),
        name if name.ends_with("Pr") || name == "del" => String::new(),
        _ => element.children.iter().map(latex).collect(),
    }
}

fn escaped(c: char) -> String {
    match c {
        '{' | '}' | '%' | '$' | '#' | '&' | '_' => format!("\\{c}"),
        '\\' => "\\backslash ".into(),
        '^' => "\\wedge ".into(),
        _ => c.into(),
    }
}
