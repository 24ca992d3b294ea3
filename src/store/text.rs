//! Text files, in the encodings that people's editors save them in.

use super::Fault;

/// The largest file that is opened: a backup of some 100,000 games.
pub const MAX_FILE_BYTES: usize = 256 << 20;

/// Decodes by the byte order mark if there is one, else as UTF-8, else as GB18030.
pub fn decode_text(bytes: &[u8]) -> Result<String, Fault> {
    let utf8 = |bytes| str::from_utf8(bytes).ok().map(str::to_owned);
    let text = match bytes {
        [0xEF, 0xBB, 0xBF, rest @ ..] => utf8(rest),
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ => utf8(bytes).or_else(|| gb18030(bytes)),
    };
    // Zeros are valid UTF-8, but only binary files and unmarked UTF-16 have them.
    text.filter(|text| !text.contains('\0')).ok_or(Fault::NotText)
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<String> {
    let (pairs, []) = bytes.as_chunks() else { return None };
    char::decode_utf16(pairs.iter().copied().map(unit)).map(Result::ok).collect()
}

#[cfg(not(target_arch = "wasm32"))]
fn gb18030(bytes: &[u8]) -> Option<String> {
    encoding_rs::GB18030.decode_without_bom_handling_and_without_replacement(bytes).map(Into::into)
}

/// The browser has the tables already, and they are too big to download again.
#[cfg(target_arch = "wasm32")]
fn gb18030(bytes: &[u8]) -> Option<String> {
    let text = web_sys::TextDecoder::new_with_label("gb18030").ok()?.decode_with_u8_array(bytes).ok()?;
    (!text.contains(char::REPLACEMENT_CHARACTER)).then_some(text)
}

/// Reads and decodes a file, or a pipe. It never reads more than one byte past `max_bytes`.
#[cfg(not(target_arch = "wasm32"))]
pub fn read_text(path: &std::path::Path, max_bytes: usize) -> Result<String, Fault> {
    use std::io::Read;

    let metadata = std::fs::metadata(path)?;
    #[cfg(unix)]
    let is_pipe = std::os::unix::fs::FileTypeExt::is_fifo(&metadata.file_type());
    #[cfg(not(unix))]
    let is_pipe = false;
    if !metadata.is_file() && !is_pipe {
        return Err(Fault::NotAFile);
    }
    if metadata.len() > max_bytes as u64 {
        return Err(Fault::TooLarge { max_bytes });
    }
    let mut bytes = Vec::with_capacity(metadata.len() as usize);
    let file = std::fs::File::open(path)?;
    file.take((max_bytes as u64).saturating_add(1)).read_to_end(&mut bytes)?;
    if bytes.len() > max_bytes {
        return Err(Fault::TooLarge { max_bytes });
    }
    decode_text(&bytes)
}
