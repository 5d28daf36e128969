//! Turns the bytes of a user's file into text, whichever editor saved it.

use std::ops::Range;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use crate::language::{decimal, tr};
use crate::physics::STEPS_PER_SECOND;

/// The detector is slow from the first letter that is not ASCII, and is sure well within this much.
const EVIDENCE: usize = 1 << 20;
/// The decoder wants room for three times its input, so a large file is given to it in pieces.
const PIECE: usize = 1 << 16;

fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    let ascii = bytes.iter().take_while(|byte| byte.is_ascii()).count();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // The detector is not told that the bytes end here: UTF-8 that is cut short is still UTF-8.
    detector.feed(&bytes[..bytes.len().min(ascii + EVIDENCE)], false);
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    marked.unwrap_or_else(|| detector.guess(None, Utf8Detection::Allow))
}

/// `text` as it would stand in `file`: in that encoding, and with those line ends. There is none if
/// the encoding lacks one of its letters.
pub fn encode_like(file: &[u8], text: &str) -> Option<Vec<u8>> {
    let text = if file.contains(&b'\r') { text.replace('\n', "\r\n") } else { text.into() };
    encode(encoding_of(file), &text)
}

fn encode(encoding: &'static Encoding, text: &str) -> Option<Vec<u8>> {
    // The library reads UTF-16, but does not write it.
    if encoding == UTF_16LE || encoding == UTF_16BE {
        let bytes = if encoding == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
        return Some(text.encode_utf16().flat_map(bytes).collect());
    }
    let (bytes, _, lacks_letters) = encoding.encode(text);
    (!lacks_letters).then(|| bytes.into())
}

/// `file` with `text` in place of this part of what [`decode`] makes of it. Every other byte stays.
/// There is none if the file would not then be read as it should.
pub fn splice(file: &[u8], part: Range<usize>, text: &str) -> Option<Vec<u8>> {
    let encoding = encoding_of(file);
    let mark = Encoding::for_bom(file).map_or(0, |(_, length)| length);
    let (raw, _) = encoding.decode_without_bom_handling(&file[mark..]);
    let byte_of = |offset: usize| {
        let kept = (0..raw.len()).filter(|&index| !is_spare_return(&raw.as_bytes()[index..]));
        let end = kept.take(offset).last().map_or(0, |last| last + 1);
        Some(mark + encode(encoding, raw.get(..end)?)?.len())
    };
    let spliced = [
        file.get(..byte_of(part.start)?)?,
        &encode_like(file, text)?,
        file.get(byte_of(part.end)?..)?,
    ]
    .concat();
    let mut expected = decode(file);
    expected.replace_range(part, text);
    (decode(&spliced) == expected).then_some(spliced)
}

/// Whether these bytes begin with a carriage return that only leads to a line feed.
fn is_spare_return(bytes: &[u8]) -> bool {
    matches!(bytes, [b'\r', b'\n', ..] | [b'\r', b'\r', b'\n', ..])
}

/// Decodes a file in whichever encoding it has, and ends every line with `\n`.
pub fn decode(bytes: &[u8]) -> String {
    let mut decoder = encoding_of(bytes).new_decoder();
    let mut text = String::with_capacity(bytes.len());
    let mut decoded = String::with_capacity(4 * PIECE);
    for piece in bytes.chunks(PIECE).chain([&[][..]]) {
        let _ = decoder.decode_to_string(piece, &mut decoded, piece.is_empty());
        text.push_str(&decoded);
        decoded.clear();
    }
    with_line_feeds(text)
}

/// Works in place, because a file may be large. A file that was converted for Windows twice ends
/// its lines with CR CR LF.
fn with_line_feeds(text: String) -> String {
    let mut bytes = text.into_bytes();
    let mut kept = 0;
    for index in 0..bytes.len() {
        bytes[kept] = match bytes[index..] {
            _ if is_spare_return(&bytes[index..]) => continue,
            [b'\r', ..] => b'\n',
            _ => bytes[index],
        };
        kept += 1;
    }
    bytes.truncate(kept);
    // Only ASCII was changed, so it is still UTF-8.
    String::from_utf8(bytes).unwrap_or_default()
}

/// The line, counted from 1, that holds the byte at `offset`.
pub fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

/// The line on which `part`, a slice of `text`, begins.
pub fn line_of(text: &str, part: &str) -> usize {
    line_at(text, part.as_ptr().addr() - text.as_ptr().addr())
}

/// A count with its noun, for the command line: `1 peg`, `3 pegs`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Such as `1, 2, 3`.
pub fn with_commas(items: &[impl ToString]) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ")
}

/// Such as `1, 2 or 3`.
pub fn one_of(items: &[impl ToString]) -> String {
    match items {
        [others @ .., last] if !others.is_empty() => {
            tr!("{others} or {last}", others = with_commas(others), last = last.to_string())
        }
        _ => with_commas(items),
    }
}

/// Such as `1, 2 and 3`.
pub fn all_of(items: &[impl ToString]) -> String {
    match items {
        [others @ .., last] if !others.is_empty() => {
            tr!("{others} and {last}", others = with_commas(others), last = last.to_string())
        }
        _ => with_commas(items),
    }
}

/// Such as `1:05`.
pub fn minutes_and_seconds(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// Such as `3 days`, `23 h` or `1:05`. Days and hours are the nearest whole ones.
pub fn time_left(time: std::time::Duration) -> String {
    const HOUR: u64 = 3600;
    let seconds = time.as_secs() + u64::from(time.subsec_nanos() > 0);
    match (seconds + HOUR / 2) / HOUR {
        _ if seconds < 2 * HOUR => minutes_and_seconds(seconds as u32),
        hours @ ..48 => tr!("{hours} h", hours),
        hours => tr!("{n} day" | "{n} days" % (hours + 12) / 24),
    }
}

/// The time that a game's steps take, such as `12.4 s`. As on every clock here, the rest is cut off.
pub fn duration(steps: u32) -> String {
    let tenths = steps / (STEPS_PER_SECOND / 10);
    tr!("{seconds} s", seconds = decimal(format!("{}.{}", tenths / 10, tenths % 10)))
}

/// egui sets words from left to right in any script. This turns each run of words of a script that
/// is written from the right, so that it comes out as it should.
pub fn in_visual_order(text: &str) -> String {
    let is_from_right = |word: &str| {
        word.starts_with(|it| matches!(it, '\u{590}'..='\u{8FF}' | '\u{FB1D}'..='\u{FDFF}' | '\u{FE70}'..='\u{FEFC}'))
    };
    let mut words: Vec<&str> = text.split(' ').collect();
    words
        .chunk_by_mut(|one, next| is_from_right(one) && is_from_right(next))
        .for_each(<[_]>::reverse);
    words.join(" ")
}

/// `text` with a capital first letter.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    match letters.next() {
        Some(first) => first.to_uppercase().chain(letters).collect(),
        None => String::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text() {
        let text = "{José’s}\n";
        let le: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let be: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [
            text.as_bytes().to_vec(),
            [b"\xEF\xBB\xBF", text.as_bytes()].concat(),
            [b"\xFF\xFE", &le[..]].concat(),
            [b"\xFE\xFF", &be[..]].concat(),
            b"{Jos\xE9\x92s}\n".to_vec(),
        ] {
            assert_eq!(decode(&bytes), text, "{bytes:?}");
        }
    }

    #[test]
    fn short_latin_1_names_are_read() {
        for name in ["José", "Zoë", "René", "Müller", "Søren", "Núñez", "François", "Åsa", "João"]
        {
            let row = format!(r#"{{"name":"{name}","score":7}}"#);
            let latin_1: Vec<u8> = row.chars().map(|letter| letter as u8).collect();
            assert_eq!(decode(&latin_1), row);
        }
    }

    #[test]
    fn only_words_that_are_written_from_the_right_change_places() {
        assert_eq!(in_visual_order("Dr דוד לוי van Dam"), "Dr לוי דוד van Dam");
    }

    #[test]
    fn every_line_end_becomes_a_line_feed() {
        assert_eq!(decode(b"a\r\nb\rc\nd\r\r\ne"), "a\nb\nc\nd\ne");
    }

    #[test]
    fn a_time_in_tenths_and_in_whole_seconds_names_the_same_second() {
        let steps = 49 * STEPS_PER_SECOND - 1;
        assert_eq!(
            [duration(steps), minutes_and_seconds(steps / STEPS_PER_SECOND)],
            ["48.9 s", "0:48"]
        );
    }
}
