//! Cuts a GIFT file into questions, whether or not blank lines stand where Moodle wants them.

use std::iter::Peekable;

/// The places of these characters in the text, where no backslash escapes them.
pub(super) fn unescaped<'a>(
    text: &'a str,
    wanted: &'a [u8],
) -> impl Iterator<Item = (usize, u8)> + 'a {
    let mut escaped = false;
    text.bytes().enumerate().filter(move |(_, byte)| {
        let is_plain = !escaped;
        escaped = is_plain && *byte == b'\\';
        is_plain && wanted.contains(byte)
    })
}

pub(super) enum Block<'a> {
    Category(&'a str),
    Question { line: usize, text: String, comments: Vec<&'a str> },
}

#[derive(Clone, Copy, PartialEq)]
enum Braces {
    Ahead,
    Open,
    Closed,
}

pub(super) fn category(line: &str) -> Option<&str> {
    let (word, path) = line.strip_prefix('$')?.split_once(':')?;
    word.trim().eq_ignore_ascii_case("category").then(|| path.trim())
}

pub(super) fn blocks<'a>(
    lines: impl Iterator<Item = (usize, &'a str)> + Clone,
) -> impl Iterator<Item = Block<'a>> {
    let mut lines = lines.peekable();
    std::iter::from_fn(move || {
        let mut comments = Vec::new();
        loop {
            let &(line, first) = lines.peek()?;
            if let Some(path) = category(first) {
                lines.next();
                return Some(Block::Category(path));
            }
            if !first.is_empty() && !first.starts_with("//") {
                let text = question(&mut lines, &mut comments);
                return Some(Block::Question { line, text, comments });
            }
            comments.extend(first.strip_prefix("//"));
            lines.next();
        }
    })
}

/// Takes one question's lines. Text after its last option or brace may prove to be the start of
/// the next question, so it is read ahead on a copy of the iterator: no line more than twice.
fn question<'a>(
    lines: &mut Peekable<impl Iterator<Item = (usize, &'a str)> + Clone>,
    comments: &mut Vec<&'a str>,
) -> String {
    let (mut text, mut braces, mut after_gap) = (String::new(), Braces::Ahead, false);
    let (mut ahead, mut taken, mut certain) = (lines.clone(), lines.clone(), 0);
    while let Some((_, line)) = ahead.next() {
        if let Some(comment) = line.strip_prefix("//") {
            if braces == Braces::Ahead && !after_gap {
                comments.push(comment);
            }
            continue;
        }
        if line.is_empty() {
            after_gap = true;
            continue;
        }
        let spans_gap = match braces {
            Braces::Ahead => line.starts_with('{') || text.ends_with("::\n"),
            Braces::Open => true,
            Braces::Closed => false,
        };
        let begins_another = category(line).is_some() || line.starts_with("::");
        if !text.is_empty() && (begins_another || (after_gap && !spans_gap)) {
            break;
        }
        let is_answer = braces == Braces::Open && line.starts_with(['=', '~', '#']);
        let opens = unescaped(line, b"{}").next().is_some_and(|(_, brace)| brace == b'{');
        if opens && braces != Braces::Ahead && !is_answer {
            text.truncate(certain);
            return text;
        }
        let before = braces;
        braces = unescaped(line, b"{}").fold(braces, |braces, (_, brace)| match (braces, brace) {
            (Braces::Ahead, b'{') => Braces::Open,
            (Braces::Open, b'}') => Braces::Closed,
            _ => braces,
        });
        text.extend([line, "\n"]);
        (taken, after_gap) = (ahead.clone(), false);
        if before == Braces::Ahead || braces != before || is_answer {
            (*lines, certain) = (ahead.clone(), text.len());
        }
    }
    *lines = taken;
    text
}
