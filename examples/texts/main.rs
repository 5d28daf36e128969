//! Prints the template of the catalogues. `make texts` runs it.

mod gather;

use std::io::{BufWriter, stdout};

fn main() -> anyhow::Result<()> {
    Ok(polib::po_file::write(&gather::template()?, &mut BufWriter::new(stdout()))?)
}
