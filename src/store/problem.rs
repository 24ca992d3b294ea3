//! What can go wrong with stored data. The words here are the terminal's; the window translates.

use std::io::{self, ErrorKind};

use snake_engine::RecordError;

/// Something that went wrong, for the player to be told.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    /// It names the folder and not the file, so that a full disk is one problem and not many.
    /// What was to be written is held in memory, and tried again.
    #[error("cannot save{}: {fault}", folder.as_ref().map(|folder| format!(" in {folder}")).unwrap_or_default())]
    CannotWrite { folder: Option<String>, fault: Fault },
    /// The file is left as it is, and reported once.
    #[error("cannot read {path}: {fault}")]
    CannotRead { path: String, fault: Fault },
    /// One part of a backup was left out of an import.
    #[error("cannot read {part} of the backup: {fault}")]
    CannotImport { part: String, fault: Fault },
}

/// Why something could not be read or written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("no such file or folder")]
    Missing,
    #[error("permission denied")]
    Denied,
    #[error("the disk is read-only")]
    ReadOnly,
    #[error("the disk is full")]
    DiskFull,
    #[error("there is no home folder; set SNAKE_DATA_DIR")]
    NoHome,
    #[error("the browser does not allow storage")]
    BrowserDenies,
    #[error("the browser's storage is full")]
    BrowserFull,
    #[error("it is a folder or a device, not a file")]
    NotAFile,
    #[error("a file stands where a folder should be")]
    NotAFolder,
    #[error("it is too large: the limit is {} MiB", max_bytes >> 20)]
    TooLarge { max_bytes: usize },
    #[error("it is not text in UTF-8, UTF-16 with a byte order mark, or GB18030")]
    NotText,
    #[error("it is another kind of file")]
    OtherKind,
    /// The string says what gave that away.
    #[error("it is damaged: {0}")]
    Damaged(String),
    #[error("it needs a newer version of Snake")]
    Newer,
    /// The string lists the settings.
    #[error("the value of {0} is not valid")]
    BadSetting(String),
    #[error(transparent)]
    Record(#[from] RecordError),
    /// The system's own words, for whatever is too rare to have a name here.
    #[error("{0}")]
    Other(String),
}

impl Fault {
    /// Whether the file was reached, and what it holds is at fault. Trying again would not help.
    pub fn is_in_the_content(&self) -> bool {
        use Fault::{BadSetting, Damaged, Newer, NotAFile, NotText, OtherKind, Record, TooLarge};
        matches!(
            self,
            NotAFile | TooLarge { .. } | NotText | OtherKind | Damaged(_) | Newer | BadSetting(_) | Record(_)
        )
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::NotFound => Self::Missing,
            ErrorKind::PermissionDenied => Self::Denied,
            ErrorKind::ReadOnlyFilesystem => Self::ReadOnly,
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Self::DiskFull,
            ErrorKind::IsADirectory => Self::NotAFile,
            ErrorKind::NotADirectory => Self::NotAFolder,
            _ => Self::Other(error.to_string()),
        }
    }
}
