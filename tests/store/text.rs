use snake::store::{Fault, decode_text, read_text};

#[test]
fn every_encoding_that_notepad_saves_is_read() {
    let text = "；蛇\r\n＃.";
    let utf16 = || format!("\u{FEFF}{text}").encode_utf16().collect::<Vec<_>>();
    let files = [
        text.into(),
        format!("\u{FEFF}{text}").into_bytes(),
        utf16().into_iter().flat_map(u16::to_le_bytes).collect(),
        utf16().into_iter().flat_map(u16::to_be_bytes).collect(),
        b"\xA3\xBB\xC9\xDF\r\n\xA3\xA3.".to_vec(),
    ];
    for bytes in files {
        assert_eq!(decode_text(&bytes).as_deref(), Ok(text), "{bytes:?}");
    }
}

#[test]
fn what_is_no_text_is_refused() {
    for bytes in [&b"\x89PNG\r\n\x1A\n\0"[..], b".\0.\0", b"\xFF\xFE.", b"\xFF\xFE\0\xD8", b"..\xC9"] {
        assert_eq!(decode_text(bytes), Err(Fault::NotText), "{bytes:?}");
    }
}

#[test]
fn a_file_is_read_up_to_its_limit_and_no_further() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("map.txt");
    assert_eq!(read_text(&path, 4), Err(Fault::Missing));
    std::fs::write(&path, "....").unwrap();
    assert_eq!(read_text(&path, 4).as_deref(), Ok("...."));
    assert_eq!(read_text(&path, 3), Err(Fault::TooLarge { max_bytes: 3 }));
    assert_eq!(read_text(folder.path(), 4), Err(Fault::NotAFile));
    #[cfg(unix)]
    assert_eq!(read_text("/dev/zero".as_ref(), 4), Err(Fault::NotAFile));
}
