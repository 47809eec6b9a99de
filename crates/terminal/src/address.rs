//! Where a room is, read from a link as people pass it on.

use hotseat_content::{Message, msg, text};
use hotseat_protocol::room::room_code;
use hotseat_rules::fold;
use unicode_normalization::UnicodeNormalization;

#[derive(Clone)]
pub struct Address {
    secure: bool,
    /// The host, and any port and path before the app's own.
    pub(super) server: String,
    pub(super) code: String,
}

impl Address {
    /// `http://HOST:PORT/join/CODE`, with or without its scheme and its page.
    pub fn parse(typed: &str) -> Result<Address, Message> {
        let link: String = typed.trim().nfkc().collect();
        let (scheme, rest) = link.split_once("://").unwrap_or(("http", &link));
        let path = rest.split(['#', '?']).next().unwrap_or_default();
        let mut parts: Vec<&str> = path.split(['/', ' ']).filter(|part| !part.is_empty()).collect();
        let is_page = |part: &str| ["join", "stage", "console"].contains(&&*fold(part));
        let room = parts.pop().filter(|last| !is_page(last)).map(room_code).unwrap_or_default();
        parts.pop_if(|page| is_page(page));
        let secure = match &*fold(scheme) {
            "http" | "ws" => Some(false),
            "https" | "wss" => Some(true),
            _ => None,
        };
        let is_code = !room.is_empty() && room.chars().all(|c| c.is_ascii_alphanumeric());
        match secure {
            Some(secure) if is_code && !parts.is_empty() => {
                Ok(Address { secure, server: parts.join("/"), code: room })
            }
            _ => Err(msg!("seat-bad-link", typed = text::excerpt(typed))),
        }
    }

    pub(super) fn socket(&self) -> String {
        let scheme = if self.secure { "wss" } else { "ws" };
        format!("{scheme}://{}/api/v1/rooms/{}/socket", self.server, self.code)
    }
}

#[cfg(test)]
mod tests {
    use crate::address::Address;

    #[test]
    fn a_link_is_read_however_it_was_passed_on() {
        let socket = |typed| Address::parse(typed).ok().map(|address| address.socket());
        for typed in [
            "http://pc:8080/join/BCDFGH",
            " pc:8080/bcdfgh/ ",
            "pc:8080 BCD-FGH",
            "HTTP://pc:8080/stage/BCDFGH?lang=ja#x",
            "ｐｃ：８０８０／ＢＣＤＦＧＨ",
        ] {
            assert_eq!(socket(typed).unwrap(), "ws://pc:8080/api/v1/rooms/BCDFGH/socket");
        }
        let behind_proxy = socket("https://[::1]/quiz/join/BCDFGH").unwrap();
        assert_eq!(behind_proxy, "wss://[::1]/quiz/api/v1/rooms/BCDFGH/socket");
        for typed in ["", "BCDFGH", "http://pc:8080", "pc/join", "ftp://pc/BCDFGH", "pc/.."] {
            assert_eq!(socket(typed), None, "{typed}");
        }
    }
}
