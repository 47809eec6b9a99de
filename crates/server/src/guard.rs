//! What every request passes on its way in, and every response on its way out.

use std::time::Duration;

use axum::Json;
use axum::body::HttpBody;
use axum::extract::{ConnectInfo, Request, State};
use axum::http::header::{self, HeaderName};
use axum::http::{HeaderMap, HeaderValue, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Redirect, Response};
use hotseat_content::{Words, msg, text};
use hotseat_protocol::{Code, Failure, Problem};

use crate::error::{Fail, Reply, not_found};
use crate::limits::{LARGEST_JSON, too_large};
use crate::visit::{Visit, header_text};
use crate::{Shared, address};

/// Room for a large upload over a slow link.
const LONGEST_REQUEST: Duration = Duration::from_secs(180);

const POLICY: &str = "default-src 'self'; img-src 'self' blob:; object-src 'none'; base-uri 'none'; \
                      form-action 'self'; frame-ancestors 'none'";

const ALWAYS: [(HeaderName, &str); 4] = [
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "same-origin"),
    (HeaderName::from_static("cross-origin-resource-policy"), "same-origin"),
    (header::CACHE_CONTROL, "no-store"),
];

pub(crate) async fn guard(
    State(server): State<Shared>,
    ConnectInfo(peer): ConnectInfo<address::Peer>,
    mut request: Request,
    next: Next,
) -> Response {
    let local = address::is_local(peer, request.headers());
    let outsider = server.network.is_outsider(peer.ip, local);
    let client = address::client(peer.ip, request.headers(), &server.trusted_proxies);
    let timing = server.monitor.begin(&request, client);
    let visit = Visit::new(server.clone(), address::household(client), local, request.headers());
    request.extensions_mut().insert(visit.clone());
    let host = request.headers().get("x-forwarded-host").or(request.headers().get("host")).cloned();
    let has_body = !request.body().is_end_stream();
    let mut response = match admit(&visit, &request) {
        Ok(()) if outsider && !is_of_rooms(request.uri().path()) => match request.uri().path() {
            path if path.starts_with("/api/") || path.contains('.') => not_found().into_response(),
            _ => Redirect::to("/join").into_response(),
        },
        Ok(()) => tokio::time::timeout(LONGEST_REQUEST, next.run(request))
            .await
            .unwrap_or_else(|_| Fail::new(Code::Timeout, msg!("api-timeout")).into_response()),
        Err(fail) => fail.into_response(),
    };
    if response.status().as_u16() >= 400 {
        response = shaped(response, &visit).await;
    }
    // hyper hangs up on a body that was refused unread, and a client that is not told so loses its
    // next request. These two are said only of a body that was read.
    let was_read =
        [StatusCode::CONFLICT, StatusCode::UNPROCESSABLE_ENTITY].contains(&response.status());
    let hangs_up = has_body && response.status().as_u16() >= 300 && !was_read;
    let headers = response.headers_mut();
    headers.extend(hangs_up.then_some((header::CONNECTION, HeaderValue::from_static("close"))));
    let kind = header_text(headers, "content-type").and_then(|it| it.split(';').next());
    let usual = HeaderValue::from_static(POLICY);
    let policy = match kind {
        Some("text/html") => Some(host.and_then(page_policy).unwrap_or(usual)),
        // These run under their page's policy. Thirty copies of it would be 4 KB of the first page.
        Some("text/javascript" | "text/css") => None,
        _ => Some(usual),
    };
    headers.extend(policy.map(|policy| (header::CONTENT_SECURITY_POLICY, policy)));
    for (name, value) in ALWAYS {
        headers.entry(name).or_insert(HeaderValue::from_static(value));
    }
    for cookie in visit.cookies_to_set() {
        headers.append(header::SET_COOKIE, cookie);
    }
    timing.end(response.status());
    response
}

/// Before Safari 15.4, `'self'` does not cover a socket. A policy cannot name an IPv6 address.
fn page_policy(host: HeaderValue) -> Option<HeaderValue> {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || ".-:".contains(c);
    let host = host.to_str().ok().filter(|host| host.chars().all(is_plain))?;
    format!("{POLICY}; connect-src 'self' ws://{host} wss://{host}").try_into().ok()
}

/// What a phone, a stage, a console and a pupil at their homework need.
fn is_of_rooms(path: &str) -> bool {
    let page = path.split('/').nth(1).unwrap_or_default();
    ["join", "stage", "console", "work", "assets", "locales", "healthz"].contains(&page)
        || ["/api/v1/rooms/", "/api/v1/work/"].iter().any(|start| path.starts_with(start))
}

fn admit(visit: &Visit, request: &Request) -> Reply<()> {
    visit.server.limits.requests.spend(&visit.address)?;
    // A WebSocket opens with a GET, and any site's page may try.
    let reads = request.method().is_safe() && !request.headers().contains_key(header::UPGRADE);
    let public = visit.server.network.public_url.as_deref();
    let ours = public.is_some() && header_text(request.headers(), "origin") == public;
    match reads || ours || is_same_origin(request.headers()) {
        true => Ok(()),
        false => Err(Fail::new(Code::Forbidden, msg!("api-cross-site"))),
    }
}

/// A browser says where a request comes from: in `Sec-Fetch-Site` over HTTPS and on loopback, and
/// in `Origin` everywhere. A request with neither is a script's, which has no cookie to borrow.
fn is_same_origin(headers: &HeaderMap) -> bool {
    if let Some(site) = header_text(headers, "sec-fetch-site") {
        return ["same-origin", "none"].contains(&site);
    }
    headers.get(header::ORIGIN).is_none_or(|origin| {
        let host = origin.to_str().ok().and_then(|origin| Some(origin.split_once("://")?.1));
        host.is_some()
            && ["host", "x-forwarded-host"].iter().any(|name| header_text(headers, name) == host)
    })
}

/// Gives every error the one shape, those that axum makes included.
async fn shaped(response: Response, visit: &Visit) -> Response {
    let (mut parts, body) = response.into_parts();
    let fail = match (parts.extensions.remove::<Fail>(), parts.status) {
        (Some(fail), _) => fail,
        (_, StatusCode::NOT_FOUND) => not_found(),
        (_, StatusCode::METHOD_NOT_ALLOWED) => {
            Fail::new(Code::MethodNotAllowed, msg!("api-wrong-method"))
        }
        (_, StatusCode::PAYLOAD_TOO_LARGE) => too_large(LARGEST_JSON),
        _ => {
            let cause = axum::body::to_bytes(body, LARGEST_JSON).await.unwrap_or_default();
            let cause: String =
                text::one_line(&String::from_utf8_lossy(&cause)).chars().take(300).collect();
            Fail::new(Code::BadRequest, msg!("api-bad-request", cause = cause))
        }
    };
    fail.cause.inspect(|cause| (visit.server.report)(cause));
    let mut shaped = worded(fail.code, &fail.message, visit.words);
    shaped
        .headers_mut()
        .extend(parts.headers.remove(header::ALLOW).map(|allow| (header::ALLOW, allow)));
    shaped
        .headers_mut()
        .extend(fail.retry_after.map(|seconds| (header::RETRY_AFTER, seconds.into())));
    shaped
}

fn worded(code: Code, message: &hotseat_content::Message, words: Words) -> Response {
    (
        crate::error::status(code),
        Json(Failure { error: Problem { code, message: words.say(message) } }),
    )
        .into_response()
}
