//! The checkers tables of endings on disk, a file each. They can always be made again.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use crate::games::checkers::Rules;
use crate::games::checkers::engine::{Material, Table, TableError, Tables};
use crate::language::tr;
use crate::platform::{FileError, Mebibytes, files};

/// No table is nearly so large.
const LARGEST_TABLE: Mebibytes = Mebibytes(64);

#[derive(Debug, thiserror::Error)]
pub enum TableFault {
    #[error("{}", tr!("cannot read {path}: {cause}", path = .0.display(), cause = .1))]
    Unreadable(PathBuf, FileError),
    #[error("{}", tr!("{path} is not used: {cause}", path = .0.display(), cause = .1))]
    Untrusted(PathBuf, TableError),
    #[error("{}", tr!("cannot write {path}: {cause}", path = .0.display(), cause = .1))]
    Unwritable(PathBuf, FileError),
    #[error("{}", tr!("the tables were not finished"))]
    Stopped,
}

/// How far a build has come, and the way to stop it. It is shared with the threads that build.
#[derive(Default)]
pub struct BuildProgress {
    done: AtomicU64,
    total: AtomicU64,
    is_stopped: AtomicBool,
}

impl BuildProgress {
    /// From 0 to 1.
    pub fn share(&self) -> f32 {
        self.done.load(Ordering::Relaxed) as f32 / self.total.load(Ordering::Relaxed).max(1) as f32
    }

    pub fn stop(&self) {
        self.is_stopped.store(true, Ordering::Relaxed);
    }

    pub fn is_stopped(&self) -> bool {
        self.is_stopped.load(Ordering::Relaxed)
    }

    /// Counts some more work as done, and says whether to go on.
    fn advance(&self, work: usize) -> bool {
        self.done.fetch_add(work as u64, Ordering::Relaxed);
        !self.is_stopped()
    }
}

#[derive(Clone, Debug)]
pub struct TableFolder(pub PathBuf);

impl TableFolder {
    /// `$ARCADE_TABLES`, else a place in the platform's cache. A browser has none.
    pub fn find() -> Option<Self> {
        let variable = std::env::var_os("ARCADE_TABLES").filter(|path| !path.is_empty());
        let usual = || Some(files::cache_folder()?.join("tables"));
        variable.map(PathBuf::from).or_else(usual).map(Self)
    }

    /// The English tables lie in the folder itself, and the others in one inside it.
    pub fn of_rules(&self, rules: Rules) -> PathBuf {
        if rules == Rules::English { self.0.clone() } else { self.0.join(rules.to_string()) }
    }

    fn path(&self, material: Material) -> PathBuf {
        self.of_rules(material.rules()).join(format!("{material}.table"))
    }

    fn read(&self, material: Material) -> Result<Option<Table>, TableFault> {
        let path = self.path(material);
        match files::read(&path, LARGEST_TABLE) {
            Ok(bytes) => match Table::from_bytes(material, &bytes) {
                Ok(table) => Ok(Some(table)),
                Err(error) => Err(TableFault::Untrusted(path, error)),
            },
            Err(FileError::Missing) => Ok(None),
            Err(error) => Err(TableFault::Unreadable(path, error)),
        }
    }

    /// Adds to `tables` those that it lacks and that are whole. Gives what is wrong with the others.
    pub fn load_into(&self, tables: &mut Tables) -> Vec<TableFault> {
        let mut faults = Vec::new();
        for material in Material::all(tables.rules()) {
            if tables.has(material) {
                continue;
            }
            match self.read(material) {
                Ok(Some(table)) => tables.insert(table),
                Ok(None) => {}
                Err(fault) => faults.push(fault),
            }
        }
        faults
    }

    /// Adds to `tables` those with up to `pieces` that it lacks. Each is saved as soon as it is
    /// solved, so a build that is stopped or killed loses only the one that it was working on.
    pub fn build(
        &self,
        pieces: u32,
        tables: &mut Tables,
        progress: &BuildProgress,
    ) -> Result<(), TableFault> {
        let wanted = Material::up_to(tables.rules(), pieces);
        let total = wanted.iter().map(|material| material.size() as u64).sum();
        progress.total.store(total, Ordering::Relaxed);
        for material in wanted {
            if tables.has(material) {
                progress.advance(material.size());
                continue;
            }
            let table = Table::solve(material, tables, |work| progress.advance(work))
                .ok_or(TableFault::Stopped)?;
            let path = self.path(material);
            files::write_unlocked(&path, &table.to_bytes())
                .map_err(|error| TableFault::Unwritable(path, error))?;
            tables.insert(table);
        }
        Ok(())
    }
}
