use hotseat_content::{msg, text};
use hotseat_play::phrases::local_time;
use hotseat_play::room::{ReportTables, Settings};
use hotseat_terminal::app::App;
use hotseat_terminal::output;
use hotseat_terminal::records::{self, Align, Table};
use hotseat_terminal::stop::Flow;
use serde_json::json;

use crate::cli::ReportArgs;

const MOST_ROOMS: u32 = 200;

pub(super) fn run(app: &mut App, args: &ReportArgs) -> Flow {
    let Some(typed) = &args.code else { return list(app, args.format.json) };
    let report =
        app.with_store(async |store, _| hotseat_play::room::report::stored(store, typed).await)?;
    let report = report.ok_or_else(|| msg!("report-no-room", code = text::excerpt(typed)))?;
    let tables = ReportTables { report: &report, words: app.words() };
    match &args.to {
        Some(file) => {
            app.write_report(file, args.force.force, |_| Ok(tables.csv()?), |_| Ok(tables.xlsx()?))
        }
        None if args.format.json => output::json(&report),
        None => {
            let tables =
                tables.summary().into_iter().map(|grid| records::grid_lines(grid, tables.words));
            let expiry = report.expires_at.iter().map(|at| {
                vec![app.say(&msg!("room-expires", date = at.split('T').next().unwrap_or(at)))]
            });
            output::lines(tables.chain(expiry).collect::<Vec<_>>().join(&String::new()))
        }
    }
}

fn list(app: &mut App, as_json: bool) -> Flow {
    let mut rooms = Vec::new();
    for room in app.with_store(async |store, _| store.rooms(None, 0, MOST_ROOMS).await)? {
        let name = app.with_store(async |store, _| Settings::room_name(store, &room.id).await)?;
        rooms.push((app.with_store(async |store, _| store.room_expiry(&room).await)?, name, room));
    }
    let time = |at| local_time(at, "%Y-%m-%d %H:%M");
    if as_json {
        let time = hotseat_play::export::time;
        let entries = rooms.iter().map(|(expiry, name, room)| {
            json!({
                "code": room.code,
                "name": name,
                "opened_at": time(room.opened_at),
                "used_at": time(room.used_at),
                "expires_at": expiry.map(time),
            })
        });
        return output::json(&entries.collect::<Vec<_>>());
    }
    if rooms.is_empty() {
        return output::lines([app.say(&msg!("report-no-rooms"))]);
    }
    let columns = [msg!("report-code"), msg!("column-name"), msg!("report-opened")];
    let any_expires = rooms.iter().any(|(expiry, ..)| expiry.is_some());
    let columns = columns.into_iter().chain(any_expires.then(|| msg!("column-kept-until")));
    let columns: Vec<_> = columns.map(|name| (name, Align::Left)).collect();
    let mut table = Table::new(&columns, app.words());
    for (expiry, name, room) in rooms {
        let times = [room.opened_at].into_iter().chain(expiry).map(time);
        table.rows.push([room.code, name].into_iter().chain(times).collect());
    }
    output::lines(table.lines())
}
