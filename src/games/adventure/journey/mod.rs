//! The journey: designed gardens, each a small puzzle of route.

mod attempt;
pub mod bot;
mod designer;
mod ground;
mod plan;
mod records;
#[cfg(test)]
mod tests;

use std::sync::{Arc, LazyLock};

pub use attempt::{Attempt, Record};
pub use designer::GardenDesigner;
pub use ground::{CELL, Cell, Ground, Tile};
pub use plan::{Plan, Region};

/// Each holds the gardens of one region, with an empty line between them.
const FILES: [&str; 5] = [
    include_str!("../../../../resources/gardens/1-cottage-garden.txt"),
    include_str!("../../../../resources/gardens/2-water-meadows.txt"),
    include_str!("../../../../resources/gardens/3-old-castle.txt"),
    include_str!("../../../../resources/gardens/4-dark-wood.txt"),
    include_str!("../../../../resources/gardens/5-snowy-hill.txt"),
];

/// The gardens in the order in which they are walked. A test sees to it that all can be read.
pub fn gardens() -> &'static [Arc<Plan>] {
    static GARDENS: LazyLock<Vec<Arc<Plan>>> =
        LazyLock::new(|| texts().filter_map(|text| text.parse().ok()).map(Arc::new).collect());
    &GARDENS
}

fn texts() -> impl Iterator<Item = String> {
    FILES.into_iter().flat_map(|file| {
        let lines: Vec<&str> = file.lines().map(str::trim).collect();
        let blocks = lines.split(|line| line.is_empty()).filter(|block| !block.is_empty());
        blocks.map(|block| block.join("\n")).collect::<Vec<_>>()
    })
}

pub use records::GardenRecords;
