//! Bytes as one short word of text: zlib, and then Base64.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use miniz_oxide::{deflate, inflate};

const EFFORT: u8 = 6;

pub fn write(bytes: &[u8]) -> String {
    BASE64_STANDARD.encode(deflate::compress_to_vec_zlib(bytes, EFFORT))
}

/// Gives nothing if the word is damaged, or holds more than `limit` bytes.
pub fn read(word: &str, limit: usize) -> Option<Vec<u8>> {
    inflate::decompress_to_vec_zlib_with_limit(&BASE64_STANDARD.decode(word).ok()?, limit).ok()
}
