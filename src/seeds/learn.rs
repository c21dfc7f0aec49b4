//! Learns a pack from seed dialogues. This file runs the steps in order: anonymize, align, induce and filter.

use super::align::{self, Aligner};
use super::corpus::Seeds;
use super::filter::{
    self, AddressStyles, Attested, CommonWords, DOUBTS, RULES, ReversedRoutes, TemplateFilter, TransactionVerbs,
    UnlabelledFinder,
};
use super::induce::{self, CarrierPhrases, Delexicalizer, LearnedPack, Paradigms, TemplateInducer, transfer_templates};
use super::logs::{LabelledLogs, label_logs, user_texts};
use crate::dialogue::Speaker;
use crate::nlg::{CompiledPack, Glossary, Pack, is_native};
use crate::nlu::{LabelScorer, LabelledTurn, labelled_turns, stems};
use crate::schema::{PackData, Schema, Sources};
use crate::{Error, Place, Result, Str};

impl Seeds {
    /// Learns a pack for the services of `sources`, to be laid over `base`. It has templates, the users' habits, and
    /// values and entities for the slots and services that have none.
    ///
    /// Afterwards `self` has only the dialogues in the language of `base`, without personal details.
    pub fn learn(&mut self, sources: &Sources, base: &Pack) -> Result<Pack> {
        let own_schema = self.schema.clone();
        let load = |pack: &Pack| {
            Schema::load_with(sources, &PackData { schema: own_schema.clone(), partial: true, rows: pack.data() })
        };
        let given = load(base)?;
        let glossary = Glossary::new(base, &given)?;
        self.dialogues.retain(|dialogue| dialogue.language.as_ref().is_none_or(|own| base.serves(own)));
        let common_words = CommonWords::new(base, &given, &glossary);
        let paradigms = Paradigms::new(&glossary);
        induce::split_clitics(&mut self.dialogues, &given, &paradigms, &base.language);
        let replaced = filter::replace_names(&mut self.dialogues, &given, &common_words)?;
        self.repairs.values_replaced += replaced.substitutes.len();
        let mut turns = labelled_turns(&self.dialogues, &given);
        align::read_stateful_moves(&mut turns, &self.dialogues, &given, &glossary);
        let chats = std::mem::take(&mut self.chats);
        let labelled = turns.iter().filter(|turn| turn.speaker == Speaker::User).map(|turn| turn.text.as_str());
        check_language(labelled.chain(user_texts(&chats)), &glossary, base)?;
        let LabelledLogs { turns: logged, requests } = label_logs(&chats, &given, &glossary, self.dialogues.len());
        (self.repairs.logged_turns, self.repairs.logged_turns_labelled) = (user_texts(&chats).count(), logged.len());
        let labelled_count = turns.len();
        turns.extend(logged);
        let is_stateful = |turn: &LabelledTurn| turn.moves.iter().any(|it| given.services[it.service].policy.is_some());
        let mut learned =
            LearnedPack::new(base.language.clone(), Place { file: "what was learned from the seeds".into(), line: 0 });
        // Call logs and stateful services add to a complete pack. Other seeds may be the only source of words and values.
        let has_records = |name: &Str| given.service(name).is_some_and(|id| given.services[id].policy.is_some());
        if !self.dialogues.iter().flat_map(|dialogue| &dialogue.services).all(has_records) {
            learned.setting(None, "partial", "yes");
        }
        learned.tokenized = is_tokenized(&turns);

        let reversed = ReversedRoutes::find(&turns, &given, &glossary);
        align::resolve(&mut turns[..labelled_count], &given, &glossary);
        filter::detect(&mut turns, &common_words, &replaced.words);
        self.mask(&turns, &given);
        let learned_values =
            induce::learn_values(&mut turns[..labelled_count], &given, &glossary, &paradigms, &mut learned);
        induce::learn_entities(&turns[..labelled_count], &given, &learned_values, &mut learned);

        let known = base.clone().overlay(learned.pack.clone());
        let schema = load(&known)?;
        let (compiled, glossary) = (CompiledPack::partial(&known, &schema)?, Glossary::new(base, &schema)?);
        let delexicalizer = Delexicalizer::new(&turns, &schema, &compiled, &glossary, paradigms.has_cases());
        induce::learn_value_formats(&turns[..labelled_count], &delexicalizer, &glossary, &mut learned);
        let unlabelled = UnlabelledFinder::new(&turns, &schema, base, &glossary);
        let (attested, address) = (Attested::new(&turns, &glossary), AddressStyles::new(&turns, &glossary));
        turns[..labelled_count]
            .iter_mut()
            .filter(|turn| !is_stateful(turn))
            .for_each(|turn| induce::remove_unlabelled_value(turn, &unlabelled, &attested, &delexicalizer));
        let scorer = LabelScorer::new(&turns, &schema, &glossary);
        let carrier_phrases = CarrierPhrases::new(&glossary);
        let filter = TemplateFilter {
            rules: RULES,
            doubts: DOUBTS,
            attested: &attested,
            address: &address,
            verbs: TransactionVerbs::find(&turns, &schema, &carrier_phrases.before, |word| unlabelled.is_neutral(word)),
            schema: &schema,
            glossary: &glossary,
            scorer: &scorer,
            unlabelled: &unlabelled,
            reversed,
            rejected: Default::default(),
        };
        let mut inducer = TemplateInducer {
            delexicalizer: &delexicalizer,
            aligner: Aligner { scorer: &scorer, and: &glossary.and },
            filter: &filter,
            glossary: &glossary,
            carrier_phrases,
            learned: &mut learned,
        };
        turns.iter().for_each(|turn| inducer.learn(turn));
        self.repairs.filtered = filter.counts();
        turns[..labelled_count].iter().for_each(|turn| inducer.learn_shortened(turn));
        if !schema.services.iter().all(|service| is_native(service, &base.language)) {
            transfer_templates(&schema, &Schema::declared(&[])?, &glossary, &unlabelled, &mut learned);
        }
        learned.share(&schema);
        // These two count templates and not turns: doubtful ones that a better one replaces, and phrases that two
        // similar slots share. They are not among the rules, because they need all the templates.
        self.repairs.filtered.insert("outranked", learned.rank(&glossary, &address));
        self.repairs.filtered.insert("ambiguous_phrase", learned.drop_ambiguous(&schema));
        induce::shorten_offers(&schema, &mut learned);
        induce::learn_habits(&turns[..labelled_count], &requests, &schema, &mut learned);
        induce::learn_list_act(&self.dialogues, &mut learned);
        learned.pack.without_faulty_rows(base, &schema)
    }

    /// Masks the personal details that were found in `turns`, because a model may see these dialogues as examples.
    fn mask(&mut self, turns: &[LabelledTurn], schema: &Schema) {
        for (original, turn) in self.dialogues.iter_mut().flat_map(|dialogue| &mut dialogue.turns).zip(turns) {
            filter::mask(original, &turn.personal, schema);
            self.repairs.details_masked += turn.personal.len();
            self.repairs.turns_masked += usize::from(!turn.personal.is_empty());
        }
        // An instruction has no spans, so its personal values cannot be found. It is removed, and so are the records.
        self.dialogues.iter_mut().flat_map(|dialogue| &mut dialogue.goal).for_each(|goal| {
            goal.instruction.clear();
            goal.customers.clear();
        });
    }
}

/// Whether the corpus was tokenized, which shows as a space before most full stops.
fn is_tokenized(turns: &[LabelledTurn]) -> bool {
    let ending = |end: &str| turns.iter().filter(|turn| turn.text.ends_with(end)).count();
    2 * ending(" .") > ending(".")
}

/// Fails if the seeds are not in the language of `base`, because the output would then mix two languages.
fn check_language<'a>(user_texts: impl Iterator<Item = &'a str>, glossary: &Glossary, base: &Pack) -> Result<()> {
    let words: Vec<String> = user_texts.take(500).flat_map(stems).collect();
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
