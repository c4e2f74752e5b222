// A table that can be sorted, searched and saved, and never hides that it has more rows.
import { button, glossary, h, link, present } from "shared/dom.js";
import { score, term, whole, withUnit } from "shared/format.js";
import { csvButton } from "shared/save.js";
import { folded } from "shared/search.js";
import { follow, go, state } from "shared/state.js";

const FIRST_ROWS = 200;
const SEARCHED_FROM = 10;
const collator = new Intl.Collator("en", { numeric: true, sensitivity: "base" });

/** The column of a series, whose values `open` their passages. */
export const seriesColumn = (name, open) => ({
  key: name,
  label: term(name).label,
  meaning: `${withUnit(name)}. ${term(name).meaning}`,
  open,
});

function sorted(rows, key, sign) {
  const compare = (a, b) => (typeof a === "string" ? collator.compare(a, b) : a - b);
  const known = rows.filter((row) => row[key] != null);
  known.sort((a, b) => sign * compare(a[key], b[key]));
  return [...known, ...rows.filter((row) => row[key] == null)];
}

function content(column, row) {
  const value = row[column.key];
  if (value == null) return "–";
  const text = column.format?.(value, row) ?? (typeof value === "number" ? score(value) : value);
  if (!column.open || (value === 0 && column.format === whole)) return text;
  const node = link(text, () => column.open(row));
  if (column.bar) {
    node.classList.add("bar");
    node.style.setProperty("--share", `${100 * column.bar(row)}%`);
  }
  return node;
}

function tableRow(columns, row, isCurrent) {
  const [first, ...rest] = columns;
  return h(
    "tr",
    { class: isCurrent?.(row) ? "current" : null },
    h("th", { scope: "row" }, content(first, row)),
    rest.map((column) => h("td", { class: column.prose && "prose" }, content(column, row))),
  );
}

/**
 * A column has the `key` of its values and a `label`, and may have a `meaning`, a `format`, a `bar`
 * from 0 to 1, and what a value should `open`. The saved file holds every key of the rows.
 */
export function table({ id, title, columns, rows, isCurrent, firstRows = FIRST_ROWS }) {
  const shown = present(columns);
  const [body, count] = [h("tbody"), h("span", { role: "status" })];
  const more = button("Show all", () => fill(Infinity));
  const heads = shown.map(({ key, label }) =>
    h(
      "th",
      { scope: "col" },
      link(label, () => sort(key)),
    ),
  );
  let found = rows;

  const change = (key, value) => go({ [`${key}-${id}`]: value || null }, { replace: true });

  function sort(key) {
    const isText = rows.some((row) => typeof row[key] === "string");
    const [first, second] = isText ? [key, `-${key}`] : [`-${key}`, key];
    change("sort", state()[`sort-${id}`] === first ? second : first);
  }

  function fill(limit = firstRows) {
    const { [`sort-${id}`]: order = "", [`find-${id}`]: query = "" } = state();
    const [key, sign] = order.startsWith("-") ? [order.slice(1), -1] : [order, 1];
    if (search.value !== query) search.value = query;
    const wanted = folded(query.trim()).toLowerCase();
    const fits = (value) =>
      typeof value === "string" && folded(value).toLowerCase().includes(wanted);
    found = sorted(wanted ? rows.filter((row) => Object.values(row).some(fits)) : rows, key, sign);
    shown.forEach((column, i) => {
      heads[i].ariaSort = column.key === key ? ["descending", null, "ascending"][sign + 1] : null;
    });
    const visible = found.slice(0, limit);
    body.replaceChildren(...visible.map((row) => tableRow(shown, row, isCurrent)));
    count.textContent = `${whole(visible.length)} of ${whole(rows.length)} rows`;
    more.hidden = visible.length === found.length;
  }

  const query = state()[`find-${id}`];
  const search = h("input", {
    type: "search",
    placeholder: "Search the table",
    "aria-label": `Search: ${title}`,
    oninput: (event) => change("find", event.target.value),
  });
  const meanings = shown
    .filter(({ meaning }) => meaning)
    .map(({ label, meaning }) => [label, meaning]);
  follow(
    body,
    (key) => [`sort-${id}`, `find-${id}`].includes(key),
    () => () => fill(),
  );
  return h(
    "div",
    { id },
    h(
      "div",
      { class: "row table-tools" },
      (rows.length >= SEARCHED_FROM || Boolean(query)) && search,
      count,
      more,
      csvButton(title, () => found),
    ),
    meanings.length > 0 &&
      h("details", {}, h("summary", {}, "What the columns mean"), glossary(meanings)),
    h(
      "div",
      { class: "scroll" },
      h("table", { "aria-label": title }, h("thead", {}, h("tr", {}, heads)), body),
    ),
  );
}
