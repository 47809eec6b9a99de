//! Taking the terminal over, and giving it back however the program ends.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::style::{Print, ResetColor};
use crossterm::{cursor, event, execute, terminal};

use crate::interrupt;

/// crossterm's mouse capture also reports every movement, which would keep an idle game awake.
const NO_MOUSE_MOTION: &str = "\x1b[?1003l\x1b[?1002l\x1b[?1000h";

static TAKEN: AtomicBool = AtomicBool::new(false);

pub(crate) fn take_screen() -> io::Result<()> {
    TAKEN.store(true, Ordering::SeqCst);
    terminal::enable_raw_mode()?;
    execute!(
        io::stdout(),
        terminal::EnterAlternateScreen,
        terminal::DisableLineWrap,
        cursor::Hide,
        event::EnableMouseCapture,
        Print(NO_MOUSE_MOTION),
    )?;
    // Where this is unsupported, a paste arrives as keys.
    let _ = execute!(io::stdout(), event::EnableBracketedPaste);
    Ok(())
}

pub(crate) fn restore() {
    if TAKEN.swap(false, Ordering::SeqCst) {
        // If this fails, the terminal has gone, and there is nothing to restore.
        let _ = execute!(
            io::stdout(),
            event::DisableMouseCapture,
            ResetColor,
            cursor::Show,
            terminal::EnableLineWrap,
            terminal::LeaveAlternateScreen,
        );
        let _ = execute!(io::stdout(), event::DisableBracketedPaste);
    }
    let _ = terminal::disable_raw_mode();
}

/// A panic's message must land on the ordinary screen, and a signal leaves the game suspended.
pub(crate) fn restore_on_sudden_ends() -> io::Result<()> {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        restore();
        report(panic);
    }));
    interrupt::before_exit(restore);
    #[cfg(unix)]
    {
        use signal_hook::consts::{SIGHUP, SIGQUIT, SIGTERM};
        let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGQUIT, SIGTERM])?;
        std::thread::spawn(move || {
            signals.forever().try_for_each(|signal| {
                restore();
                signal_hook::low_level::emulate_default_handler(signal)
            })
        });
    }
    Ok(())
}
