//! The pages that lead out of the full screen.

use hotseat_content::{Message, msg};

use crate::address::Address;
use crate::app::App;
use crate::screen::scene::{Go, Scene};
use crate::screen::widgets::{Ask, Prompt};
use crate::start::Destination;
use crate::stop::Flow;

pub(super) fn host(_: &mut App) -> Flow<Box<dyn Scene>> {
    Ok(browser_page(msg!("menu-host"), msg!("menu-host-about"), Destination::Host))
}

pub(super) fn teach(_: &mut App) -> Flow<Box<dyn Scene>> {
    Ok(browser_page(msg!("menu-teach"), msg!("menu-teach-about"), Destination::Teach))
}

pub(super) fn browser(_: &mut App) -> Flow<Box<dyn Scene>> {
    Ok(browser_page(msg!("menu-browser"), msg!("menu-browser-about"), Destination::Browser))
}

pub(super) fn join(_: &mut App) -> Flow<Box<dyn Scene>> {
    Ok(Ask::open(msg!("menu-join"), msg!("menu-join-about"), "", |_, typed| {
        Ok(Go::Out(Destination::Join(Address::parse(typed)?)))
    }))
}

fn browser_page(title: Message, about: Message, destination: Destination) -> Box<dyn Scene> {
    Box::new(Prompt {
        title: title.clone(),
        heading: title,
        paragraphs: vec![about],
        action: Some((msg!("menu-open"), Box::new(move |_| Ok(Go::Out(destination.clone()))))),
    })
}
