// How one character regards another.
import { showCharacter } from "book/cast.js";
import { arcChart } from "shared/arc-chart.js";
import { DOWN, UP } from "shared/chart.js";
import { load, nth, page, rowsOf } from "shared/data.js";
import { controls, h, link, note } from "shared/dom.js";
import { fixed, percent, range, signed, whole } from "shared/format.js";
import { openHits } from "shared/reader.js";
import { go, state } from "shared/state.js";
import { table } from "shared/table.js";
import { loadText } from "shared/text.js";

export const CAST_SMOOTHING = `a Hann window over ${percent(page.characterWindow)} of the words`;

/** Whether a passage lies under the window of a relation's arc at a position. */
export const isNear = (text, { start }, position) =>
  Math.abs(text.positionOf(start) - position) <= page.characterWindow / 2;

const REGARD =
  "How the first regards the second, from −1 (enmity) to 1 (devotion). The reverse is another relation. An interval leaves out misread pronouns and speakers, so read the passages.";

const showRelation = ({ character, other }) => go({ view: "relation", who: character, other });

/** With a `position`, a number opens the passages around it. */
export function relationTable(id, title, rows, position) {
  const open = (row) => openHits(["contacts", row.character, row.other, position]);
  const columns = [
    {
      key: "character",
      label: "Relation",
      format: (name, row) => `${name} → ${row.other}`,
      open: showRelation,
    },
    { key: "valence", label: "Regard", format: (value) => signed(value, fixed), open },
    {
      key: "valence_low",
      label: "95% interval",
      format: (low, row) => range(low, row.valence_high, fixed),
    },
    { key: "sentences", label: "Sentences", format: whole, open },
  ];
  return [
    note(
      REGARD,
      " The names open its course over the book, and a number opens its passages. A sentence may hold several, and a single one may pull by more than 1.",
    ),
    table({ id, title, columns, rows }),
  ];
}

export async function relationView() {
  const { table: columns, arcs, position } = await load("relations");
  const all = rowsOf(columns);
  const find = (from, to) => all.find(({ character, other }) => character === from && other === to);
  const first = find(state().who, state().other) ?? all[0];
  const pair = [first, find(first.other, first.character)].filter(Boolean);
  const text = await loadText(0);
  const charts = pair.map((row, i) => {
    const title = `${row.character} toward ${row.other}`;
    const [y, low, high] = [arcs.valence, arcs.low, arcs.high].map((values) =>
      nth(values, all.indexOf(row), position.length),
    );
    const open = (at, options) => openHits(["contacts", row.character, row.other, at], options);
    const lines = [{ name: "Regard", colour: [UP, DOWN][i], x: position, y, low, high }];
    return arcChart({
      id: `relation-${i}`,
      title,
      yTitle: "Regard (−1 to 1)",
      yRange: [-1, 1],
      height: 250,
      smoothing: CAST_SMOOTHING,
      lines,
      text,
      open,
    });
  });
  return [
    h("h2", {}, `${first.character} and ${first.other}`),
    controls(
      [first.character, first.other].map((name) =>
        link(`The page of ${name}`, () => showCharacter(name)),
      ),
    ),
    relationTable("pair", `${first.character} and ${first.other}`, pair),
    note(
      "A line breaks off while the two have nothing to do with each other. Bands are 95% intervals.",
    ),
    charts,
  ];
}
