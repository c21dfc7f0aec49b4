// A Sankey diagram of the flows: from the user's moves to the system's replies, and then to the user's next moves.

const PICTURE = { width: 1100, height: 400, top: 26, gap: 12, bar: 10, margin: 215, moves: 11 };
const REST = "other moves";

/** Gives labels to a speaker's most frequent moves. All other moves share one label. */
function moveLabels(steps, speaker) {
  const counts = new Map();
  for (const step of steps) {
    const move = step.speaker === speaker ? step.from : step.to;
    counts.set(move, (counts.get(move) ?? 0) + step.count);
  }
  const top = [...counts.keys()].sort((a, b) => counts.get(b) - counts.get(a)).slice(0, PICTURE.moves);
  const name = (move) => (top.includes(move) ? move.toLowerCase().replaceAll("_", " ") || "no act" : REST);
  return { name, order: [...top.map(name), REST] };
}

/** The bands that leave one speaker's moves, in the order of both columns. */
function bands(steps, speaker, from, to) {
  const own = steps.filter((step) => step.speaker === speaker).map((step) => [from.name(step.from), to.name(step.to), step.count]);
  const count = (a, b) => sum(own.filter((step) => step[0] === a && step[1] === b).map((step) => step[2]));
  return from.order.flatMap((a) => to.order.map((b) => ({ from: a, to: b, count: count(a, b) }))).filter((band) => band.count);
}

/** The nodes of a column. A node's size is the larger of its incoming and outgoing counts. */
function column(order, reaching, leaving) {
  const total = (some, end, name) => sum(some.filter((band) => band[end] === name).map((band) => band.count));
  const size = (name) => Math.max(total(reaching, "to", name), total(leaving, "from", name));
  return order.map((name) => ({ name, size: size(name), reached: 0, left: 0 })).filter((node) => node.size);
}

function drawBand(band, from, to, scale, speaker) {
  const [x0, x1, thick] = [from.x + PICTURE.bar, to.x, band.count * scale];
  const [y0, y1, middle] = [from.y + from.left, to.y + to.reached, (x0 + x1) / 2];
  from.left += thick;
  to.reached += thick;
  const d = `M${x0},${y0} C${middle},${y0} ${middle},${y1} ${x1},${y1} v${thick}` +
    ` C${middle},${y1 + thick} ${middle},${y0 + thick} ${x0},${y0 + thick} z`;
  return svg("path", { d, class: speaker }, svg("title", {}, `${band.from} → ${band.to}: ${number(band.count)}`));
}

function drawColumn(nodes, at, scale) {
  const label = (y, text, kind = "") =>
    svg("text", { x: nodes[0].x + (at ? PICTURE.bar + 5 : -5), y, class: kind, "text-anchor": at ? "start" : "end" }, text);
  const bar = ({ x, y, size, name }) =>
    svg("rect", { x, y, width: PICTURE.bar, height: Math.max(1, size * scale), class: at === 1 ? "system" : "user" },
      svg("title", {}, `${name}: ${number(size)}`));
  return nodes.length > 0 && [
    label(10, ["The user", "The system replies", "The user replies"][at], "head"),
    nodes.map((node) => [bar(node), label(node.y + (node.size * scale) / 2, node.name)]),
  ];
}

function picture(steps) {
  const { width, height, top, gap, margin } = PICTURE;
  const [user, system] = [moveLabels(steps, "user"), moveLabels(steps, "system")];
  const links = [bands(steps, "user", user, system), bands(steps, "system", system, user)];
  const columns = [column(user.order, [], links[0]), column(system.order, ...links), column(user.order, links[1], [])];
  const scale = Math.min(...columns.map((nodes) => (height - top - gap * nodes.length) / sum(nodes.map((node) => node.size))));
  columns.forEach((nodes, at) => {
    let y = top;
    for (const node of nodes) {
      Object.assign(node, { x: margin + (at * (width - 2 * margin)) / 2, y });
      y += node.size * scale + gap;
    }
  });
  const node = (at, name) => columns[at].find((each) => each.name === name);
  return svg("svg", { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": "Which move follows which" },
    links.map((some, at) => some.map((band) => drawBand(band, node(at, band.from), node(at + 1, band.to), scale, at ? "system" : "user"))),
    columns.map((nodes, at) => drawColumn(nodes, at, scale)));
}

sets.forEach((set, at) => {
  add("flows",
    sets.length > 1 && html("h3", {}, names[at]),
    set.steps.length ? picture(set.steps) : note("No turn here has a reply, so there is no flow to draw."));
});
