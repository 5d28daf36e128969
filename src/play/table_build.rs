//! Building the tables of English checkers from Settings. It goes on in the background, whatever is shown.

use std::sync::Arc;

use super::Notice;
use crate::games::checkers::engine::{Material, Tables};
use crate::helpers::text::capitalised;
use crate::language::tr;
use crate::platform::{Job, Waker};
use crate::store::{BuildProgress, TableFault, TableFolder};

pub enum BuildState {
    /// The folder has not been looked at yet.
    Unknown,
    /// This share of the work is on disk, from 0 to 1.
    Resting(f32),
    Building(Arc<BuildProgress>),
}

pub struct TableBuild {
    folder: TableFolder,
    wake: Waker,
    pub state: BuildState,
    /// It gives the share that is on disk afterwards.
    job: Option<Job<(f32, Result<(), TableFault>)>>,
}

impl TableBuild {
    pub fn new(folder: TableFolder, wake: Waker) -> Self {
        Self { folder, wake, state: BuildState::Unknown, job: None }
    }

    /// Finds out what is on disk, unless a build is under way.
    pub fn look(&mut self) {
        self.run(|_, _| Ok(()));
    }

    pub fn start(&mut self) {
        let progress = Arc::new(BuildProgress::default());
        if self.job.is_none() {
            self.state = BuildState::Building(progress.clone());
        }
        self.run(move |folder, tables| {
            folder.build(tables.rules().most_table_pieces(), tables, &progress)
        });
    }

    pub fn stop(&self) {
        if let BuildState::Building(progress) = &self.state {
            progress.stop();
        }
    }

    fn run(
        &mut self,
        work: impl FnOnce(&TableFolder, &mut Tables) -> Result<(), TableFault> + Send + 'static,
    ) {
        let folder = self.folder.clone();
        let job = move || {
            let mut tables = Tables::default();
            // A table that is damaged counts as missing.
            folder.load_into(&mut tables);
            let result = work(&folder, &mut tables);
            (share_present(&tables), result)
        };
        self.job.get_or_insert_with(|| Job::once(&self.wake, job));
    }

    /// What the player has to be told, if the build has just failed.
    pub fn poll(&mut self) -> Option<Notice> {
        let (share, cause) = match Job::finish(&mut self.job)? {
            Ok((share, Ok(()) | Err(TableFault::Stopped))) => (share, None),
            Ok((share, Err(fault))) => (share, Some(fault.to_string())),
            Err(failure) => (0.0, Some(failure.to_string())),
        };
        self.state = BuildState::Resting(share);
        let text = format!("{}.", capitalised(&cause?));
        Some(Notice { title: tr!("The tables could not be built").into(), text })
    }
}

impl Drop for TableBuild {
    fn drop(&mut self) {
        self.stop();
    }
}

fn share_present(tables: &Tables) -> f32 {
    let all = Material::all(tables.rules());
    let size = |material: &Material| material.size() as u64;
    let present: u64 = all.iter().filter(|&&material| tables.has(material)).map(size).sum();
    present as f32 / all.iter().map(size).sum::<u64>() as f32
}
