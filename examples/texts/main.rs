//! Prints the template of the catalogues. `make texts` runs it.

mod gather;

fn main() -> anyhow::Result<()> {
    println!("msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=UTF-8\\n\"");
    for entry in gather::entries()? {
        print!("\n{entry}");
    }
    Ok(())
}
