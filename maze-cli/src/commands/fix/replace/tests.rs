//! What the command cannot be made to meet from outside.

use super::*;

#[test]
fn the_copy_is_kept_if_the_disk_fills_up_during_an_overwrite() {
    let folder = tempfile::tempdir().unwrap();
    let copy = NamedTempFile::new_in(&folder).unwrap().into_temp_path();
    let (path, full) = (copy.to_path_buf(), File::options().write(true).open("/dev/full").unwrap());
    let error = overwrite(full, b"SD", copy).unwrap_err().to_string();
    assert!(path.exists() && error.ends_with(path.to_str().unwrap()), "{error}");
}
