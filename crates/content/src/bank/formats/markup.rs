//! Texts that may be HTML or Markdown, and the pictures that they point to.

use hotseat_rules::{Media, Wording};
use percent_encoding::percent_decode_str;

use super::{Collector, Options, from_base64};
use crate::bank::html;
use crate::bank::html::guess::{self, clean};
use crate::{Message, msg};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Markup {
    /// The file does not say, and a question may well be about HTML.
    #[default]
    Unsure,
    Plain,
    Html,
    Markdown,
}

impl Markup {
    /// By Moodle's names, in GIFT and in XML.
    pub(super) fn named(name: &str) -> Option<Markup> {
        match name {
            "moodle" | "moodle_auto_format" => Some(Markup::Unsure),
            "plain" | "plain_text" => Some(Markup::Plain),
            "html" => Some(Markup::Html),
            "markdown" => Some(Markup::Markdown),
            _ => None,
        }
    }
}

#[derive(Clone, Default)]
pub(super) struct Rich {
    pub markup: Markup,
    pub source: String,
}

impl Rich {
    fn html(&self) -> Option<String> {
        match self.markup {
            Markup::Html => Some(self.source.clone()),
            Markup::Unsure | Markup::Plain => None,
            Markup::Markdown => {
                // "1990." or "> 5" by itself is an option, not a list or a quotation.
                let (source, mut html) = (with_products_kept(&self.source), String::new());
                let inline = format!("&#32;{}", source.trim());
                let source = if source.trim().contains('\n') { &source } else { &inline };
                pulldown_cmark::html::push_html(&mut html, pulldown_cmark::Parser::new(source));
                Some(html)
            }
        }
    }

    /// Unsure text is left as it is: only [`wording`] has enough to judge it by.
    pub(super) fn text(&self) -> String {
        self.html().map_or_else(|| self.source.clone(), |html| html::to_text(&html))
    }

    /// The address and the description of each picture or clip.
    pub(super) fn sources(&self) -> Vec<(String, Option<String>)> {
        match self.html() {
            Some(html) => html::sources(&html),
            None if self.markup == Markup::Unsure => guess::sources(&self.source),
            None => Vec::new(),
        }
    }
}

/// To Markdown `2*3*4` is 234 with an emphasised 3, which no author of a sum means.
pub(in crate::bank) fn with_products_kept(source: &str) -> String {
    let mut kept = String::with_capacity(source.len());
    let mut in_code = false;
    for (at, c) in source.char_indices() {
        in_code ^= c == '`';
        let operand = |side: Option<char>| side.is_some_and(|c| c.is_ascii_alphanumeric());
        if c == '*'
            && !in_code
            && operand(source[..at].chars().next_back())
            && operand(source[at + 1..].chars().next())
        {
            kept.push('\\');
        }
        kept.push(c);
    }
    kept
}

/// A question in plain text. What is unsure in it is judged as a spreadsheet's cells are.
pub(super) fn wording(question: &Rich, options: &[Rich], explanation: Option<&Rich>) -> Wording {
    let mut wording = Wording {
        lang: None,
        description: None,
        text: question.text(),
        options: options.iter().map(Rich::text).collect(),
        answers: Vec::new(),
        explanation: explanation.map(Rich::text),
    };
    let mut cleaned = wording.clone();
    if options.len() <= hotseat_rules::MAX_OPTIONS {
        clean(&mut cleaned, None);
    }
    let texts = [&mut wording.text].into_iter().chain(&mut wording.options);
    let cleaned = [cleaned.text].into_iter().chain(cleaned.options).chain(cleaned.explanation);
    let originals = [question].into_iter().chain(options).chain(explanation);
    for ((text, cleaned), original) in
        texts.chain(&mut wording.explanation).zip(cleaned).zip(originals)
    {
        if original.markup == Markup::Unsure {
            *text = cleaned;
        }
    }
    wording
}

/// Keeps what an address points to: a `data:` URI, one of the question's own `files` (names and
/// base64), or a file beside the bank.
pub(in crate::bank) fn attach(
    (address, description): (String, Option<String>),
    files: &[(String, String)],
    options: Options<'_>,
    collector: &mut Collector,
) -> Result<Media, Message> {
    let data = match address.trim().strip_prefix("data:") {
        Some(uri) => uri.split_once(";base64,").ok_or_else(|| msg!("media-unknown-kind"))?.1,
        None => {
            let path = address.strip_prefix("@@PLUGINFILE@@/").unwrap_or(&address);
            let path =
                percent_decode_str(path.split('?').next().unwrap_or(path)).decode_utf8_lossy();
            match files.iter().find(|(name, _)| path.rsplit('/').next() == Some(name)) {
                Some((_, data)) => data,
                None => return collector.attachments.add_named(&path, description, options),
            }
        }
    };
    collector.attachments.add(&from_base64(data).ok_or_else(|| msg!("media-damaged"))?, description)
}
