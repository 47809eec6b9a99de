use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use hotseat_content::{Message, msg};
use hotseat_play::store_problem;

use crate::wire::Code;

/// A request that fails. It is worded on its way out, by [`crate::guard`], which knows the language.
#[derive(Clone, Debug)]
pub(crate) struct Fail {
    pub code: Code,
    pub message: Message,
    /// What the operator is told, and the caller is not.
    pub cause: Option<Message>,
    pub retry_after: Option<u64>,
}

pub(crate) type Reply<T> = Result<T, Fail>;

impl Code {
    pub(crate) fn because(self, message: Message) -> Fail {
        Fail { code: self, message, cause: None, retry_after: None }
    }

    pub(crate) fn status(self) -> StatusCode {
        match self {
            Code::BadRequest => StatusCode::BAD_REQUEST,
            Code::Unauthorized => StatusCode::UNAUTHORIZED,
            Code::Forbidden | Code::AccountNeeded => StatusCode::FORBIDDEN,
            Code::NotFound => StatusCode::NOT_FOUND,
            Code::MethodNotAllowed => StatusCode::METHOD_NOT_ALLOWED,
            Code::Timeout => StatusCode::REQUEST_TIMEOUT,
            Code::Stale | Code::Taken => StatusCode::CONFLICT,
            Code::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Code::Refused | Code::AmbiguousAnswers => StatusCode::UNPROCESSABLE_ENTITY,
            Code::RateLimited => StatusCode::TOO_MANY_REQUESTS,
            Code::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
        }
    }
}

/// The same for what does not exist and for what is someone else's.
pub(crate) fn not_found() -> Fail {
    Code::NotFound.because(msg!("api-not-found"))
}

pub(crate) fn stale() -> Fail {
    Code::Stale.because(msg!("api-stale"))
}

/// For a write whose conflict can only be over a name.
pub(crate) fn or_taken<T>(written: hotseat_store::Result<T>, name: &str) -> Reply<T> {
    written.map_err(|error| match error {
        hotseat_store::Error::Conflict => taken(name),
        other => other.into(),
    })
}

pub(crate) fn taken(name: &str) -> Fail {
    Code::Taken.because(msg!("api-name-taken", name = name))
}

impl From<Message> for Fail {
    fn from(message: Message) -> Fail {
        Code::Refused.because(message)
    }
}

impl From<hotseat_store::Error> for Fail {
    fn from(error: hotseat_store::Error) -> Fail {
        let message = match error {
            hotseat_store::Error::Conflict => return stale(),
            hotseat_store::Error::Full => msg!("api-disk-full"),
            _ => msg!("api-store-away"),
        };
        let cause = Some(store_problem(&error));
        Fail { cause, retry_after: Some(2), ..Code::Unavailable.because(message) }
    }
}

impl From<hotseat_play::Error> for Fail {
    fn from(error: hotseat_play::Error) -> Fail {
        match error {
            hotseat_play::Error::Refused(message) => message.into(),
            hotseat_play::Error::Store(error) => error.into(),
        }
    }
}

impl IntoResponse for Fail {
    fn into_response(self) -> Response {
        (self.code.status(), axum::Extension(self)).into_response()
    }
}
