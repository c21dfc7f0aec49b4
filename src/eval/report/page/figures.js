// The tables of counts, the run, diversity and coverage. With two files, each has a column.

const fileName = (set) => set.file.split(/[\\/]/).filter(Boolean).pop() ?? set.file;
const names = unique(sets.map(fileName)).length === sets.length ? sets.map(fileName) : sets.map((set) => set.file);
const heads = (title) => [title, ...(sets.length > 1 ? names : [""])];
const across = (title, cell) => [title, ...sets.map((set) => cell(set) ?? "–")];
const languageName = (tag) => (tag === "und" ? "not stated" : tag);

const percent = (share) => `${share.toFixed(1)}%`;

/** Each count as a percentage of their sum. */
function sharesOf(counts) {
  const total = sum(Object.values(counts));
  return new Map(Object.entries(counts).map(([key, count]) => [key, (100 * count) / total]));
}

/** A table of counts by name, the most frequent first, with their shares. `link` may give the address of a cell. */
function countTable(title, pick, { label = (name) => name, link, hasShares = true } = {}) {
  const shares = sets.map((set) => sharesOf(pick(set)));
  const keys = unique(shares.flatMap((each) => [...each.keys()].sort((a, b) => each.get(b) - each.get(a))));
  const cell = (key) => (each, at) => {
    if (!each.has(key)) return "–";
    const count = number(pick(sets[at])[key]);
    const content = hasShares ? [html("small", {}, `${count} `), percent(each.get(key))] : count;
    return html("td", { class: "bar", style: `--share: ${each.get(key)}%` }, link ? html("a", { href: link(key, at) }, content) : content);
  };
  return keys.length > 0 && table(heads(title), keys.map((key) => [label(key), ...shares.map(cell(key))]));
}

function showCounts() {
  const success = ({ counts: { outcomes } }) => {
    const tasks = sum(Object.values(outcomes));
    return tasks ? `${((100 * (outcomes.success ?? 0)) / tasks).toFixed(1)}%` : null;
  };
  add("counts", html("div", { class: sets.length > 1 ? "grid wide" : "grid" },
    table(heads("In all"), [
      across("dialogues", ({ counts }) => number(counts.dialogues)),
      across("of them translations", ({ counts }) => number(counts.translations)),
      across("turns", ({ counts }) => number(counts.turns)),
      across("turns in a dialogue", ({ counts }) => (counts.turns / counts.dialogues).toFixed(1)),
      across("tasks that succeed", success),
    ]),
    countTable("Task outcomes", (set) => set.counts.outcomes, { link: (outcome, file) => address({ file, outcome }) }),
    countTable("Dialogues by service", (set) => set.counts.services),
    html("div", { class: "stack" },
      countTable("Dialogues by language", (set) => set.counts.languages, { label: languageName }),
      countTable("Turns by source", (set) => set.counts.sources))));
}

/** Every scalar in `value`, with the path of keys that leads to it. */
function leaves(value, path) {
  if (value === null) return [];
  if (typeof value !== "object") return [[path.join(" › "), typeof value === "number" ? number(value) : String(value)]];
  return Object.entries(value).flatMap(([key, inner]) => leaves(inner, [...path, key.replaceAll("_", " ")]));
}

function showRun() {
  const runs = sets.map(({ run }) => {
    const { dialogues, turns, services, outcomes, ...rest } = run ?? {};
    return new Map(leaves(rest, []));
  });
  const keys = unique(runs.flatMap((run) => [...run.keys()]));
  byId("run").hidden = keys.length === 0;
  add("run", table(heads("Counts from the run file"), keys.map((key) => [key, ...runs.map((run) => run.get(key) ?? "–")])));
}

function variety(figure) {
  if (figure?.percent == null) return null;
  const count = `${figure.estimated ? "≈" : ""}${number(figure.unique)}`;
  return [html("small", {}, `${count} of ${number(figure.of)} `), `${figure.percent.toFixed(1)}%`];
}

function diversityTables(pick) {
  const flow = (title, key) => across(title, (set) => variety(pick(set).flows[key]));
  const flows = table(heads("Unique flows"), [
    flow("transitions, per turn", "transitions"),
    flow("sub-dialogues of 3 turns", "subdialogues_3"),
    flow("sub-dialogues of 5 turns", "subdialogues_5"),
    flow("whole outlines", "outlines"),
  ]);
  const rows = [];
  for (const speaker of ["user", "system"]) {
    sets.forEach((set, at) => {
      for (const [tag, { [speaker]: words }] of Object.entries(pick(set).lexical)) {
        const title = [speaker, tag !== "und" && tag, sets.length > 1 && names[at]].filter(Boolean).join(", ");
        const kinds = ["words", "bigrams", "utterances", "patterns"];
        if (words) rows.push([title, words.words_per_turn.toFixed(1), ...kinds.map((kind) => variety(words[kind]) ?? "–")]);
      }
    });
  }
  const columns = ["Unique words", "words in a turn", "words", "bigrams, per word", "utterances", "utterances, without values"];
  return html("div", {}, flows, html("br", {}), table(columns, rows));
}

function showLogProbability() {
  const rows = (sets[0].log_probability ?? []).map(({ speaker, language, generated, held_out }) =>
    [`${speaker}, ${languageName(language)}`, generated.per_character.toFixed(2), held_out.per_character.toFixed(2)]);
  if (rows.length === 0) return;
  add("diversity",
    note(`The log₂-probability of a character under a language model of ${names[1]}. Text like it has a similar figure.`),
    table(["Log-probability", names[0], `${names[1]}, held out`], rows));
}

function showDiversity() {
  const whole = diversityTables((set) => set.diversity);
  const equal = sets[0].diversity_at_equal_size;
  if (!equal) return add("diversity", note("These shares fall as a file grows, so compare them only at equal sizes."), whole);
  add("diversity",
    note(`These shares fall as a file grows, so they are measured on ${number(equal.flows.outlines.of)} dialogues drawn from each file.`),
    diversityTables((set) => set.diversity_at_equal_size),
    html("details", {}, html("summary", {}, "The whole files"), whole));
}

function missing(set, at, kind) {
  const { seen, missing } = set.coverage[kind];
  const [count, whose] = [Object.keys(seen).length, sets.length > 1 ? `${names[at]}: ` : ""];
  if (!set.coverage.has_schema && kind !== "acts") {
    return note(whose, count > 0 && `${count} seen. `, "Give --schema to learn what is missing.");
  }
  const chips = html("div", { class: "missing" }, missing.map((name) => html("span", { dir: "auto" }, name)));
  return [
    note(`${whose}${count} of ${count + missing.length} seen.`, missing.length > 0 && " Missing:"),
    missing.length > 24 ? html("details", {}, html("summary", {}, `${missing.length} names`), chips) : chips,
  ];
}

function showCoverage() {
  const kinds = { intents: "Intents", slots: "Slots", values: "Categorical values", acts: "Acts" };
  const more = (title, content) => content && html("details", {}, html("summary", {}, title), content);
  add("coverage", html("div", { class: "grid wide" }, Object.entries(kinds).map(([kind, title]) =>
    html("div", {},
      html("h3", {}, title),
      sets.map((set, at) => missing(set, at, kind)),
      more("How often", countTable("", (set) => set.coverage[kind].seen)),
      kind === "slots" && more("Different values", countTable("", (set) => set.coverage.distinct_values, { hasShares: false }))))));
}

document.title = document.querySelector("h1").textContent = names.join(" against ");
showCounts();
showRun();
showDiversity();
showLogProbability();
showCoverage();
