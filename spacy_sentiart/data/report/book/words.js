// The book's most charged words, by their own valence and arousal.
import { axisTitle, DOWN, forPlotly, padded, pointChart, UP } from "shared/chart.js";
import { load, rowsOf } from "shared/data.js";
import { h, note } from "shared/dom.js";
import { counted, fixed, whole, withUnit } from "shared/format.js";
import { openHits } from "shared/reader.js";
import { table } from "shared/table.js";

const HEIGHT = 420;
const LABELLED = 150;
// The room that a label needs, in pixels.
const [LABEL_WIDTH, LABEL_HEIGHT] = [70, 18];

export async function uses(word) {
  const space = await load("space");
  const number = space.words.word.indexOf(word);
  return { title: `“${word}”`, hits: rowsOf(space.uses).filter((use) => use.word === number) };
}

function figure(rows, words, width) {
  const [xRange, yRange] = [padded(words.valence, 0.08), padded(words.arousal)];
  const [dx, dy] = [
    (LABEL_WIDTH / width) * (xRange[1] - xRange[0]),
    (LABEL_HEIGHT / HEIGHT) * (yRange[1] - yRange[0]),
  ];
  const labelled = [];
  for (const row of rows.slice(0, LABELLED)) {
    const crowds = (other) =>
      Math.abs(other.valence - row.valence) < dx && Math.abs(other.arousal - row.arousal) < dy;
    if (!labelled.some(crowds)) labelled.push(row);
  }
  const most = Math.max(...words.count);
  const dots = {
    x: words.valence,
    y: words.arousal,
    mode: "markers+text",
    text: rows.map((row) => (labelled.includes(row) ? forPlotly(row.word) : "")),
    textposition: "top center",
    textfont: { size: 11, color: "#22252a" },
    cliponaxis: false,
    marker: {
      size: words.count.map((count) => 4 + 16 * Math.sqrt(count / most)),
      color: words.valence.map((valence) => (valence > 0 ? UP : DOWN)),
      opacity: 0.35,
      line: { width: 0 },
    },
  };
  const axis = (name, range) => ({ range, ...axisTitle(withUnit(name)) });
  return {
    data: [dots],
    layout: { xaxis: axis("valence", xRange), yaxis: axis("arousal", yRange) },
  };
}

export async function wordsView() {
  const { words } = await load("space");
  const rows = rowsOf(words);
  const open = (row) => openHits(["uses", row.word]);
  const points = rows.map((row) => ({
    x: row.valence,
    y: row.arousal,
    label: `${row.word}: ${counted(row.count, "use")}`,
    open: () => open(row),
  }));
  const columns = [
    { key: "word", label: "Word", open },
    { key: "count", label: "Uses", format: whole, open },
    { key: "valence", label: "Valence", format: (value) => fixed(value) },
    { key: "arousal", label: "Arousal", format: (value) => fixed(value) },
  ];
  return [
    h("h2", {}, "Emotion potential space"),
    note(
      `The book’s ${counted(rows.length, "most charged word")}, by how pleasant (valence) and how exciting (arousal) each is by itself. `,
      "In its sentence, a word may count differently. Larger dots are more frequent.",
    ),
    pointChart({
      id: "space",
      title: "Words by valence and arousal",
      height: HEIGHT,
      hint: "Click a word for its passages.",
      figure: (width) => figure(rows, words, width),
      rows: () => rows,
      points: () => points,
    }),
    table({ id: "words", title: "Charged words", columns, rows }),
  ];
}
