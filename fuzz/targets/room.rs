//! A room's messages. The body is in the server, whose translation and views are private.

#![no_main]

libfuzzer_sys::fuzz_target!(|script: &[u8]| {
    hotseat_server::fuzz_room(script);
});
