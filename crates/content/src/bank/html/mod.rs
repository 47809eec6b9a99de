//! HTML as question files hold it, turned into plain text.

pub(super) mod guess;

use std::collections::HashSet;

use html_escape::decode_html_entities;
use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

use super::media;
use crate::rich::shifted;
use crate::text::among;

const INLINE: &str = "a abbr acronym b bdi bdo big cite code del dfn em font i ins kbd label mark \
    nobr nolink q rb ruby rt s samp small span strike strong sub sup time tt u var wbr";
const BLOCKS: &str = "address article aside audio blockquote body br caption center col colgroup \
    dd div dl dt embed figcaption figure footer h1 h2 h3 h4 h5 h6 header hr html iframe img input \
    li link main meta nav object ol p picture pre section source table tbody td tfoot th thead tr \
    track ul video";
/// Elements whose content is not for reading.
const HIDDEN: &str = "head rp script style template xml";

/// The words of some HTML, with a line break for each `<br>`. What only looks like a tag, as in
/// `a<b` or `List<T>`, stays.
pub(super) fn to_text(html: &str) -> String {
    let mut text = String::with_capacity(html.len());
    // Where the `sup` or `sub`, the player, and the base of a reading that is open began.
    let (mut script, mut player, mut base) = (None, None, 0);
    let (mut link, mut is_code) = (None, false);
    for piece in pieces(html) {
        let tag = match piece {
            Piece::Text(words) if is_code => {
                text.push_str(&words);
                continue;
            }
            Piece::Text(words) => {
                let words = words.replace('\n', " ");
                text.push_str(if text.ends_with('\n') {
                    words.trim_start_matches(' ')
                } else {
                    &words
                });
                continue;
            }
            Piece::Tag(tag) => tag,
        };
        match (tag.name.as_str(), tag.closes) {
            ("sup" | "sub", false) => script = Some(text.len()),
            (name @ ("sup" | "sub"), true) => {
                let start = text.floor_char_boundary(script.take().unwrap_or(text.len()));
                let inner = text.split_off(start);
                text.push_str(&shifted(&inner, name == "sup"));
            }
            // Between a player's tags stands its address, for browsers that cannot play it.
            ("audio" | "video", false) => player = Some(text.len()),
            ("a", false) if tag.linked_file().is_some() => link = Some(text.len()),
            ("a", true) => {
                // A link's words are often its file's name, which may give the answer away.
                let start = link.take().map_or(text.len(), |start| text.floor_char_boundary(start));
                if media::is_file_name(&text[start..]) {
                    text.truncate(start);
                }
            }
            ("audio" | "video", true) => {
                text.truncate(text.floor_char_boundary(player.take().unwrap_or(text.len())));
                text.push(' ');
            }
            ("ruby", false) => base = text.len(),
            ("rt", false) => {
                text.insert(text.floor_char_boundary(base), '｜');
                text.push('《');
            }
            ("rt", true) => {
                text.push('》');
                base = text.len();
            }
            ("pre", closes) => {
                is_code = !closes;
                text.truncate(text.trim_end().len());
                text.extend(["\n", crate::rich::FENCE, "\n"]);
            }
            ("br", _) => text.push('\n'),
            (name, _) if among(BLOCKS, name) && !text.ends_with('\n') => text.push(' '),
            _ => {}
        }
    }
    crate::text::tidy_lines(&text)
}

/// The address and the description of each picture or clip, once.
pub(super) fn sources(html: &str) -> Vec<(String, Option<String>)> {
    let (mut sources, mut known) = (Vec::new(), HashSet::new());
    let (mut player_has_one, mut is_in_link) = (false, false);
    for piece in pieces(html) {
        let Piece::Tag(tag) = piece else { continue };
        let is_player = among("audio video", &tag.name);
        player_has_one &= !is_player;
        let linked = tag.linked_file().filter(|file| known.insert(file.clone()));
        if tag.name == "a" {
            is_in_link = linked.is_some();
        }
        sources.extend(linked.map(|file| (file, None)));
        // A player's further sources are the same clip in other encodings.
        let is_clip = !player_has_one && (is_player || tag.name == "source");
        if (is_clip || among("img embed iframe", &tag.name))
            && let Some(src) = tag.attribute("src")
        {
            player_has_one |= is_clip;
            // A picture may stand in a link to a larger one.
            if is_in_link {
                sources.pop();
            }
            known.insert(src.clone());
            sources.push((src, tag.attribute("alt").or_else(|| tag.attribute("title"))));
        }
    }
    sources
}

enum Piece {
    Text(String),
    Tag(Tag),
}

struct Tag {
    name: String,
    closes: bool,
    attributes: Vec<(String, String)>,
}

impl Tag {
    /// Moodle turns a link to a clip into a player.
    fn linked_file(&self) -> Option<String> {
        self.attribute("href").filter(|address| self.name == "a" && media::is_file_name(address))
    }
    fn attribute(&self, wanted: &str) -> Option<String> {
        self.attributes.iter().find(|(name, _)| name == wanted).map(|(_, value)| value.clone())
    }
}

/// Text and tags, without comments and hidden elements.
fn pieces(html: &str) -> impl Iterator<Item = Piece> {
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    let mut emitter = DefaultEmitter::<usize>::new_with_span();
    emitter.naively_switch_states(true);
    // The name of the hidden element that is open.
    let mut hidden = None;
    Tokenizer::new_with_emitter(html, emitter).flatten().filter_map(move |token| match token {
        Token::EndTag(tag) if hidden.is_some() => {
            hidden.take_if(|name| *name == tag.name);
            None
        }
        _ if hidden.is_some() => None,
        Token::String(words) => Some(Piece::Text(text(&words))),
        Token::StartTag(tag) if among(HIDDEN, &text(&tag.name)) && !tag.self_closing => {
            hidden = Some(tag.name);
            None
        }
        Token::StartTag(tag) if is_prose(&tag) => {
            Some(Piece::Text(decode_html_entities(html.get(tag.span.start..tag.span.end)?).into()))
        }
        Token::StartTag(tag) => {
            let attributes = tag.attributes.iter().map(|(name, value)| (text(name), text(value)));
            let (name, attributes) = (text(&tag.name), attributes.collect());
            Some(Piece::Tag(Tag { name, closes: false, attributes }))
        }
        Token::EndTag(tag) => {
            Some(Piece::Tag(Tag { name: text(&tag.name), closes: true, attributes: Vec::new() }))
        }
        _ => None,
    })
}

/// Whether a writer meant this as words: `List<T>`, or `a<b and c>d`.
fn is_prose(tag: &StartTag<usize>) -> bool {
    let name = String::from_utf8_lossy(&tag.name);
    let has_values = tag.attributes.values().any(|value| !value.is_empty());
    if [INLINE, BLOCKS, HIDDEN].iter().any(|names| among(names, &name)) {
        name.len() == 1 && !tag.attributes.is_empty() && !has_values
    } else {
        // Word leaves such tags as `<o:p>` behind.
        !has_values && !["o:", "w:", "v:"].iter().any(|start| name.starts_with(start))
    }
}

#[cfg(test)]
mod tests {
    use super::to_text;

    #[test]
    fn html_reads_as_a_browser_shows_it() {
        for (html, text) in [
            ("<p>One</p><P>t<b>w</b>o<br/>three&nbsp;&amp;lt;</p>", "One two\nthree &lt;"),
            ("<ul><li>a</li><li>b</li></ul>", "a b"),
            (
                "10<sup>2</sup>, H<sub>2</sub>O, 2<sup>x+1</sup>, 4<sup>th</sup>",
                "10², H₂O, 2^(x+1), 4th",
            ),
            ("a<style>p {}</STYLE><script>1<2</script><!-- <b> -->b<o:p></o:p>", "ab"),
            ("<ruby>山<rp>(</rp><rt>やま</rt><rp>)</rp></ruby>", "｜山《やま》"),
            ("See<pre>if a:\n    b</pre>it", "See\n```\nif a:\n    b\n```\nit"),
            ("<a title=\"a > b\">link</a>", "link"),
            ("a<b and c>d, 3 < 4, List<T>, R&D <", "a<b and c>d, 3 < 4, List<T>, R&D <"),
        ] {
            assert_eq!(to_text(html), text);
        }
    }
}
