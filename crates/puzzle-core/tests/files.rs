//! Writing and reading small files.
#![cfg(feature = "std")]

use std::fs;
use std::path::Path;
use std::time::{Duration, SystemTime};

use puzzle_core::Diagnostic;
use puzzle_core::files::{self, IfExists};

#[test]
fn an_extension_is_added_only_to_a_file_name_with_none() {
    for (given, full) in [("a", "a.SOL"), ("a.txt", "a.txt"), ("b.d/a", "b.d/a.SOL"), ("b/", "b/")]
    {
        assert_eq!(files::with_default_extension(Path::new(given), "SOL").to_str(), Some(full));
    }
}

#[test]
fn a_file_is_replaced_only_when_asked() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a");
    files::write(&path, b"old", IfExists::Refuse).unwrap();
    assert_eq!(files::write(&path, b"new", IfExists::Refuse).unwrap_err().kind(), "file_exists");
    assert_eq!(fs::read(&path).unwrap(), b"old");
    files::write(&path, b"new", IfExists::Replace).unwrap();
    assert_eq!(fs::read(&path).unwrap(), b"new");
    for bad in [folder.path(), &folder.path().join("missing/a"), &folder.path().join("b/")] {
        assert_eq!(files::write(bad, b"", IfExists::Replace).unwrap_err().kind(), "io");
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_write_deletes_an_abandoned_temporary_file() {
    let folder = tempfile::tempdir().unwrap();
    let abandoned = folder.path().join(".puzzles-00000000-aaaaaaaaaaaa.partial");
    let yesterday = SystemTime::now() - Duration::from_secs(24 * 60 * 60);
    fs::File::create(&abandoned).unwrap().set_modified(yesterday).unwrap();
    files::write(&folder.path().join("a"), b"", IfExists::Refuse).unwrap();
    assert!(!abandoned.exists());
}

#[cfg(unix)]
#[test]
fn permissions_are_the_usual_ones_and_links_stay_links() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempfile::tempdir().unwrap();
    let [ours, plain, link] = ["ours", "plain", "link"].map(|name| folder.path().join(name));
    let mode = |path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    files::write(&ours, b"", IfExists::Refuse).unwrap();
    fs::write(&plain, b"").unwrap();
    assert_eq!(mode(&ours), mode(&plain));

    fs::set_permissions(&ours, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&ours, &link).unwrap();
    files::write(&link, b"new", IfExists::Replace).unwrap();
    assert!(link.is_symlink());
    assert_eq!((mode(&ours), fs::read(&ours).unwrap()), (0o640, b"new".to_vec()));
}

#[test]
fn text_is_read_in_each_encoding_up_to_the_limit() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a");
    let read = |bytes: &[u8], limit| {
        fs::write(&path, bytes).unwrap();
        files::read_text(&path, limit)
    };
    for text in ["a\r\né🧊", "\u{feff}a\r\né🧊"] {
        let utf16 = |order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
        let encodings: [Vec<u8>; 3] =
            [text.into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)];
        for bytes in encodings {
            assert_eq!(read(&bytes, bytes.len()).unwrap(), "a\r\né🧊");
            assert_eq!(read(&bytes, bytes.len() - 1).unwrap_err().kind(), "file_too_large");
            let cut = read(&bytes[..bytes.len() - 1], 100).unwrap_err();
            assert!(cut.kind() == "bad_encoding" && cut.to_string().starts_with("line 2 of"));
        }
    }
}
