//! `hotseat host`: a server for one room, with its console.

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use hotseat_content::{Message, io_problem, msg};
use hotseat_play::Choices;
use hotseat_protocol::room::room_code;
use hotseat_server::{Options, Server};
use hotseat_terminal::app::App;
use hotseat_terminal::stop::Flow;
use hotseat_terminal::{output, room};
use tokio::net::TcpListener;
use tokio::runtime::Handle;
use tokio::sync::watch;

use super::serve::{bind, listen, local_url, options};
use crate::cli::{GameArgs, HostArgs};

/// Whatever was acknowledged is stored, so a slow download is not waited for.
const GRACE: Duration = Duration::from_secs(1);

pub(super) fn run(app: &mut App, args: HostArgs) -> Flow {
    let (words, dice) = (app.words(), app.dice());
    let resumed = args.resume.as_deref().map(room_code);
    let before = match &resumed {
        Some(code) => app.with_store(async |store, _| store.room_address(code).await)?,
        None => None,
    };
    let before: Option<SocketAddr> = before.and_then(|address| address.parse().ok());
    let unused_flags = resumed.is_some() && args.game != GameArgs::default();
    let class = args.game.class.as_ref().map(|name| super::class::named(app, name)).transpose()?;
    let mut choices = Choices { class: class.map(|class| class.id), ..args.game.into() };
    // The host's saved level is their own, but their region is also their guests'.
    choices.region = choices.region.or(app.player.as_ref().and_then(|host| host.settings.region));
    let (server, address, mut pass) = app.block_on(async |store| {
        let listener = listen_again(args.listen, before)?;
        let address = listener.local_addr().map_err(|error| io_problem(&error))?;
        let options =
            Options { public_url: args.public_url.into(), rooms_only: true, ..options(app) };
        let server = Server::new(store.clone(), options, listener);
        let pass = match &resumed {
            Some(code) => server.resume_room(code).await,
            None => server.open_room(&choices, words, dice).await,
        };
        pass.map(|pass| (server, address, pass))
    })?;
    let (code, here) = (pass.code.clone(), address.to_string());
    app.with_store(async |store, _| store.keep_room_address(&code, &here).await)?;
    let moved = before.filter(|before| args.listen.is_none() && *before != address);
    let notices = [
        app.is_at_backup().then(|| msg!("store-looking-at-backup")),
        unused_flags.then(|| msg!("desk-resumed-as-it-was")),
        moved.map(|before| msg!("desk-moved", address = before.to_string())),
    ];
    pass.notices.extend(notices.iter().flatten().map(|notice| words.say(notice)));
    output::lines([words.say(&msg!("serve-listening", url = format!("http://{address}")))])?;
    let next_game = |app: &mut App, choices: &Choices| {
        let dice = app.dice();
        app.block_on(async |_| server.next_game(&code, choices, words, dice).await)
    };
    let runtime = app.block_on(async |_| Handle::current());
    while_serving(&server, &runtime, || {
        room::host::run(app, &local_url(address), &pass, &next_game)
    })
}

/// A resumed room goes back to where it was if it can, so that its phones return by themselves.
fn listen_again(
    asked: Option<SocketAddr>,
    before: Option<SocketAddr>,
) -> Result<TcpListener, Message> {
    let again = match asked {
        None => before,
        Some(any) if any.port() == 0 => {
            before.map(|before| SocketAddr::new(any.ip(), before.port()))
        }
        Some(_) => None,
    };
    // A room that was kept to this computer stays so.
    let ip = before.map(|before| before.ip()).filter(std::net::IpAddr::is_loopback);
    let anew = || listen(asked, ip.unwrap_or(Ipv4Addr::UNSPECIFIED.into()));
    again.and_then(|address| bind(address).ok()).map_or_else(anew, Ok)
}

fn while_serving(server: &Arc<Server>, runtime: &Handle, work: impl FnOnce() -> Flow) -> Flow {
    let (working, watcher) = watch::channel(());
    let done = async || drop(watcher.clone().changed().await);
    std::thread::scope(|scope| {
        // Dropped however the work ends, a panic too.
        let _working = working;
        scope.spawn(|| {
            runtime.block_on(async {
                tokio::select! {
                    () = server.serve(done()) => {}
                    () = async { done().await; tokio::time::sleep(GRACE).await } => {}
                }
            });
        });
        work()
    })
}
