//! The engine as `resources/web/worker.js` sees it.

use wasm_bindgen::prelude::*;

use super::equipment::SiteFile;
use super::messages::Reply;
use super::service::EngineService;
use crate::games::checkers::engine::{Network, Tables};
use crate::platform::Service;

#[wasm_bindgen]
#[derive(Default)]
pub struct WebEngine(EngineService);

#[wasm_bindgen]
impl WebEngine {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn accept(&mut self, request: &str) -> Result<(), JsError> {
        self.0.accept(serde_json::from_str(request)?);
        Ok(())
    }

    /// The name of the file that is to be fetched next.
    pub fn wanted_file(&self) -> Option<String> {
        self.0.equipment.wanted_file().map(file_name)
    }

    /// Takes what was fetched, if it is still wanted. If it is no use, gives the reply that says so.
    pub fn take_file(&mut self, name: &str, bytes: &[u8]) -> Result<Option<String>, JsError> {
        let equipment = &mut self.0.equipment;
        let Some(file) = equipment.wanted_file().filter(|&file| file_name(file) == name) else {
            return Ok(None);
        };
        let is_missing = match file {
            SiteFile::Weights(rules) => {
                let network = Network::from_bytes(rules, bytes);
                equipment
                    .network
                    .insert(network.unwrap_or_else(|_| Network::blank(rules)))
                    .is_blank()
            }
            SiteFile::Tables => {
                let tables = Tables::from_bundle(bytes).ok();
                equipment.take_tables(tables.clone().unwrap_or_default());
                tables.is_none()
            }
        };
        Ok(is_missing.then(|| serde_json::to_string(&Reply::Missing(file))).transpose()?)
    }

    pub fn is_busy(&self) -> bool {
        self.0.is_busy()
    }

    pub fn work(&mut self) -> Result<Vec<String>, JsError> {
        Ok(self.0.work().iter().map(serde_json::to_string).collect::<Result<_, _>>()?)
    }
}

fn file_name(file: SiteFile) -> String {
    match file {
        SiteFile::Weights(rules) => format!("{rules}.weights"),
        SiteFile::Tables => "checkers.endings".into(),
    }
}
