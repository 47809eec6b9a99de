//! How much room text takes. Measuring, wrapping and drawing all go by [`cells`].

use hotseat_content::text;
use textwrap::WordSeparator;
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use crate::output;

/// Text as it is drawn: safe, and with half-width katakana at full width, since terminals
/// disagree about its voicing marks.
pub(super) fn displayed(text: &str) -> String {
    let half_width = |c: char| matches!(c, '\u{FF61}'..='\u{FF9F}');
    let safe = output::safe(text);
    if !safe.contains(half_width) {
        return safe;
    }
    let widened =
        |c: char| if half_width(c) { [c].into_iter().nfkc().next().unwrap_or(c) } else { c };
    safe.chars().map(widened).nfc().collect()
}

/// Room for a cluster whether or not the terminal joins it: some draw a family as three people.
pub(super) fn cells(cluster: &str) -> u16 {
    if cluster.len() == 1 {
        return 1;
    }
    let apart = cluster.chars().map(|c| text::width(c.encode_utf8(&mut [0; 4]))).sum();
    text::width(cluster).max(apart).try_into().unwrap_or(u16::MAX)
}

fn shown_width(shown: &str) -> u16 {
    shown.graphemes(true).map(cells).fold(0, u16::saturating_add)
}

pub(super) fn width(text: &str) -> u16 {
    shown_width(&displayed(text))
}

/// The lines that a text takes at this width. A word too long for one is cut between clusters.
pub(super) fn wrap(text: &str, width: u16) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in displayed(text).split('\n') {
        let (mut line, mut used) = (String::new(), 0_u16);
        for word in WordSeparator::UnicodeBreakProperties.find_words(paragraph) {
            let fits = shown_width(word.word) <= width;
            let pieces = if fits { vec![word.word] } else { word.word.graphemes(true).collect() };
            for piece in pieces {
                let length = shown_width(piece);
                if used > 0 && used.saturating_add(length) > width {
                    lines.push(std::mem::take(&mut line).trim_end().to_owned());
                    used = 0;
                }
                line += piece;
                used = used.saturating_add(length);
            }
            line += word.whitespace;
            used = used.saturating_add(shown_width(word.whitespace));
        }
        lines.push(line.trim_end().to_owned());
    }
    lines
}

/// The text on one line, for where it is only a reminder of what is shown whole elsewhere.
pub(super) fn shortened(text: &str, room: u16) -> String {
    if width(text) <= room {
        return text.to_owned();
    }
    let (text, mut used) = (displayed(text), 0_u16);
    let kept = text.graphemes(true).take_while(|grapheme| {
        used = cells(grapheme).saturating_add(used);
        used < room
    });
    kept.chain(["…"]).collect()
}

/// A name in at most so many lines. Wherever one is cut short, it is told in full nearby.
pub(super) fn clipped(name: &str, width: u16, most: usize) -> Vec<String> {
    let mut lines = wrap(name, width);
    if lines.len() > most {
        let rest = lines.split_off(most.saturating_sub(1)).join(" ");
        lines.push(shortened(&rest, width));
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapping_keeps_every_cluster_whole_and_every_line_within_its_width() {
        let texts = ["👨‍👩‍👧", "❤️", "👍🏽", "लक्ष्मी", "श्री राम ", "ｶﾞｷﾞ", "日本語。", "two words "];
        for (text, room) in
            texts.iter().flat_map(|text| (8..30).map(|room| (text.repeat(20), room)))
        {
            let lines = wrap(&text, room);
            assert!(lines.iter().all(|line| width(line) <= room), "{lines:?} in {room}");
            let shown = displayed(&text);
            let drawn = lines.iter().flat_map(|line| line.graphemes(true));
            let ink = |cluster: &&str| *cluster != " ";
            assert!(drawn.filter(ink).eq(shown.graphemes(true).filter(ink)), "{lines:?}");
            assert!(width(&shortened(&text, room)) <= room);
        }
    }
}
