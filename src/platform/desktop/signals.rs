/// Calls `handler` on Ctrl-C, `kill` or a closed terminal, in place of dying at once.
/// A second signal ends the program as usual.
#[cfg(unix)]
pub fn on_termination(handler: impl FnOnce() + Send + 'static) {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    // If either step fails the signals keep their usual effect, and finished games are saved already.
    let _ = std::thread::Builder::new().name("signals".into()).spawn(move || {
        let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGTERM]) else {
            return;
        };
        let mut signals = signals.forever();
        signals.next();
        handler();
        if let Some(signal) = signals.next() {
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    });
}

#[cfg(not(unix))]
pub fn on_termination(_handler: impl FnOnce() + Send + 'static) {}
