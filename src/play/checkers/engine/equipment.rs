//! What the engine has for one set of rules: its weights, its endings and its tables.

use std::collections::HashSet;
use std::sync::Arc;

use crate::games::checkers::engine::{Endings, Knowledge, Network, Tables};
use crate::games::checkers::{Captures, Rules};
use crate::platform::{Job, JobFailed, Waker};
use crate::store::TableFolder;

/// What the desktop has built in, and a browser fetches when it is first needed.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum SiteFile {
    Weights(Rules),
    Tables,
}

/// The tables that come with Arcade, which are English.
#[derive(Default)]
enum BuiltIn {
    #[default]
    Unneeded,
    Wanted,
    Here(Tables),
}

pub struct Equipment {
    rules: Rules,
    captures: Captures,
    /// None while a browser fetches it.
    pub network: Option<Network<i16>>,
    pub knowledge: Knowledge,
    built_in: BuiltIn,
    solving_endings: Option<Job<Endings>>,
    /// The faults in the tables that have been told of.
    known_faults: HashSet<String>,
}

impl Default for Equipment {
    fn default() -> Self {
        Self::new(Rules::English, Captures::Forced)
    }
}

impl Equipment {
    pub fn new(rules: Rules, captures: Captures) -> Self {
        Self {
            rules,
            captures,
            network: Some(Network::learned(rules)).filter(|network| !network.is_blank()),
            knowledge: Knowledge { endings: None, tables: Tables::new(rules) },
            built_in: BuiltIn::Unneeded,
            solving_endings: None,
            known_faults: HashSet::new(),
        }
    }

    pub fn is_for(&self, rules: Rules, captures: Captures) -> bool {
        (self.rules, self.captures) == (rules, captures)
    }

    pub fn wanted_file(&self) -> Option<SiteFile> {
        match (&self.network, &self.built_in) {
            (None, _) => Some(SiteFile::Weights(self.rules)),
            (_, BuiltIn::Wanted) => Some(SiteFile::Tables),
            _ => None,
        }
    }

    pub fn take_tables(&mut self, tables: Tables) {
        self.knowledge.tables = tables.clone();
        self.built_in = BuiltIn::Here(tables);
    }

    /// Begins to solve the endings, and reads the tables that have been built since it was last
    /// called. Gives what is wrong with those, once.
    pub fn prepare_endings(&mut self, folder: Option<TableFolder>) -> Vec<String> {
        if self.knowledge.endings.is_none() && self.solving_endings.is_none() {
            let nobody: Waker = Arc::new(|| ());
            let solving = Endings::solving(self.rules, self.captures);
            self.solving_endings = Some(Job::sliced(&nobody, solving));
        }
        if let (BuiltIn::Unneeded, Rules::English) = (&self.built_in, self.rules) {
            self.built_in = BuiltIn::Wanted;
            #[cfg(not(target_arch = "wasm32"))]
            self.take_tables(Tables::built_in());
        }
        let faults = folder.iter().flat_map(|folder| folder.load_into(&mut self.knowledge.tables));
        let mut faults: Vec<String> = faults.map(|fault| fault.to_string()).collect();
        faults.retain(|fault| self.known_faults.insert(fault.clone()));
        faults
    }

    /// Without the tables that the player has built.
    pub fn knowledge_on_every_machine(&self) -> Knowledge {
        let tables = match &self.built_in {
            BuiltIn::Here(tables) => tables.clone(),
            BuiltIn::Unneeded | BuiltIn::Wanted => Tables::new(self.rules),
        };
        Knowledge { endings: self.knowledge.endings.clone(), tables }
    }

    pub fn is_solving(&self) -> bool {
        self.solving_endings.is_some()
    }

    /// Tells whether the endings have just come.
    pub fn poll_endings(&mut self) -> bool {
        let solved = self.solving_endings.as_mut().and_then(Job::poll);
        solved.map(|endings| self.take_endings(endings)).is_some()
    }

    pub fn wait_for_endings(&mut self) {
        if let Some(endings) = self.solving_endings.as_mut().map(Job::wait) {
            self.take_endings(endings);
        }
    }

    /// Those of the large board take seconds, so the simplest stand in until all are solved.
    pub fn wait_briefly_for_endings(&mut self) {
        if self.rules.size() == Rules::English.size() {
            self.wait_for_endings();
        } else if self.is_solving() && self.knowledge.endings.is_none() {
            self.knowledge.endings = Some(Arc::new(Endings::simplest(self.rules, self.captures)));
        }
    }

    fn take_endings(&mut self, endings: Result<Endings, JobFailed>) {
        self.solving_endings = None;
        self.knowledge.endings = endings.ok().map(Arc::new);
    }
}
