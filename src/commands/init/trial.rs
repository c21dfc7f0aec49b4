//! Tries a project before it is written.

use crate::io::StagedFile;
use crate::schema::{ProjectScaffold, Sources};
use crate::{Error, Generator, Result, Settings};

/// How many dialogues are made. Loading the schema already tries each intent.
const DIALOGUES: u64 = 40;

/// Loads `project` from a temporary folder and makes some dialogues. Errors name its files without that folder.
pub(super) fn run(project: &ProjectScaffold) -> Result<()> {
    let folder = tempfile::tempdir().map_err(|cause| Error::io(&std::env::temp_dir(), &cause))?;
    let files: Vec<_> = project.files().map(|(name, text)| (folder.path().join(name), text)).collect();
    StagedFile::write_all(&files, false)?;
    let sources = Sources { schemas: vec![folder.path().join("schema.yaml")], ..Sources::default() };
    let generator = Generator::new(&Settings { sources, ..Settings::default() });
    let outcome = generator.and_then(|generator| (0..DIALOGUES).try_for_each(|at| generator.dialogue(at).map(drop)));
    let (prefix, mut problems) = (folder.path().join("").display().to_string(), Error::default());
    for problem in outcome.err().iter().flat_map(Error::problems) {
        problems.add(Error::new(problem.to_string().replace(&prefix, "")));
    }
    problems.or(())
}
