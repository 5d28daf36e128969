//! `arcade checkers tables`

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use super::output::print;
use super::progress::Progress;
use crate::games::checkers::engine::{Census, Material, Tables};
use crate::platform::{self, Job, Waker};
use crate::store::{BuildProgress, TableFolder};

const REFRESH: Duration = Duration::from_millis(50);

/// The built-in tables, and the larger ones that are whole. The others are named on standard error.
pub fn load() -> Tables {
    let mut tables = Tables::built_in();
    for fault in TableFolder::find().iter().flat_map(|folder| folder.load_into(&mut tables)) {
        platform::complain(format_args!("{fault}; `arcade checkers tables` makes it again"));
    }
    tables
}

pub fn build(pieces: u32) -> Result<Tables> {
    let folder = TableFolder::find().context("there is no cache folder; set ARCADE_TABLES")?;
    let mut tables = Tables::default();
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
    print(&format!("The tables of up to {pieces} pieces are in {}\n", folder.0.display()))?;
    Ok(tables)
}

pub fn verify(tables: &Tables, pieces: u32) -> Result<()> {
    let mut wrong = 0;
    for materials in Material::up_to(pieces).chunk_by(|a, b| a.pieces() == b.pieces()) {
        let progress = Progress::new();
        let mut census = Census::default();
        for &material in materials {
            progress.show(format_args!("checking {material}"));
            census = census + tables.verify(material);
        }
        drop(progress);
        let pieces = materials[0].pieces();
        print(&format!(
            "{pieces} pieces: {} positions, {} wrong\n",
            census.positions, census.wrong
        ))?;
        wrong += census.wrong;
    }
    ensure!(wrong == 0, "{wrong} values do not follow from their successors");
    Ok(())
}
