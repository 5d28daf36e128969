//! On Windows this is a console program, so that a shell waits for its commands and can redirect them.

/// Lets go of the console, for the window. One that a double click has opened closes, and closing
/// any other no longer ends the program before it has saved.
pub fn leave_console() {
    #[cfg(windows)]
    #[allow(unsafe_code, reason = "Windows has no safe way to leave a console")]
    // SAFETY: the call takes no argument. Without a console, it does nothing.
    unsafe {
        windows_sys::Win32::System::Console::FreeConsole();
    }
}

/// Shows why there is no window, where a double click leaves no terminal to say it in.
pub fn alert(message: &str) {
    if cfg!(windows) {
        let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
        dialog.set_title("Arcade").set_description(message).show();
    }
}
