//! The routes under `/api/v1`. Their OpenAPI description is generated from the handlers.

mod banks;
mod boards;
mod class_rooms;
mod classes;
mod decks;
mod documents;
mod forms;
mod games;
mod homework;
mod ladders;
mod marks;
mod media;
mod nights;
mod notes;
mod paging;
mod photos;
mod profiles;
mod questions;
mod removed;
mod report_file;
mod room_choices;
mod rooms;
mod sessions;
mod setup;
mod transfer;
mod work;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::http::header;
use axum::routing::get;
use hotseat_protocol::{Failure, room};
use utoipa::OpenApi;
use utoipa::openapi::security::{ApiKey, ApiKeyValue, Http, HttpAuthScheme, SecurityScheme};
use utoipa::openapi::{Content, Ref, ResponseBuilder};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::Shared;
use crate::error::Reply;
use crate::limits::LARGEST_JSON;
use crate::visit::{COOKIE, Visit};

#[derive(OpenApi)]
#[openapi(
    info(
        title = "Hotseat",
        description = "Games, boards, profiles, banks, rooms, classes and homework. Starting a game with no session makes a guest, \
            and sets the cookie that names them. Text is worded in the `Accept-Language`: en, ja or hi.",
    ),
    components(schemas(Failure, room::RoomHello, room::RoomRequest)),
    security(("cookie" = []), ()),
)]
struct Description;

pub(crate) fn router() -> Router<Shared> {
    let v1 = OpenApiRouter::new()
        .routes(routes!(games::home))
        .routes(routes!(games::start, boards::history))
        .routes(routes!(games::show))
        .routes(routes!(games::play))
        .routes(routes!(boards::list))
        .routes(routes!(boards::standings))
        .routes(routes!(boards::own_standing))
        .routes(routes!(profiles::become_guest))
        .routes(routes!(profiles::show, profiles::change, profiles::delete))
        .routes(routes!(profiles::stats))
        .routes(routes!(profiles::export))
        .routes(routes!(sessions::sign_up))
        .routes(routes!(sessions::change_password))
        .routes(routes!(sessions::sign_in, sessions::sign_out))
        .routes(routes!(sessions::enter_as_owner))
        .routes(routes!(banks::list, banks::create))
        .routes(routes!(banks::show, banks::change, banks::delete))
        .routes(routes!(banks::warnings))
        .routes(routes!(removed::list))
        .routes(routes!(removed::restore))
        .routes(routes!(removed::erase))
        .routes(routes!(transfer::import))
        .routes(routes!(transfer::template))
        .routes(routes!(transfer::export))
        .routes(routes!(questions::list, questions::add))
        .routes(routes!(questions::show, questions::replace, questions::delete))
        .routes(routes!(questions::reorder))
        .routes(routes!(questions::search))
        .routes(routes!(questions::move_several))
        .routes(routes!(questions::delete_several))
        .routes(routes!(notes::list, notes::dismiss_all))
        .routes(routes!(notes::dismiss))
        .routes(routes!(media::upload))
        .routes(routes!(media::upload_for_look))
        .routes(routes!(media::download))
        .routes(routes!(decks::decks, decks::upload_deck))
        .routes(routes!(decks::add_deck_picture))
        .routes(routes!(decks::delete_deck))
        .routes(routes!(nights::list, nights::save))
        .routes(routes!(nights::delete))
        .routes(routes!(questions::add_spelling))
        .routes(routes!(ladders::ladders, ladders::make_ladder))
        .routes(routes!(ladders::delete_ladder))
        .routes(routes!(rooms::open, rooms::list))
        .routes(routes!(rooms::info, rooms::delete))
        .routes(routes!(rooms::connect))
        .routes(routes!(rooms::add_console))
        .routes(routes!(rooms::next_game))
        .routes(routes!(rooms::choices))
        .routes(routes!(rooms::sheet))
        .routes(routes!(rooms::show_report))
        .routes(routes!(report_file::download))
        .routes(routes!(rooms::show_media))
        .routes(routes!(rooms::share))
        .routes(routes!(photos::add))
        .merge(teaching());
    let (router, description) =
        OpenApiRouter::with_openapi(Description::openapi()).nest("/api/v1", v1).split_for_parts();
    let description = completed(description).to_pretty_json().unwrap_or_default() + "\n";
    router
        .route(
            "/api/v1/openapi.json",
            get(async move || ([(header::CONTENT_TYPE, "application/json")], description)),
        )
        .route(
            "/healthz",
            get(async |visit: Visit| Reply::Ok(visit.store().ping().await.map(|()| "ok\n")?)),
        )
        .layer(DefaultBodyLimit::max(LARGEST_JSON))
}

fn teaching() -> OpenApiRouter<Shared> {
    OpenApiRouter::new()
        .routes(routes!(classes::list, classes::create))
        .routes(routes!(classes::show, classes::rename, classes::delete))
        .routes(routes!(classes::add_pupils))
        .routes(routes!(classes::change_pupil))
        .routes(routes!(classes::cards))
        .routes(routes!(class_rooms::names))
        .routes(routes!(class_rooms::scan))
        .routes(routes!(marks::book))
        .routes(routes!(marks::download))
        .routes(routes!(marks::rename))
        .routes(routes!(marks::mistakes))
        .routes(routes!(marks::revise))
        .routes(routes!(homework::list, homework::set))
        .routes(routes!(homework::show, homework::change, homework::delete))
        .routes(routes!(homework::rule))
        .routes(routes!(homework::enter))
        .routes(routes!(homework::free))
        .routes(routes!(homework::clear))
        .routes(routes!(homework::download))
        .routes(routes!(homework::share))
        .routes(routes!(work::info))
        .routes(routes!(work::take_name))
        .routes(routes!(work::show))
        .routes(routes!(work::play))
}

/// Adds what is the same for every route: the cookie, and the shape of an error.
fn completed(mut description: utoipa::openapi::OpenApi) -> utoipa::openapi::OpenApi {
    let cookie = SecurityScheme::ApiKey(ApiKey::Cookie(ApiKeyValue::new(COOKIE)));
    let components = description.components.get_or_insert_default();
    components.add_security_scheme("cookie", cookie);
    for name in ["console", "pupil"] {
        components
            .add_security_scheme(name, SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer)));
    }
    description.extensions = Some([("x-forms", forms::description())].into_iter().collect());
    let content = Content::new(Some(Ref::from_schema_name("Failure")));
    let failure =
        ResponseBuilder::new().description("An error").content("application/json", content).build();
    for path in description.paths.paths.values_mut() {
        for operation in
            [&mut path.get, &mut path.post, &mut path.put, &mut path.patch, &mut path.delete]
                .into_iter()
                .flatten()
        {
            operation.responses.responses.insert("default".to_owned(), failure.clone().into());
        }
    }
    description
}

/// A file, as a request's or a reply's whole body.
#[derive(utoipa::ToSchema)]
#[schema(value_type = String, format = Binary)]
struct File(#[expect(dead_code, reason = "only its schema is used")] Vec<u8>);

/// Has a browser save the body under this name, whatever its script.
fn download(name: &str, mime: &str) -> [(header::HeaderName, String); 2] {
    let name = percent_encoding::utf8_percent_encode(name, percent_encoding::NON_ALPHANUMERIC)
        .to_string()
        .replace("%2E", ".");
    [
        (header::CONTENT_TYPE, mime.to_owned()),
        (header::CONTENT_DISPOSITION, format!("attachment; filename*=UTF-8''{name}")),
    ]
}
