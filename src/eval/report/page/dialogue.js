// One dialogue with its translations side by side, and its labels.

const tagOf = (dialogue) => dialogue.language ?? "und";
const tasksOf = (dialogue) => dialogue.goal?.tasks ?? [];

/** The writing direction of most letters. The first letter is not enough, because a turn may begin with a Latin name. */
function direction(dialogue) {
  const text = dialogue.turns.map((turn) => turn.utterance).join("");
  const rightToLeft = text.match(/[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/gu) ?? [];
  return 2 * rightToLeft.length > (text.match(/\p{L}/gu) ?? []).length ? "rtl" : "ltr";
}

/** The utterance with its spans marked. Offsets count code points. */
function withSpans(turn) {
  const letters = Array.from(turn.utterance);
  const spans = turn.frames.flatMap((frame) => frame.slots).filter((span) => span.start < span.exclusive_end);
  const text = (start, end) => prose(letters.slice(start, end).join(""));
  const pieces = [];
  let from = 0;
  for (const { slot, start, exclusive_end: end } of spans.sort((a, b) => a.start - b.start)) {
    if (start < from || end > letters.length) continue;
    pieces.push(text(from, start), html("mark", { "data-slot": slot }, text(start, end)));
    from = end;
  }
  return [pieces, text(from)];
}

const pair = (name, value) => [name, "=", html("bdi", {}, prose(value))];
const pairs = (values) => joined(Object.entries(values).map(([name, value]) => pair(name, value)), ", ");

function actsOf({ actions }) {
  const act = ({ act, slot, values, canonical_values: canonical }) => {
    const given = (canonical.length ? canonical : values).join(" | ");
    return [act, slot && ["(", given ? pair(slot, given) : slot, ")"]];
  };
  return actions.length > 0 && html("div", {}, joined(actions.map(act), " "));
}

/** The state of a frame. `lastStates` has the last state of each service, to show what has changed. */
function stateOf({ service, state, actions }, lastStates) {
  if (!state || !(actions.length || Object.keys(state.slot_values).length)) return null;
  const canonical = new Map(Object.entries(state.canonical_values));
  const now = new Map(Object.entries(state.slot_values).map(([slot, forms]) => [slot, canonical.get(slot) ?? forms[0]]));
  const last = lastStates.get(service);
  lastStates.set(service, now);
  const entry = ([slot, value]) => html("span", last?.get(slot) === value ? {} : { class: "changed" }, pair(slot, value));
  return [
    html("div", { class: "state" }, `state ${service}.${state.active_intent}: `, joined([...now].map(entry), ", ")),
    state.requested_slots.length > 0 && html("div", { class: "requested" }, `requested: ${state.requested_slots.join(", ")}`),
  ];
}

/** The calls of a frame. Each one opens to show its results. */
function callsOf({ calls, service_call: call, service_results: results }) {
  const entry = (request, answer) => html("details", { class: "call" }, html("summary", {}, "call ", request), answer);
  if (calls) {
    return calls.map(({ name, arguments: given, result, failed }) =>
      entry(`${name}(${JSON.stringify(given)})${failed ? " → error" : ""}`, html("div", {}, JSON.stringify(result))));
  }
  const count = results && ` → ${results.length} ${results.length === 1 ? "result" : "results"}`;
  return call && entry([`${call.method}(`, pairs(call.parameters), ")", count],
    html("ol", {}, results?.map((result) => html("li", {}, pairs(result)))));
}

function labelsOf(frame, lastStates) {
  const refusal = frame.refusal && html("div", {}, `refused by the rule ${frame.refusal.rule}`);
  return [actsOf(frame), stateOf(frame, lastStates), callsOf(frame), refusal];
}

/** A heading and then a cell for each turn. */
function cells(dialogue, link, hasLabels) {
  const [lastStates, dir, lang] = [new Map(), direction(dialogue), tagOf(dialogue)];
  const outcome = (task) => html("span", { class: task.outcome === "success" ? "outcome" : "outcome unmet" }, `${task.service}: ${task.outcome}`);
  const heading = html("div", {},
    html("a", { href: link, title: "A link to this dialogue" }, html("b", {}, dialogue.dialogue_id, " ", dialogue.language)),
    tasksOf(dialogue).map(outcome),
    html("p", { class: "note", dir, lang }, prose(dialogue.goal?.instruction ?? "")));
  return [heading, ...dialogue.turns.map((turn, at) =>
    html("div", { class: `turn ${turn.speaker.toLowerCase()}${hasLabels ? " labelled" : ""}`, dir },
      html("div", { class: "speaker" }, `${turn.speaker.toLowerCase()}, turn ${at}`),
      html("p", { class: "words", lang }, withSpans(turn)),
      hasLabels && html("div", { class: "labels" }, turn.frames.map((frame) => labelsOf(frame, lastStates)))))];
}

/** The rows of a dialogue: a heading, and then each turn in all `versions`. */
function dialogueRows(versions, link, hasLabels) {
  const columns = versions.map((dialogue) => cells(dialogue, link, hasLabels));
  const row = (_, at) => html("div", { class: "row" }, columns.map((each) => each[at] ?? html("div", {})));
  return Array.from({ length: Math.max(0, ...columns.map((each) => each.length)) }, row);
}
