//! Files that come to the window or leave it: drops, backups and exports.

use super::{App, DataRequest};
use crate::language::tr;
use crate::platform::{IS_BROWSER, Source};
use crate::play::{Contents, ExportEvent, Notice, Route, Transferred, WindowEvent};
use crate::store::Backup;
use crate::store::replay::Replay;

impl App {
    /// A backup is imported, a replay goes to the viewer, and any other file to what is shown.
    pub(super) fn open(&mut self, source: Source) {
        if self.settings_dialog.awaits_backup() || Backup::is_named(&source) {
            self.transfer(DataRequest::Import(source));
        } else if Replay::is_named(&source) {
            self.go(Route::Viewer(Some(source)));
        } else {
            self.notify(WindowEvent::File(source));
        }
    }

    /// Both ways begin with all that is in play saved.
    pub(super) fn transfer(&mut self, request: DataRequest) {
        self.notify(WindowEvent::Leave);
        self.services.flush();
        match request {
            DataRequest::Export => self.services.transfer.gather(self.services.saves.unsaved()),
            DataRequest::Import(source) => self.services.transfer.import(source),
        }
        self.notify(WindowEvent::Enter);
    }

    pub(super) fn follow_transfer(&mut self) {
        let notice = match self.services.transfer.poll() {
            None => return,
            Some(Transferred::Failed(notice)) => notice,
            Some(Transferred::Gathered(export)) => return self.services.exporter.begin(export),
            // Closing has only waited for the files to be written.
            Some(Transferred::Imported(_)) if self.closing.is_closing() => return,
            Some(Transferred::Imported(notice)) => {
                self.tabs.reopen(&self.ctx, &mut self.services);
                notice
            }
        };
        self.services.notices.push_back(notice);
    }

    pub(super) fn follow_export(&mut self) {
        let (export, path) = match self.services.exporter.poll() {
            Some(ExportEvent::Written(export, path)) => (export, path),
            Some(ExportEvent::Failed(notice)) => return self.services.notices.push_back(notice),
            None => return,
        };
        if matches!(export.contents, Contents::Backup(_)) && !self.closing.is_closing() {
            let text = if IS_BROWSER {
                tr!("It is among your downloads, as {path}.", path = path.display())
            } else {
                tr!("It is in {path}.", path = path.display())
            };
            self.services
                .notices
                .push_back(Notice { title: tr!("Your data was exported").into(), text });
        }
        for tab in self.tabs.all() {
            tab.notify(WindowEvent::Exported(export.clone(), path.clone()), &mut self.services);
        }
    }
}
