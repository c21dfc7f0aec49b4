//! From seeds to a pack.

use std::ops::Range;

use super::align::{self, Aligner};
use super::corpus::Seeds;
use super::filter::{self, CommonWords, UnlabelledFinder};
use super::induce::{self, CarrierPhrases, Delexicalizer, LearnedPack, TemplateInducer, transfer_templates};
use crate::dialogue::{Speaker, TemplateKey};
use crate::nlg::{CompiledPack, Glossary, Pack, is_native};
use crate::nlu::{LabelScorer, LabelledTurn, SlotMention, labelled_turns};
use crate::schema::{PackData, Schema, Sources};
use crate::text::{self, lower};
use crate::{Error, Place, Result};

impl Seeds {
    /// What the seeds teach of the services of `sources`, as a pack to lay over `base`: wordings,
    /// values and entities where nothing else gives any, and the users' habits.
    ///
    /// Afterwards the seeds are only those in the language of `base`, and hold no personal details.
    pub fn learn(&mut self, sources: &Sources, base: &Pack) -> Result<Pack> {
        let own_schema = self.schema.clone();
        let load = |pack: &Pack| {
            Schema::load_with(sources, &PackData { schema: own_schema.clone(), partial: true, rows: pack.data() })
        };
        let given = load(base)?;
        let glossary = Glossary::new(base, &given)?;
        self.dialogues.retain(|dialogue| dialogue.language.as_ref().is_none_or(|own| base.serves(own)));
        let lexicon = CommonWords::new(base, &given, &glossary);
        let replaced = filter::replace_names(&mut self.dialogues, &given, &lexicon)?;
        self.repairs.values_replaced += replaced.substitutes.len();
        let mut lines = labelled_turns(&self.dialogues, &given);
        check_language(&lines, &glossary, base)?;
        let mut lesson =
            LearnedPack::new(base.language.clone(), Place { file: "what was learned from the seeds".into(), line: 0 });
        lesson.setting(None, "partial", "yes");
        lesson.tokenized = is_tokenized(&lines);

        filter::distrust_reversed(&mut lines, &given, &glossary);
        align::resolve(&mut lines, &given, &glossary);
        filter::detect(&mut lines, &lexicon, &replaced.words);
        self.mask(&lines, &given);
        let stock = induce::learn_values(&mut lines, &given, &glossary, &mut lesson);
        induce::learn_entities(&lines, &given, &stock, &mut lesson);

        let known = base.clone().overlay(lesson.pack.clone());
        let schema = load(&known)?;
        let (compiled, glossary) = (CompiledPack::partial(&known, &schema)?, Glossary::new(base, &schema)?);
        let holes = Delexicalizer::new(&lines, &schema, &compiled, &stock, &glossary);
        induce::learn_value_formats(&lines, &holes, &glossary, &mut lesson);
        let strays = UnlabelledFinder::new(&lines, &schema, base, &glossary);
        lines.iter_mut().for_each(|line| drop_stray(line, &strays, &holes));
        let evidence = LabelScorer::new(&lines, &schema, &glossary);
        filter::distrust_misnamed(&mut lines, &schema, &evidence);
        let mut teacher = TemplateInducer {
            holes: &holes,
            aligner: Aligner { evidence: &evidence, and: &glossary.and },
            strays,
            glossary: &glossary,
            frames: CarrierPhrases::new(&glossary),
            lesson: &mut lesson,
        };
        lines.iter().for_each(|line| teacher.learn(line));
        if !schema.services.iter().all(|service| is_native(service, &base.language)) {
            transfer_templates(&schema, &Schema::declared(&[])?, &glossary, &teacher.strays, teacher.lesson);
        }
        lesson.share(&schema);
        lesson.drop_ambiguous(&schema);
        induce::learn_habits(&lines, &schema, &mut lesson);
        lesson.pack.keep_sound(base, &schema)
    }

    /// Masks the personal details that `lines` have, for a model may see these dialogues as examples.
    fn mask(&mut self, lines: &[LabelledTurn], schema: &Schema) {
        for (turn, line) in self.dialogues.iter_mut().flat_map(|dialogue| &mut dialogue.turns).zip(lines) {
            filter::mask(turn, &line.personal, schema);
            self.repairs.details_masked += line.personal.len();
            self.repairs.turns_masked += usize::from(!line.personal.is_empty());
        }
        // An instruction has no spans to tell its values from its other words.
        self.dialogues.iter_mut().flat_map(|dialogue| &mut dialogue.goal).for_each(|goal| goal.instruction.clear());
    }
}

/// A user's turn that repeats one value with no label, as in "Who directed Gundala?", serves without it.
fn drop_stray(line: &mut LabelledTurn, strays: &UnlabelledFinder<'_>, holes: &Delexicalizer<'_>) {
    let last =
        line.moves.last().filter(|said| line.speaker == Speaker::User && said.template_key != TemplateKey::Select);
    let Some(service) = last.map(|said| said.service) else { return };
    if let [stray] = &strays.strays(line, &(0..line.text.len()), service)[..]
        && strays.is_whole_value(line, stray, service)
        && strays.length(line, &(0..line.text.len())) > 3
    {
        let words = holes.with_lead(&line.text, stray.clone());
        let (before, after) =
            (line.text[..words.start].trim_end(), line.text[words.end..].trim_start_matches([' ', ',']));
        let opens = before.is_empty() || before.ends_with(text::ends_sentence);
        let cut = if opens { words.start..line.text.len() - after.len() } else { before.len()..words.end };
        // What follows a bare count is the thing counted.
        let needs = |item: &SlotMention, place: &Range<usize>| {
            text::overlap(place, &cut) || place.end == cut.start && item.said.contains(char::is_numeric)
        };
        if line.mentions().all(|(_, item)| item.range.as_ref().is_none_or(|place| !needs(item, place))) {
            line.cut(cut);
        }
    }
}

/// Whether the corpus sets its full stops apart, which no language does.
fn is_tokenized(lines: &[LabelledTurn]) -> bool {
    let ending = |end: &str| lines.iter().filter(|line| line.text.ends_with(end)).count();
    2 * ending(" .") > ending(".")
}

/// Blending with the core of another language would put its words into the output.
fn check_language(lines: &[LabelledTurn], glossary: &Glossary, base: &Pack) -> Result<()> {
    let said = lines.iter().filter(|line| line.speaker == Speaker::User).take(500);
    let words: Vec<String> =
        said.flat_map(|line| text::words(&line.text).into_iter().map(|word| lower(&line.text[word]))).collect();
    let known = words.iter().filter(|word| glossary.vocabulary.contains(*word)).count();
    match () {
        () if words.is_empty() => {
            Err(Error::new(format!("no seed is in `{}`; name their language with --lang", base.language)))
        }
        () if glossary.vocabulary.len() > 300 && words.len() > 20 && known * 8 < words.len() => {
            Err(Error::new(format!("the seeds do not look like `{}`; name their language with --lang", base.language)))
        }
        () => Ok(()),
    }
}
