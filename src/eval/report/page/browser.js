// The browser of dialogues: a list to search, and one dialogue with its translations side by side.

const fold = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
const tagOf = (dialogue) => dialogue.language ?? "und";
const frames = (dialogue) => dialogue.turns.flatMap((turn) => turn.frames);
const hiddenLanguages = new Set();
let shown = null;

/** The writing direction of most letters. The first letter is not enough, because a turn may begin with a Latin name. */
function direction(dialogue) {
  const text = dialogue.turns.map((turn) => turn.utterance).join("");
  const rightToLeft = text.match(/[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/gu) ?? [];
  return 2 * rightToLeft.length > (text.match(/\p{L}/gu) ?? []).length ? "rtl" : "ltr";
}

function about(dialogue) {
  return dialogue.goal?.tasks.map((task) => `${task.service} (${task.outcome})`).join(", ") ?? dialogue.services.join(", ");
}

function searchText(versions) {
  const words = (action) => [action.act, action.slot, action.values, action.canonical_values];
  return fold(versions.flatMap((dialogue) => [
    dialogue.dialogue_id,
    about(dialogue),
    dialogue.turns.map((turn) => turn.utterance),
    frames(dialogue).map((frame) => frame.actions.map(words)),
  ]).flat(Infinity).join("\n"));
}

/** The utterance with its spans marked. Offsets count code points. */
function highlighted(turn) {
  const letters = Array.from(turn.utterance);
  const spans = turn.frames.flatMap((frame) => frame.slots).filter((span) => span.start < span.exclusive_end);
  const text = (start, end) => letters.slice(start, end).join("");
  const pieces = [];
  let from = 0;
  for (const { slot, start, exclusive_end: end } of spans.sort((a, b) => a.start - b.start)) {
    if (start < from || end > letters.length) continue;
    pieces.push(text(from, start), html("mark", { title: slot }, text(start, end)));
    from = end;
  }
  return [pieces, text(from)];
}

const pair = (name, value) => [name, "=", html("bdi", {}, value)];

/** The acts, state and call of a frame. `lastStates` has the last state of each service, to show what has changed. */
function labelsOf(frame, lastStates) {
  const act = ({ act, slot, values, canonical_values: canonical }) => {
    const given = (canonical.length ? canonical : values).join(" | ");
    return [act, slot && ["(", given ? pair(slot, given) : slot, ")"]];
  };
  const lines = frame.actions.length ? [html("div", {}, joined(frame.actions.map(act), " "))] : [];
  const { state, service_call: call } = frame;
  if (state && (frame.actions.length || Object.keys(state.slot_values).length)) {
    const canonical = new Map(Object.entries(state.canonical_values));
    const now = new Map(Object.entries(state.slot_values).map(([slot, forms]) => [slot, canonical.get(slot) ?? forms[0]]));
    const entry = ([slot, value]) =>
      html("span", lastStates.get(frame.service)?.get(slot) === value ? {} : { class: "changed" }, pair(slot, value));
    lines.push(html("div", { class: "state" }, `state ${frame.service}.${state.active_intent}: `, joined([...now].map(entry), ", ")));
    lastStates.set(frame.service, now);
  }
  for (const { name, arguments: given, result } of frame.calls ?? []) {
    const request = html("summary", { dir: "ltr" }, `call ${name}(${JSON.stringify(given)})`);
    lines.push(html("details", {}, request, html("div", { dir: "ltr" }, JSON.stringify(result))));
  }
  if (frame.refusal) lines.push(html("div", {}, `refused by the rule ${frame.refusal.rule}`));
  if (call && !frame.calls) {
    const parameters = Object.entries(call.parameters).map(([slot, value]) => pair(slot, value));
    lines.push(html("div", {}, `call ${call.method}(`, joined(parameters, ", "), ")"));
  }
  return lines;
}

/** A heading and then a cell for each turn. */
function cells(dialogue) {
  const [lastStates, dir, lang] = [new Map(), direction(dialogue), tagOf(dialogue)];
  const heading = html("div", {},
    html("b", {}, dialogue.dialogue_id, " ", dialogue.language),
    html("p", { class: "note", dir, lang }, dialogue.goal?.instruction));
  return [heading, ...dialogue.turns.map((turn) =>
    html("div", { class: `turn ${turn.speaker.toLowerCase()}`, dir },
      html("p", { class: "words", lang, title: turn.speaker.toLowerCase() }, highlighted(turn)),
      byId("labels").checked && html("div", { class: "labels" }, turn.frames.map((frame) => labelsOf(frame, lastStates)))))];
}

function show(versions) {
  shown = versions;
  const columns = versions.filter((dialogue) => !hiddenLanguages.has(tagOf(dialogue))).map(cells);
  const row = (_, at) => html("div", { class: "row" }, columns.map((each) => each[at] ?? html("div", {})));
  byId("dialogue").replaceChildren();
  add("dialogue", Array.from({ length: Math.max(0, ...columns.map((each) => each.length)) }, row));
}

function listEntry(versions) {
  const [first] = versions;
  const button = html("button", { type: "button" },
    html("div", { dir: direction(first) }, first.turns[0]?.utterance),
    html("div", { class: "note" }, first.dialogue_id, " ", about(first)));
  button.addEventListener("click", () => {
    byId("list").querySelector("[aria-current]")?.removeAttribute("aria-current");
    button.setAttribute("aria-current", "true");
    show(versions);
    byId("dialogue").scrollTop = 0;
  });
  return button;
}

function search() {
  const set = sets[byId("set").selectedIndex];
  set.entries ??= set.sample.map((versions) => ({ text: searchText(versions), button: listEntry(versions) }));
  const words = fold(byId("search").value).split(/\s+/);
  const found = set.entries.filter(({ text }) => words.every((word) => text.includes(word)));
  const total = set.counts.dialogues - set.counts.translations;
  const sampled = set.sample.length < total ? `, drawn at random from ${number(total)}` : "";
  byId("found").textContent = `${number(found.length)} of ${number(set.sample.length)} dialogues${sampled}`;
  byId("list").replaceChildren();
  add("list", found.map(({ button }) => button));
  if (found.length) found[0].button.click();
  else show([]);
}

function languageSwitch(tag) {
  const box = html("input", { type: "checkbox", checked: "" });
  box.addEventListener("change", () => {
    if (box.checked) hiddenLanguages.delete(tag);
    else hiddenLanguages.add(tag);
    show(shown);
  });
  return html("label", {}, box, " ", languageName(tag));
}

const parallel = sets.filter((set) => set.counts.translations > 0);
add("languages", unique(parallel.flatMap((set) => Object.keys(set.counts.languages))).map(languageSwitch));
add("set", names.map((name) => html("option", {}, name))).hidden = sets.length < 2;
byId("search").addEventListener("input", search);
byId("set").addEventListener("change", search);
byId("labels").addEventListener("change", () => show(shown));
search();
