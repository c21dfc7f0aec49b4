//! Encodes the dialogues of an export on all cores, and passes them to its writer in order.

use super::destination::Split;
use super::labels;
use super::writer::{Encoder, Encoding, ExportContext, FormatWriter, failed};
use crate::check::FaultCounts;
use crate::dialogue::record::Dialogue;
use crate::formats::import::DialogueStream;
use crate::{Error, ErrorKind, Place, Result};

/// A dialogue of the input that is to be exported.
pub(crate) struct Selected {
    pub split: Option<Split>,
    pub faults: FaultCounts,
}

/// Decides whether a dialogue is exported. It may change the dialogue.
pub(crate) type Select<'a> = dyn Fn(&Place, &mut Dialogue) -> Result<Option<Selected>> + Sync + 'a;

/// An encoder with its writer.
pub(super) trait Pipeline {
    /// Returns the faults of the selected dialogues.
    fn add(
        &mut self,
        dialogues: DialogueStream,
        select: &Select<'_>,
        job: &mut ExportContext<'_>,
    ) -> Result<FaultCounts>;
    fn finish(self: Box<Self>, job: &mut ExportContext<'_>) -> Result<()>;
}

fn encode<E: Encoder>(encoder: &E, dialogue: Dialogue, job: &mut Encoding<'_>) -> Result<Option<E::Encoded>> {
    let framed = dialogue.turns.iter().flat_map(|turn| &turn.frames).map(|frame| &frame.service);
    if let Some(name) = dialogue.services.iter().chain(framed).find(|name| job.schema.service(name).is_none()) {
        let id = &job.id;
        let message =
            format!("dialogue {id} uses the service `{name}`, which the schema lacks; name its schema with --schema");
        return Err(Error::of(ErrorKind::InvalidInput, message));
    }
    job.summary.dialogues += 1;
    let encoded = match labels::unfit(&dialogue) {
        Some(cause) => job.leave_out(cause),
        None => encoder.encode(dialogue, job),
    };
    encoded.map_err(failed)
}

impl<E: Encoder, W: FormatWriter<E>> Pipeline for (E, W) {
    fn add(
        &mut self,
        dialogues: DialogueStream,
        select: &Select<'_>,
        job: &mut ExportContext<'_>,
    ) -> Result<FaultCounts> {
        let (encoder, writer, shared, mut all_faults) = (&self.0, &mut self.1, job.fresh(), FaultCounts::default());
        let work = |place: Place, mut dialogue: Dialogue| {
            let Some(Selected { split, faults }) = select(&place, &mut dialogue)? else { return Ok(None) };
            let mut own = Encoding { id: dialogue.dialogue_id.clone(), split, ..shared.fresh() };
            Ok(Some((encode(encoder, dialogue, &mut own)?, own, faults)))
        };
        dialogues.for_each_parallel(work, |done| {
            let Some((encoded, Encoding { id, split, summary, .. }, faults)) = done else { return Ok(()) };
            if job.summary.dialogues > 0 && split != job.split && !W::HAS_SPLITS {
                return Err(Error::new("this format would mix the train, dev and test sets; convert each on its own"));
            }
            (job.id, job.split) = (id, split);
            job.summary.add(summary);
            all_faults.add(faults);
            encoded.map_or(Ok(()), |encoded| writer.add(encoded, job)).map_err(failed)
        })?;
        Ok(all_faults)
    }

    fn finish(self: Box<Self>, job: &mut ExportContext<'_>) -> Result<()> {
        self.1.finish(self.0, job).map_err(failed)
    }
}
