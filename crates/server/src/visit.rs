//! One request: who makes it, from where, and in which language.

use std::net::IpAddr;
use std::sync::{Arc, OnceLock};

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderValue, header};
use cookie::time::Duration;
use cookie::{Cookie, SameSite};
use headers::authorization::Bearer;
use headers::{Authorization, HeaderMapExt};
use hotseat_content::{Words, msg};
use hotseat_play::now;
use hotseat_protocol::Code;
use hotseat_rules::{Lang, Millis};
use hotseat_store::{Member, Player, Realm, Store, new_id};

use crate::error::{Fail, Reply, not_found};
use crate::{Shared, secrets};

pub(crate) const COOKIE: &str = "hotseat";
/// Tells one browser from another in rooms, where there are no profiles.
const DEVICE_COOKIE: &str = "hotseat-device";
/// The longest that browsers allow. The server forgets an unused login sooner.
const COOKIE_AGE: Duration = Duration::days(400);
/// A login's use is noted this often, not at every request.
const TOUCH_EVERY: Millis = 3_600_000;

#[derive(Clone)]
pub(crate) struct Visit {
    pub server: Shared,
    /// The client's, behind any trusted proxy; for IPv6, that of its /64.
    pub address: IpAddr,
    /// Whether it comes from the person at the server's own computer. That gives no rights.
    local: bool,
    pub words: Words,
    /// The digest of the cookie's token.
    pub login: Option<String>,
    token: Option<String>,
    pub device: Option<String>,
    new_device: Arc<OnceLock<String>>,
    secure: bool,
    new_token: Arc<OnceLock<String>>,
    renews: Arc<OnceLock<()>>,
}

pub(crate) fn header_text<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name)?.to_str().ok()
}

/// The token that a request bears.
pub(crate) fn bearer(headers: &HeaderMap) -> Option<String> {
    Some(headers.typed_get::<Authorization<Bearer>>()?.token().to_owned())
}

impl<S: Sync> FromRequestParts<S> for Visit {
    type Rejection = Fail;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Reply<Visit> {
        parts.extensions.remove().ok_or_else(not_found)
    }
}

impl Visit {
    pub(crate) fn new(server: Shared, address: IpAddr, local: bool, headers: &HeaderMap) -> Visit {
        let languages =
            accept_language::parse(header_text(headers, "accept-language").unwrap_or_default());
        let lang = languages.iter().find_map(|tag| Lang::from_locale(tag)).unwrap_or_default();
        // Another program on this host may have set a cookie that is not ASCII.
        let lines = headers
            .get_all(header::COOKIE)
            .iter()
            .map(|line| String::from_utf8_lossy(line.as_bytes()));
        let cookies: Vec<Cookie> = lines.flat_map(Cookie::split_parse).flatten().collect();
        let cookie = |name| Some(cookies.iter().find(|it| it.name() == name)?.value().to_owned());
        let token = cookie(COOKIE);
        // Believing these can only make the cookie stricter, so any client may send them.
        let secure = ["x-forwarded-proto", "origin"]
            .iter()
            .filter_map(|name| header_text(headers, name))
            .any(|value| value.starts_with("https"))
            || header_text(headers, "forwarded").is_some_and(|value| value.contains("proto=https"));
        Visit {
            server,
            address,
            words: Words(lang),
            local,
            login: token.as_deref().map(secrets::digest),
            token,
            device: cookie(DEVICE_COOKIE),
            new_device: Arc::default(),
            secure,
            new_token: Arc::default(),
            renews: Arc::default(),
        }
    }

    pub(crate) fn store(&self) -> &Store {
        &self.server.store
    }

    pub(crate) async fn member(&self) -> Reply<Option<Member>> {
        let Some(login) = &self.login else { return Ok(None) };
        let Some((mut member, used_at)) = self.store().member_by_token(login).await? else {
            return Ok(None);
        };
        self.server.limits.calls.spend(&member.player.id)?;
        if now() - used_at > TOUCH_EVERY {
            self.store().touch_login(&member.player.id, login, now()).await?;
            // The browser counts the cookie's age from when it was last set.
            self.renews.get_or_init(|| ());
        }
        if self.local && !member.kept {
            self.store().keep_member(&member.player.id).await?;
            member.kept = true;
        }
        Ok(Some(member))
    }

    pub(crate) async fn signed_in(&self) -> Reply<Member> {
        self.member().await?.ok_or_else(|| Fail::new(Code::Unauthorized, msg!("api-no-session")))
    }

    pub(crate) async fn uploader(&self) -> Reply<Member> {
        let member = self.signed_in().await?;
        if member.may_upload() {
            Ok(member)
        } else {
            Err(Fail::new(Code::AccountNeeded, msg!("api-account-needed")))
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
            (Player { id: new_id(), name, ..Player::default() }, hotseat_play::new_token()?);
        self.store().add_guest(&player, self.local, &secrets::digest(&token), now()).await?;
        self.new_token.get_or_init(|| token);
        Ok(Member {
            player,
            realm: Realm::Guest,
            owner: false,
            kept: self.local,
            sign_in_name: None,
            password: None,
        })
    }

    /// Signs the browser in under a new token, so that one known from before gains nothing.
    pub(crate) async fn sign_in(&self, member: &Member) -> Reply<()> {
        if self.new_token.get().is_none() {
            let token = hotseat_play::new_token()?;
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

    /// Gives the browser a device cookie, unless it has one.
    pub(crate) fn mark_device(&self) -> Reply<()> {
        if self.device.is_none() {
            let device = hotseat_play::new_token()?;
            self.new_device.get_or_init(|| device);
        }
        Ok(())
    }

    pub(crate) fn cookies_to_set(&self) -> impl Iterator<Item = HeaderValue> {
        let renewed = self.renews.get().and(self.token.as_ref());
        let cookies =
            [(COOKIE, self.new_token.get().or(renewed)), (DEVICE_COOKIE, self.new_device.get())];
        let secure = self.secure;
        cookies.into_iter().filter_map(move |(name, value)| {
            let value = value?;
            let age = if value.is_empty() { Duration::ZERO } else { COOKIE_AGE };
            let cookie = Cookie::build((name, value)).path("/").max_age(age);
            let cookie = cookie.http_only(true).same_site(SameSite::Lax).secure(secure);
            cookie.to_string().try_into().ok()
        })
    }
}
