//! Solves the checkers endings that come with Arcade, and prints them as one file.

use std::io::Write;

use anyhow::Context;
use arcade::games::checkers::Rules;
use arcade::games::checkers::engine::{BUILT_IN_PIECES, Material, Table, Tables};

fn main() -> anyhow::Result<()> {
    let mut tables = Tables::default();
    for material in Material::up_to(Rules::English, BUILT_IN_PIECES) {
        tables.insert(Table::solve(material, &tables, |_| true).context("the solver stopped")?);
    }
    Ok(std::io::stdout().write_all(&tables.to_bundle())?)
}
