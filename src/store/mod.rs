//! Arcade's own files: where they are, their formats, and reading and writing them safely.
//!
//! A file is a type that is [`Stored`], has its format in `formats/`, and is named in `list.rs`.
//! [`SaveStore`] writes them all.

mod backup;
pub mod collections;
mod error;
mod formats;
pub mod imports;
mod json;
mod json_file;
mod list;
mod places;
pub mod replay;
mod saves;
mod score_file;
mod stored;
mod table_folder;
mod writing;

pub use backup::{Backup, BackupError};
pub use error::{Damage, Flaw, StoreError};
pub use formats::*;
pub use json::Object;
pub use json_file::JsonFile;
pub use places::{Folder, Places};
pub use saves::{SaveRequest, SaveStore, Unsaved};
pub use score_file::ScoreFile;
pub use stored::{Stored, peek};
pub use table_folder::{BuildProgress, TableFault, TableFolder};
pub use writing::Writing;
