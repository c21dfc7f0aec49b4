"use strict";
// The data, and the helpers that build the page. Strings are always inserted as text, never as HTML.

const byId = (id) => document.getElementById(id);
const sets = JSON.parse(byId("data").textContent).map(([figures, sample]) => ({ ...figures, sample }));

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  for (const child of children.flat(Infinity)) if (child || child === 0) node.append(child);
  return node;
}

const html = (tag, attributes, ...children) => fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
const add = (id, ...children) => fill(byId(id), {}, children);
const note = (...children) => html("p", { class: "note" }, children);
const number = (value) => value.toLocaleString("en", { maximumSignificantDigits: Number.isInteger(value) ? 21 : 4 });
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
const unique = (items) => [...new Set(items)];
const joined = (items, between) => items.flatMap((item, at) => (at ? [between, item] : [item]));

/** Builds a table. Each cell is either its content or a complete `td` element. */
function table(heads, rows) {
  const cell = (content) => (content?.tagName === "TD" ? content : html("td", {}, content));
  return html("table", {},
    html("tr", {}, heads.map((head) => html("th", {}, head))),
    rows.map((row) => html("tr", {}, row.map(cell))));
}

/** The address of a view of the dialogues. `file` is 0 or 1. Keys with no value are left out. */
const address = (view) =>
  `#${new URLSearchParams(Object.entries({ file: 0, ...view }).filter(([, value]) => value || value === 0))}`;

/** Users' text. Phone numbers and codes are isolated, because right-to-left text would reverse their parts. */
function prose(text) {
  const parts = String(text).split(/(\+\p{Nd}[\p{Nd} -]*\p{Nd}|(?<![\p{Nd}A-Za-z]-?)\p{Nd}[\p{Nd}A-Za-z]*(?:-[\p{Nd}A-Za-z]+)+)/u);
  return parts.map((part, at) => (at % 2 ? html("bdi", { dir: "ltr" }, part) : part));
}
