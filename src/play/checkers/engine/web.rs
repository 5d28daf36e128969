//! The engine as `resources/web/worker.js` sees it.

use wasm_bindgen::prelude::*;

use super::messages::Reply;
use super::service::EngineService;
use crate::games::checkers::engine::Tables;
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

    pub fn wants_tables(&self) -> bool {
        self.0.wants_tables()
    }

    /// Takes what was fetched. If that is not the tables, gives the reply that says so.
    pub fn take_tables(&mut self, bundle: &[u8]) -> Result<Option<String>, JsError> {
        let tables = Tables::from_bundle(bundle);
        let reply = tables.is_err().then(|| serde_json::to_string(&Reply::NoTables));
        self.0.take_tables(tables.unwrap_or_default());
        Ok(reply.transpose()?)
    }

    pub fn is_busy(&self) -> bool {
        self.0.is_busy()
    }

    pub fn work(&mut self) -> Result<Vec<String>, JsError> {
        Ok(self.0.work().iter().map(serde_json::to_string).collect::<Result<_, _>>()?)
    }
}
