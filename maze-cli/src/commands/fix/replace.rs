//! Giving a file new contents, and keeping all else about it.
//!
//! The new text is first saved as a copy beside the file. Renaming the copy over the file is
//! atomic, but leaves the old file's hard links, owner and ACL behind. So that is done only where
//! the copy is seen to lack nothing. Any other file is overwritten, and the copy stays until that
//! has succeeded.

use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::{NamedTempFile, TempPath};

pub enum Error {
    /// The file is as it was.
    Refused(io::Error),
    /// The file may be written in part. The new text is whole in `copy`.
    Interrupted { cause: io::Error, copy: PathBuf },
}

impl From<io::Error> for Error {
    fn from(cause: io::Error) -> Self {
        Self::Refused(cause)
    }
}

/// Makes the file hold `new`, if it still holds `old`.
pub fn replace(path: &Path, old: &str, new: &str) -> Result<(), Error> {
    // If the path is a symbolic link, the file that it leads to is the one to replace.
    let path = fs::canonicalize(path)?;
    let permissions = fs::metadata(&path)?.permissions();
    if permissions.readonly() {
        return Err(io::Error::other("it is read-only").into());
    }
    let mut copy = NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
    copy.write_all(new.as_bytes())?;
    copy.as_file().sync_all()?;
    let copy = copy.into_temp_path();
    if fs::read(&path)? != old.as_bytes() {
        return Err(io::Error::other("it has changed since it was read").into());
    }
    if !can_stand_in(&copy, &path) {
        return overwrite(&path, new, copy);
    }
    fs::set_permissions(&copy, permissions)?;
    copy.persist(path).map_err(|failure| failure.error.into())
}

/// Whether the file has no second name, and the same owner, group and extended attributes as the
/// copy. Linux keeps a file's ACL among those attributes.
#[cfg(target_os = "linux")]
fn can_stand_in(copy: &Path, file: &Path) -> bool {
    use std::collections::BTreeMap;
    use std::os::unix::fs::MetadataExt;

    let properties = |path: &Path| -> io::Result<_> {
        let metadata = fs::metadata(path)?;
        let attributes = xattr::list(path)?.map(|name| Ok((name.clone(), xattr::get(path, name)?)));
        let attributes = attributes.collect::<io::Result<BTreeMap<_, _>>>()?;
        Ok((metadata.nlink(), metadata.uid(), metadata.gid(), attributes))
    };
    matches!((properties(copy), properties(file)), (Ok(copy), Ok(file)) if copy == file)
}

/// Other systems keep a file's ACL where this program cannot compare it.
#[cfg(not(target_os = "linux"))]
fn can_stand_in(_copy: &Path, _file: &Path) -> bool {
    false
}

fn overwrite(path: &Path, new: &str, mut copy: TempPath) -> Result<(), Error> {
    // The file is not emptied first, so that it keeps the disk space that it has.
    let mut file = OpenOptions::new().write(true).open(path)?;
    let written = file.write_all(new.as_bytes());
    let saved =
        written.and_then(|()| file.set_len(new.len() as u64)).and_then(|()| file.sync_all());
    saved.map_err(|cause| {
        copy.disable_cleanup(true);
        Error::Interrupted { cause, copy: copy.to_path_buf() }
    })
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn the_copy_is_kept_if_the_disk_fills_up_during_an_overwrite() {
        let folder = tempfile::tempdir().unwrap();
        let copy = NamedTempFile::new_in(&folder).unwrap().into_temp_path();
        let outcome = overwrite(Path::new("/dev/full"), "SD", copy);
        assert!(matches!(outcome, Err(Error::Interrupted { copy, .. }) if copy.exists()));
    }
}
