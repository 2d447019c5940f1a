//! Giving a file new contents, and keeping all else about it.
//!
//! The new text is first saved as a copy, beside the file if the folder allows that. Renaming the
//! copy over the file is atomic, but leaves the old file's hard links, owner and ACL behind. So that
//! is done only where the copy is seen to lack nothing. Any other file is overwritten, and the copy
//! stays until that has succeeded.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use tempfile::{NamedTempFile, TempPath};

/// Makes the file hold `new`, if it still holds `old`. After an error it is as it was, unless the
/// error names a copy.
pub fn replace(path: &Path, old: &[u8], new: &[u8]) -> io::Result<()> {
    // If the path is a symbolic link, the file that it leads to is the one to replace.
    let path = fs::canonicalize(path)?;
    // A rename would need only the right to write the folder, so this asks for the right to the file.
    let file = File::options().write(true).open(&path)?;
    let permissions = file.metadata()?.permissions();
    // The system lets root write even such a file.
    if permissions.readonly() {
        return Err(io::Error::other("it is read-only"));
    }
    let mut copy = save_copy(&path, new)?;
    let current = fs::read(&path)?;
    // A file that is named twice, perhaps once by a link, is already new the second time.
    if current != old && current != new {
        return Err(io::Error::other("it has changed since it was read"));
    }
    if copy.parent() == path.parent() && can_stand_in(&copy, &path) {
        fs::set_permissions(&copy, permissions)?;
        // The rename fails if the file is a mount point.
        let Err(failure) = copy.persist(&path) else {
            sync_folder_of(&path);
            return Ok(());
        };
        copy = failure.path;
    }
    overwrite(file, new, copy)
}

fn save_copy(path: &Path, new: &[u8]) -> io::Result<TempPath> {
    let mut copy = NamedTempFile::new_in(path.parent().unwrap_or(path)).or_else(|error| {
        // A full disk is no reason to look elsewhere, as it would stop the overwrite too.
        let is_closed =
            matches!(error.kind(), ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem);
        if is_closed { NamedTempFile::new() } else { Err(error) }
    })?;
    copy.write_all(new)?;
    copy.as_file().sync_all()?;
    Ok(copy.into_temp_path())
}

/// Makes the name of a file last through a crash. Not every system can sync a folder, and the file
/// is whole without that.
fn sync_folder_of(path: &Path) {
    let _ = File::open(path.parent().unwrap_or(path)).and_then(|folder| folder.sync_all());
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

fn overwrite(mut file: File, new: &[u8], mut copy: TempPath) -> io::Result<()> {
    sync_folder_of(&copy);
    // The file is not emptied first, so that it keeps the disk space that it has.
    let written = file.write_all(new);
    let saved =
        written.and_then(|()| file.set_len(new.len() as u64)).and_then(|()| file.sync_all());
    saved.map_err(|cause| {
        copy.disable_cleanup(true);
        io::Error::other(format!(
            "{cause}; it may be written in part, and is whole in {}",
            copy.display()
        ))
    })
}

#[cfg(all(test, target_os = "linux"))]
mod tests;
