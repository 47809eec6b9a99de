//! One request: who makes it, from where, and in which language.

use std::net::IpAddr;
use std::sync::{Arc, OnceLock};

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderValue, header};
use hotseat_content::{Words, msg};
use hotseat_play::now;
use hotseat_rules::{Lang, Millis};
use hotseat_store::{Member, Player, Realm, Store, new_id};

use crate::error::{Fail, Reply, not_found};
use crate::wire::Code;
use crate::{Shared, secrets};

pub(crate) const COOKIE: &str = "hotseat";
/// The longest that browsers allow. The server forgets an unused login sooner.
const COOKIE_SECONDS: u32 = 400 * 86_400;
/// A login's use is noted this often, not at every request.
const TOUCH_EVERY: Millis = 3_600_000;

#[derive(Clone)]
pub(crate) struct Visit {
    pub server: Shared,
    /// The client's, behind any trusted proxy; for IPv6, that of its /64.
    pub address: IpAddr,
    pub words: Words,
    /// The digest of the cookie's token.
    pub login: Option<String>,
    secure: bool,
    new_token: Arc<OnceLock<String>>,
}

pub(crate) fn header_text<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name)?.to_str().ok()
}

impl<S: Sync> FromRequestParts<S> for Visit {
    type Rejection = Fail;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Reply<Visit> {
        parts.extensions.remove().ok_or_else(not_found)
    }
}

impl Visit {
    pub(crate) fn new(server: Shared, address: IpAddr, headers: &HeaderMap) -> Visit {
        let languages =
            header_text(headers, "accept-language").unwrap_or_default().split([',', ';']);
        let cookies = headers
            .get_all(header::COOKIE)
            .iter()
            .flat_map(|line| line.as_bytes().split(|&byte| byte == b';'));
        let token = cookies
            .filter_map(|cookie| str::from_utf8(cookie).ok()?.trim().split_once('='))
            .find(|(name, _)| *name == COOKIE);
        // Believing these can only make the cookie stricter, so any client may send them.
        let secure = ["x-forwarded-proto", "origin"]
            .iter()
            .filter_map(|name| header_text(headers, name))
            .any(|value| value.starts_with("https"))
            || header_text(headers, "forwarded").is_some_and(|value| value.contains("proto=https"));
        Visit {
            server,
            address,
            words: Words(
                languages
                    .filter_map(|tag| Lang::from_locale(tag.trim()))
                    .next()
                    .unwrap_or_default(),
            ),
            login: token.map(|(_, token)| secrets::digest(token)),
            secure,
            new_token: Arc::default(),
        }
    }

    pub(crate) fn store(&self) -> &Store {
        &self.server.store
    }

    pub(crate) async fn member(&self) -> Reply<Option<Member>> {
        let Some(login) = &self.login else { return Ok(None) };
        let Some((member, used_at)) = self.store().member_by_token(login).await? else {
            return Ok(None);
        };
        self.server.limits.calls.spend(&member.player.id)?;
        if now() - used_at > TOUCH_EVERY {
            self.store().touch_login(&member.player.id, login, now()).await?;
        }
        Ok(Some(member))
    }

    pub(crate) async fn signed_in(&self) -> Reply<Member> {
        self.member().await?.ok_or_else(|| Code::Unauthorized.because(msg!("api-no-session")))
    }

    pub(crate) async fn uploader(&self) -> Reply<Member> {
        let member = self.signed_in().await?;
        if member.may_upload() {
            Ok(member)
        } else {
            Err(Code::AccountNeeded.because(msg!("api-account-needed")))
        }
    }

    /// The caller, who becomes a guest if they are nobody yet.
    pub(crate) async fn member_or_guest(&self) -> Reply<Member> {
        match self.member().await? {
            Some(member) => Ok(member),
            None => self.new_guest().await,
        }
    }

    pub(crate) async fn new_guest(&self) -> Reply<Member> {
        self.server.limits.guests.spend(&self.address)?;
        let number = 1_000 + hotseat_play::dice(None)?.below(9_000);
        let name = self.words.say(&msg!("guest-name", number = number));
        let (player, token) =
            (Player { id: new_id(), name, ..Player::default() }, secrets::token()?);
        self.store().add_guest(&player, &secrets::digest(&token), now()).await?;
        self.new_token.get_or_init(|| token);
        Ok(Member { player, realm: Realm::Guest, owner: false, password: None })
    }

    /// Signs the browser in under a new token, so that one known from before gains nothing.
    pub(crate) async fn sign_in(&self, member: &Member) -> Reply<()> {
        if self.new_token.get().is_none() {
            let token = secrets::token()?;
            self.store().add_login(&member.player.id, &secrets::digest(&token), now()).await?;
            self.new_token.get_or_init(|| token);
        }
        self.end_login().await
    }

    pub(crate) async fn sign_out(&self) -> Reply<()> {
        self.new_token.get_or_init(String::new);
        self.end_login().await
    }

    async fn end_login(&self) -> Reply<()> {
        match &self.login {
            Some(login) => Ok(self.store().remove_login(login).await?),
            None => Ok(()),
        }
    }

    pub(crate) fn cookie_to_set(&self) -> Option<HeaderValue> {
        let token = self.new_token.get()?;
        let (age, secure) = (
            if token.is_empty() { 0 } else { COOKIE_SECONDS },
            if self.secure { "; Secure" } else { "" },
        );
        format!("{COOKIE}={token}; Path=/; Max-Age={age}; HttpOnly; SameSite=Lax{secure}")
            .try_into()
            .ok()
    }
}
