//! `arcade checkers tables`

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use super::output::{print, wrong_call};
use super::progress::Progress;
use crate::games::checkers::engine::{Material, Tables, Verification};
use crate::games::checkers::{Captures, Rules};
use crate::language::Words;
use crate::platform::{self, Job, Waker};
use crate::play::checkers::EngineService;
use crate::store::{BuildProgress, TableFolder};

const REFRESH: Duration = Duration::from_millis(50);

/// Gets the engine ready to play by these rules. Any damaged table is named on standard error.
pub fn prepare(engine: &mut EngineService, rules: Rules, captures: Captures) {
    for fault in engine.prepare(rules, captures) {
        platform::complain(format_args!(
            "{fault}; `arcade checkers tables --rules {rules}` makes it again"
        ));
    }
}

pub fn folder() -> Option<PathBuf> {
    TableFolder::find().map(|TableFolder(path)| path)
}

pub fn run(rules: Rules, pieces: Option<u32>, verifies: bool) -> Result<()> {
    let most = rules.most_table_pieces();
    let pieces = pieces.unwrap_or(most);
    if pieces > most {
        wrong_call(format!("the tables of {} have at most {most} pieces", rules.words()));
    }
    let tables = build(rules, pieces)?;
    if verifies { verify(&tables, pieces) } else { Ok(()) }
}

fn build(rules: Rules, pieces: u32) -> Result<Tables> {
    let folder = TableFolder::find().context("there is no cache folder; set ARCADE_TABLES")?;
    let mut tables = Tables::new(rules);
    folder.load_into(&mut tables).into_iter().for_each(platform::complain);
    let build = Arc::new(BuildProgress::default());
    let wake: Waker = Arc::new(|| ());
    let mut job = Job::once(&wake, {
        let folder = folder.clone();
        let build = build.clone();
        move || folder.build(pieces, &mut tables, &build).map(|()| tables)
    });
    let progress = Progress::new();
    let tables = loop {
        if let Some(result) = job.poll() {
            break result??;
        }
        let percent = 100.0 * build.share();
        progress.show(format_args!("{percent:.1}% solved; Ctrl-C stops, and the next run goes on"));
        std::thread::sleep(REFRESH);
    };
    drop(progress);
    print(&format!(
        "The tables of up to {pieces} pieces are in {}\n",
        folder.of_rules(rules).display()
    ))?;
    Ok(tables)
}

fn verify(tables: &Tables, pieces: u32) -> Result<()> {
    let mut wrong = 0;
    for materials in
        Material::up_to(tables.rules(), pieces).chunk_by(|a, b| a.pieces() == b.pieces())
    {
        let progress = Progress::new();
        let mut verification = Verification::default();
        for &material in materials {
            progress.show(format_args!("checking {material}"));
            verification = verification + tables.verify(material);
        }
        drop(progress);
        let pieces = materials[0].pieces();
        print(&format!(
            "{pieces} pieces: {} positions, {} wrong\n",
            verification.positions, verification.wrong
        ))?;
        wrong += verification.wrong;
    }
    ensure!(wrong == 0, "{wrong} values do not follow from their successors");
    Ok(())
}
