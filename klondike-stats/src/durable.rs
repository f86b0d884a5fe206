//! Files that survive a kill, a full disk, a power cut and a second program.
//!
//! The examples keep their own files with it too. It is not API.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// Waits for the lock at `path`, and holds it until the file is dropped or the process ends.
pub fn lock(path: &Path) -> io::Result<File> {
    let file = open_lock(path)?;
    file.lock().map(|()| file)
}

/// Like [`lock`], but if another holds it, fails at once with [`ErrorKind::WouldBlock`].
pub fn try_lock(path: &Path) -> io::Result<File> {
    let file = open_lock(path)?;
    file.try_lock().map(|()| file).map_err(io::Error::from)
}

fn open_lock(path: &Path) -> io::Result<File> {
    File::options().create(true).append(true).read(true).open(path)
}

/// Gives a file new contents in one step: whatever happens, it has the old ones or the new.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = behind_links(path);
    let old = fs::metadata(&path).ok();
    let name = path.file_name().filter(|_| old.as_ref().is_none_or(fs::Metadata::is_file));
    let name = name.ok_or_else(|| io::Error::other("it is not an ordinary file"))?;
    let draft =
        path.with_file_name([OsStr::new("."), name, OsStr::new(".draft")].join(OsStr::new("")));
    remove(&draft)?;
    let mut file = File::create_new(&draft)?;
    if let Some(old) = old {
        file.set_permissions(old.permissions())?;
    }
    file.write_all(bytes)?;
    file.sync_all()?;
    rename(&draft, &path)
}

/// Renames a file, and waits until the disk knows.
pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to).and_then(|()| sync_folder_of(to))
}

/// Deletes a file, if it is there, and waits until the disk knows.
pub fn remove(path: &Path) -> io::Result<()> {
    match fs::remove_file(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        removed => removed.and_then(|()| sync_folder_of(path)),
    }
}

/// Only Unix can open a folder to sync it.
fn sync_folder_of(path: &Path) -> io::Result<()> {
    if cfg!(unix) { File::open(path.with_file_name("."))?.sync_all() } else { Ok(()) }
}

/// The file that a symbolic link leads to, even if it does not exist yet.
pub fn behind_links(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    let chain = std::iter::successors(Some(path.to_owned()), follow).take(1 + MOST_LINKS);
    chain.last().expect("the chain starts with the path")
}
