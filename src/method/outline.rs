//! The offline method: a goal, self-play, wording from packs, and the check.

use std::path::PathBuf;

use serde::Serialize;

use crate::check::check;
use crate::dialogue::record::Dialogue;
use crate::goal::Goals;
use crate::input::Fingerprint;
use crate::language::{Mix, Pack, Packs, Voice, Wordsmith, default_language};
use crate::random::{self, mix_text};
use crate::schema::{Schema, SlotRef, Sources};
use crate::seeds::Seeds;
use crate::{Error, Result, Str, sim};

/// How often a dialogue that fails the check is drawn again before the run stops.
const ATTEMPTS: usize = 8;

/// All that decides which dialogues are made. The default is the bundled services.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Settings {
    /// The services and their data.
    #[serde(flatten)]
    pub sources: Sources,
    /// A goal file.
    pub goals: Option<PathBuf>,
    /// Labelled dialogues to learn from.
    pub seeds: Vec<PathBuf>,
    /// The languages in which each dialogue is worded.
    pub languages: Vec<String>,
    /// The folders of the user's own packs.
    pub packs: Vec<PathBuf>,
    /// Mixes the second language into the first, in place of wording each dialogue in both.
    pub mix: Option<Mix>,
    /// The share of users who type carelessly.
    pub noise: f64,
    /// The seed of all randomness.
    pub seed: u64,
}

/// Makes dialogues. Dialogue *i* depends only on the settings and *i*.
#[derive(Debug)]
pub struct Generator {
    pub(super) schema: Schema,
    pub(super) goals: Goals,
    pub(super) voices: Vec<Voice>,
    pub(super) seeds: Seeds,
    inputs: Vec<Fingerprint>,
    settings: Settings,
}

impl Generator {
    /// Reads and checks all the inputs. The error lists what is wrong or missing in them.
    pub fn new(settings: &Settings) -> Result<Self> {
        Self::with_packs(settings, Packs::read(&settings.packs)?)
    }

    /// The same, with `packs` in the place of those that the settings name.
    pub fn with_packs(settings: &Settings, packs: Packs) -> Result<Self> {
        let mut settings = settings.clone();
        if settings.languages.is_empty() {
            settings.languages = packs.languages().iter().map(Str::to_string).collect();
        }
        if settings.sources.schemas.is_empty() && settings.sources.services.is_empty() && !packs.languages().is_empty()
        {
            // A new language need not word all the bundled services.
            let chosen: Vec<Pack> = settings.languages.iter().map(|tag| packs.get(tag)).collect::<Result<_>>()?;
            let names = Schema::declared(&[])?.services.into_iter().map(|service| service.name.to_string());
            settings.sources.services = names.filter(|name| chosen.iter().all(|pack| pack.words(name))).collect();
        }
        let mut schema = Schema::load(&settings.sources)?;
        let goals = Goals::load(&schema, settings.goals.as_deref())?;
        if settings.languages.is_empty() {
            let stated = schema.services.iter().find_map(|service| service.language.as_deref());
            settings.languages.push(stated.unwrap_or(default_language()).into());
        }
        if settings.mix.is_some() && settings.languages.len() != 2 {
            return Err(Error::new("--mix needs two languages; name the main one first, as in --lang sw,en"));
        }
        let extra: Vec<(SlotRef, Str)> = goals.values().collect();
        let mut inputs = [&schema.inputs[..], &goals.inputs].concat();
        let (mut voices, mut problems) = (Vec::<Voice>::new(), Error::default());
        for tag in &settings.languages {
            let pack = packs.get(tag)?;
            if voices.iter().any(|voice| voice.language == pack.language) {
                return Err(Error::new(format!("--lang names `{tag}` twice; name it once")));
            }
            voices.extend(problems.keep(Voice::new(&pack, &schema, &extra)));
            inputs.extend(pack.inputs);
        }
        let typists = voices.iter().take(if settings.mix.is_some() { 1 } else { voices.len() });
        for voice in typists.filter(|voice| settings.noise > 0.0 && !voice.has_typing()) {
            problems.add(Error::new(format!(
                "the pack for `{}` does not say how people mistype; add `typing` to it, or drop --noise",
                voice.language
            )));
        }
        let voices = problems.or(voices)?;
        voices.iter().for_each(|voice| voice.add_local_values(&mut schema));
        let seeds = if settings.seeds.is_empty() {
            Seeds::default()
        } else {
            Seeds::read(&settings.seeds, &settings.sources.schemas)?
        };
        Ok(Self { schema, goals, voices, seeds, inputs, settings })
    }

    /// The services, with the categorical values that tables and packs add.
    pub fn schema(&self) -> &Schema {
        &self.schema
    }

    /// What goals are drawn from.
    pub fn goals(&self) -> &Goals {
        &self.goals
    }

    /// The settings, with the languages filled in.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The seeds, mended and without personal data.
    pub fn seeds(&self) -> &Seeds {
        &self.seeds
    }

    /// What the user should know of the inputs.
    pub fn notes(&self) -> &[String] {
        &self.schema.notes
    }

    /// The files that were read.
    pub fn inputs(&self) -> &[Fingerprint] {
        &self.inputs
    }

    /// Dialogue number `index`, once for each language.
    pub fn dialogue(&self, index: u64) -> Result<Vec<Dialogue>> {
        self.make(index).map(|(dialogues, _)| dialogues)
    }

    /// Also returns why drafts failed on the way.
    pub(super) fn make(&self, index: u64) -> Result<(Vec<Dialogue>, Vec<Error>)> {
        let mut failures = Vec::new();
        loop {
            match self.draft(index, failures.len() as u64) {
                Err(failure) if failures.len() + 1 < ATTEMPTS => failures.push(failure),
                outcome => return outcome.map(|dialogues| (dialogues, failures)),
            }
        }
    }

    /// One try at dialogue number `index`. It fails if the result does not pass the check.
    pub fn draft(&self, index: u64, attempt: u64) -> Result<Vec<Dialogue>> {
        let Settings { seed, mix, noise, .. } = self.settings;
        let rng = &mut random::stream(&[seed, index, attempt]);
        let outline = sim::play(&self.schema, self.goals.sample(&self.schema, index, rng), &self.goals.rates, rng)?;
        let id = smol_str::format_smolstr!("{seed}_{index:05}");
        let guest = mix.and_then(|mix| Some((self.voices.get(1)?, mix)));
        let word = |voice: &Voice| {
            let rng = &mut random::stream(&[seed, index, attempt, mix_text(0, &voice.language)]);
            let dialogue = Wordsmith { schema: &self.schema, voice, guest, noise }.word(&outline, id.clone(), rng)?;
            match check(&dialogue, &self.schema).first() {
                None => Ok(dialogue),
                Some(fault) => {
                    Err(Error::new(format!("dialogue {id} in `{}` fails the check: {fault}", voice.language)))
                }
            }
        };
        self.voices.iter().take(if guest.is_some() { 1 } else { self.voices.len() }).map(word).collect()
    }
}
