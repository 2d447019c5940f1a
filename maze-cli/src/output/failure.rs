//! The ways that a run can end badly, and their exit codes.

use std::io;
use std::process::ExitCode;

use super::report;

pub enum Failure {
    /// The input cannot be read, or is malformed. This holds the whole report.
    Input(String),
    Output(io::Error),
    /// `generate`, `design` or `fix` cannot meet the request.
    Unmet(String),
    /// Some answers are `UNKNOWN`.
    Unknown(String),
}

impl Failure {
    pub fn input(message: impl AsRef<str>) -> Self {
        Self::Input(report::error(message.as_ref()))
    }

    pub fn report(self) -> ExitCode {
        let (code, report) = match self {
            // Whoever reads the output, such as `head`, has all it wants.
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Output(error) => (1, report::error(&format!("cannot write the output: {error}"))),
            Self::Unmet(message) => (1, report::error(&message)),
            Self::Input(report) => (2, report),
            Self::Unknown(message) => (3, report::error(&message)),
        };
        report::print(&report);
        ExitCode::from(code)
    }
}
