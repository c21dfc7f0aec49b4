//! Reads the inputs of a run, and checks them against each other.

use super::{Generator, Settings};
use crate::dialogue::Outline;
use crate::goal::GoalSampler;
use crate::nlg::{CompiledPack, Pack, Packs, default_language};
use crate::schema::{PackData, Schema, SlotRef};
use crate::seeds::Seeds;
use crate::{Error, Result, Str};

/// How many dialogues are tried for each intent, to measure how well a partial pack covers it.
const TRIALS: u64 = 24;

impl Settings {
    /// Reads the seeds, and fills in the services and languages that the user did not specify.
    fn complete(&mut self, packs: &Packs) -> Result<Seeds> {
        let seeds = if self.seeds.is_empty() { Seeds::default() } else { Seeds::read(&self.seeds, &self.sources)? };
        if self.sources.services.is_empty() {
            self.sources.services = seeds.services().iter().map(Str::to_string).collect();
        }
        if self.languages.is_empty() {
            self.languages = seeds
                .language()?
                .cloned()
                .map_or_else(|| packs.languages(), |language| vec![language])
                .iter()
                .map(Str::to_string)
                .collect();
        }
        let chosen = || self.languages.iter().map(|tag| packs.get_or_empty(tag)).collect::<Result<Vec<Pack>>>();
        let is_open = self.sources.services.is_empty() && !packs.languages().is_empty();
        if is_open && (self.sources.schemas.is_empty() || chosen()?.iter().any(Pack::is_partial)) {
            // A new language or a learned pack may lack templates for some services.
            let (chosen, names) =
                (chosen()?, Schema::declared(&self.sources.schemas)?.services.into_iter().map(|service| service.name));
            self.sources.services =
                names.filter(|name| chosen.iter().all(|pack| pack.has_service(name))).map(String::from).collect();
        }
        if self.languages.is_empty() {
            let declared = if seeds.is_empty() {
                Schema::declared(&self.sources.schemas)?.services
            } else {
                seeds.declared.clone()
            };
            self.languages.push(
                declared.iter().find_map(|service| service.language.as_deref()).unwrap_or(default_language()).into(),
            );
        }
        if self.mix.is_some() && self.languages.len() != 2 {
            return Err(Error::new("--mix needs two languages; name the main one first, as in --lang sw,en"));
        }
        Ok(seeds)
    }
}

impl Generator {
    /// Reads and checks all the inputs. The error lists what is wrong or missing in them.
    pub fn new(settings: &Settings) -> Result<Self> {
        Self::with_packs(settings, Packs::read(&settings.packs)?)
    }

    /// Like [`Self::new`], but uses `packs` instead of those that the settings name.
    pub fn with_packs(settings: &Settings, mut packs: Packs) -> Result<Self> {
        let mut settings = settings.clone();
        let mut seeds = settings.complete(&packs)?;
        let learned = (!seeds.is_empty())
            .then(|| seeds.learn(&settings.sources, &packs.get_or_empty(&settings.languages[0])?))
            .transpose()?;
        learned.iter().for_each(|pack| packs.add(pack.clone()));
        let chosen: Vec<Pack> = settings.languages.iter().map(|tag| packs.get(tag)).collect::<Result<_>>()?;
        if let Some(twice) = chosen
            .iter()
            .enumerate()
            .find(|(at, pack)| chosen[..*at].iter().any(|other| other.language == pack.language))
        {
            return Err(Error::new(format!("--lang names `{}` twice; name it once", twice.1.language)));
        }
        let pack_data =
            PackData { schema: seeds.schema.clone(), partial: chosen[0].is_partial(), rows: chosen[0].data() };
        let mut schema = Schema::load_with(&settings.sources, &pack_data)?;
        let habits: Vec<_> = chosen[0]
            .section("habits")
            .map(|(key, row)| (row.service.as_ref(), key, row.text.as_str(), &row.place))
            .collect();
        let goals = GoalSampler::load_with(&schema, &habits, settings.goals.as_deref())?;
        let compiled_packs = compiled_packs(&chosen, &schema, &goals, &settings)?;
        compiled_packs.iter().for_each(|compiled| compiled.add_local_values(&mut schema));
        let inputs = [&schema.inputs, &goals.inputs, &seeds.inputs]
            .into_iter()
            .chain(chosen.iter().map(|pack| &pack.inputs))
            .flatten()
            .cloned()
            .collect();
        schema.notes.extend((!seeds.is_empty()).then(|| seeds.to_string()));
        let (keep, callbacks) = Default::default();
        let mut generator = Self { schema, goals, compiled_packs, seeds, learned, keep, inputs, settings, callbacks };
        let written = generator.written_packs().len();
        CompiledPack::allow_optional_moves(&generator.compiled_packs[..written], &mut generator.schema);
        if generator.is_partial() {
            generator.restrict_to_coverage()?;
        } else {
            generator.try_stateful_intents()?;
        }
        Ok(generator)
    }

    /// Removes from the goals what the packs cannot realize, and adds a note that lists it.
    fn restrict_to_coverage(&mut self) -> Result<()> {
        let mut lacking = vec![std::collections::BTreeSet::new(); self.schema.services.len()];
        for compiled in self.compiled_packs.iter().filter(|compiled| compiled.partial) {
            lacking.iter_mut().zip(compiled.trim(&mut self.schema)).for_each(|(all, more)| all.extend(more));
        }
        let mut shares: Vec<Vec<f64>> = Vec::new();
        for (id, service) in self.schema.services.iter().enumerate() {
            let share = |intent: usize| {
                let (goals, plan) = (self.goals.only(id, intent), &service.intents[intent].plan);
                let works = |trial: &u64| {
                    self.draft_from(&goals, &[*trial, 0]).is_ok_and(|dialogues| dialogues[0].turns.len() > 2)
                };
                (0..TRIALS).filter(|_| plan.standalone && !plan.unusable).filter(works).count() as f64 / TRIALS as f64
            };
            shares.push((0..service.intents.len()).map(share).collect());
            let follows = |intent: usize| service.intents.iter().any(|other| other.plan.next.contains(&intent));
            // A stateful service also has intents that only the assistant uses.
            let is_asked_for = |&intent: &usize| service.policy.is_none() || service.intents[intent].plan.standalone;
            let unusable = (0..service.intents.len()).filter(is_asked_for).filter(|&intent| {
                service.intents[intent].plan.unusable || shares[id][intent] == 0.0 && !follows(intent)
            });
            lacking[id].extend(unusable.map(|intent| format!("the intent {}", service.intents[intent].name)));
        }
        for (service, lacking) in self.schema.services.iter().zip(lacking).filter(|(_, lacking)| !lacking.is_empty()) {
            self.schema.notes.push(format!(
                "left out of `{}`, for lack of words or values: {}",
                service.name,
                Vec::from_iter(lacking).join(", ")
            ));
        }
        if !self.goals.compensate(&shares) {
            let remedy =
                "there are too few words for a whole dialogue; add seeds, or fill in the core with `dialogen pack new`";
            return Err(Error::new([&self.schema.notes[..], &[remedy.into()]].concat().join("\n")));
        }
        let trials = (0..10 * TRIALS)
            .filter_map(|trial| self.play(&self.goals, trial, &mut crate::random::stream(&[trial])).ok());
        let made: Vec<String> = trials
            .flat_map(|Outline { turns, .. }| {
                (0..turns.len()).step_by(2).map(move |at| turns[at].signature(&turns[..at]))
            })
            .collect();
        self.keep = self.goals.shares_to_keep(&made);
        Ok(())
    }
}

fn compiled_packs(
    packs: &[Pack],
    schema: &Schema,
    goals: &GoalSampler,
    settings: &Settings,
) -> Result<Vec<CompiledPack>> {
    let extra: Vec<(SlotRef, Str)> = goals.values().collect();
    let mut problems = Error::default();
    let compiled_packs: Vec<CompiledPack> =
        packs.iter().filter_map(|pack| problems.keep(CompiledPack::new(pack, schema, &extra))).collect();
    let written_packs = compiled_packs.iter().take(if settings.mix.is_some() { 1 } else { compiled_packs.len() });
    for compiled in written_packs.filter(|compiled| settings.noise > 0.0 && !compiled.has_typing()) {
        problems.add(Error::new(format!(
            "the pack for `{}` does not say how people mistype; add `typing` to it, or drop --noise",
            compiled.language
        )));
    }
    problems.or(compiled_packs)
}
