//! The option `vary_descriptions`: variants of the schema's names and descriptions, by rule or from a model.

use serde_json::json;

use super::description_writer::DescriptionWriter;
use super::input::ConvertInput;
use super::options::ConvertOptions;
use crate::commands::event::Event;
use crate::commands::runner::Commands;
use crate::generate::{Estimate, ModelStats, ReadBackAbility};
use crate::schema::{Schema, ServiceTerms, Term, by_rule};
use crate::{Error, Result};

/// For each service: the schema's own terms, and then each variant of them.
pub(super) type Variants = Vec<Vec<Vec<Term>>>;

fn variants_by_rule<'a>(schema: &'a Schema, options: &ConvertOptions) -> Vec<(ServiceTerms<'a>, Vec<Vec<Term>>)> {
    let (count, seed) = (options.export.vary_descriptions.unwrap_or(0), options.export.seed.unwrap_or(0));
    let vary = |terms: ServiceTerms<'a>| {
        let variants = by_rule(&terms, count, seed);
        (terms, variants)
    };
    schema.services.iter().map(ServiceTerms::new).map(vary).collect()
}

/// Calls `work` with a writer for the variants of `services`.
fn with_writer<T>(
    services: &[(ServiceTerms<'_>, Vec<Vec<Term>>)],
    options: &ConvertOptions,
    work: impl FnOnce(&DescriptionWriter<'_>) -> Result<T>,
) -> Result<T> {
    let (prompts, ask_settings) = (&options.model.load_prompts()?, &options.model.ask_settings());
    let (seed, read_back_ability) = (options.export.seed.unwrap_or(0), ReadBackAbility::default());
    work(&DescriptionWriter { services, prompts, ask_settings, seed, read_back_ability })
}

impl Commands {
    /// Estimates the requests and tokens that [`Commands::convert`] would use. Nothing is sent or written.
    pub fn estimate_convert(&self, options: &ConvertOptions) -> Result<Estimate> {
        options.check(true)?;
        self.run(|| {
            let input = ConvertInput::read(self, options, &mut Error::default())?;
            with_writer(&variants_by_rule(&input.schema, options), options, |writer| writer.estimate())
        })
    }

    /// The variants that `options` ask for, and the counts of the model's work. Without the option there are none.
    pub(super) fn variants(&self, schema: &Schema, options: &ConvertOptions) -> Result<(Variants, Option<ModelStats>)> {
        if options.export.vary_descriptions.is_none() {
            return Ok(Default::default());
        }
        let (mut services, mut stats) = (variants_by_rule(schema, options), None);
        if options.model.is_set() {
            let run_key = json!(["vary-descriptions", schema.to_json(), options.export.seed]);
            let model = self.open_model(&options.model, &run_key)?;
            let (mut done, total) = (0, services.len() as u64);
            let count_service = || {
                done += 1;
                self.emit(Event::Progress { done, total })
            };
            let (written, counts) = with_writer(&services, options, |writer| {
                self.report_usage(&options.model, &model, || writer.run(&model, count_service))
            })?;
            services.iter_mut().zip(written).for_each(|((_, variants), written)| *variants = written);
            stats = Some(counts);
        }
        let all = services.into_iter().map(|(terms, variants)| [vec![terms.original], variants].concat());
        Ok((all.collect(), stats))
    }
}
