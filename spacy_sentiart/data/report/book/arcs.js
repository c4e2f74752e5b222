// The book's arcs, with their peaks and troughs.
import { arcChart, bandedLine } from "shared/arc-chart.js";
import { DOWN, padded, UP } from "shared/chart.js";
import { load, page, rowsOf } from "shared/data.js";
import { checkbox, controls, h, link, note } from "shared/dom.js";
import {
  arcAxis,
  capital,
  explained,
  fixed,
  P_OF_SHAPE,
  percent,
  score,
  shapeText,
  term,
  whole,
} from "shared/format.js";
import { openHits, openSentence } from "shared/reader.js";
import { nearestHit } from "shared/sentences.js";
import { go, state } from "shared/state.js";
import { table } from "shared/table.js";
import { loadText } from "shared/text.js";

const extremesOf = async (name) => (await load(`extremes-${page.series.indexOf(name)}`)).extremes;
const titleOf = ({ kind, position }) => `${capital(kind)} at ${percent(position)}`;

/** A peak's own passage, among the uses of its words in its stretch. Or those of one `word`. */
export async function extreme(name, number, word) {
  const [text, found] = [await loadText(0), (await extremesOf(name))[number]];
  const stretch = found.stretch
    .map((offset, i) => percent(text.positions[text.sentenceAt(offset - i) + i]))
    .join(" to ");
  const title = `${term(name).label}: ${titleOf(found).toLowerCase()}`;
  const uses = rowsOf(found.uses).map((use) => ({
    ...use,
    note: `“${use.word}”, in the stretch from ${stretch} behind it.`,
  }));
  if (word) {
    const hits = uses.filter((use) => use.word === word);
    return { title, hits, first: nearestHit(text, hits, found.position), tint: name };
  }
  const [start, end] = found.passage;
  const isInside = (use) => use.start >= start && use.start < end;
  const note = `The place itself. This list also has each use of its words from ${stretch}: ${found.words.join(", ")}.`;
  const own = { start, end, marks: uses.filter(isInside), note };
  const hits = [own, ...uses.filter((use) => !isInside(use))].sort((a, b) => a.start - b.start);
  return { title, hits, first: hits.indexOf(own), tint: name };
}

async function extremeList(name) {
  const items = (await extremesOf(name)).map((found, number) =>
    h(
      "li",
      { class: found.kind },
      link(h("b", {}, titleOf(found)), () => openHits(["extreme", name, number])),
      found.words.map((word) => link(word, () => openHits(["extreme", name, number, word]))),
    ),
  );
  return items.length > 0 && h("ol", { class: "extremes", id: `extremes-${name}` }, items);
}

function shapeNote() {
  const windows = page.dependence.map(([window, r]) => `${percent(window)} (r = ${fixed(r)})`);
  return note(
    h("b", {}, "Shape. "),
    `${shapeText(page.shape)} ${P_OF_SHAPE} `,
    windows.length > 0 &&
      `How much it depends on the smoothing shows in its correlation with arcs over ${windows.join(" and ")}.`,
  );
}

function wholeBook() {
  const rows = page.series.map((name) => ({
    score: term(name).label,
    value: page.whole[name][0],
    unit: term(name).unit,
    meaning: term(name).meaning,
  }));
  const open = (row) => openHits(["strongest", page.series[rows.indexOf(row)], "the book"]);
  const columns = [
    { key: "score", label: "Score" },
    { key: "value", label: "Value", format: score, open },
    { key: "unit", label: "Scale" },
    { key: "meaning", label: "Meaning", prose: true },
  ];
  return [
    h("h3", {}, "The book as a whole"),
    note(
      `${whole(page.whole.words[0])} words were read. The model knows ${percent(page.whole.coverage[0], 1)} of them, names aside.`,
    ),
    table({ id: "whole", title: "The book as a whole", columns, rows }),
  ];
}

export async function arcView() {
  const text = await loadText(0);
  const lines = [bandedLine(page.arc, "valence", "Valence", term("valence").colour)];
  const hasParts = state().parts === "yes";
  if (hasParts) {
    const part = (name, colour, dash) => ({
      name: capital(name),
      colour,
      dash,
      width: 1.8,
      x: page.arc.position,
      y: page.parts[name],
    });
    lines.push(part("narration", UP, "dash"), part("dialogue", DOWN, "dot"));
  }
  const open = (at, options) =>
    openSentence(text.sentenceAtPosition(at), { ...options, tint: null });
  const extremes = await extremeList("valence");
  return [
    h("h2", {}, "The arc"),
    note(
      explained("valence"),
      ` The sentences are smoothed by ${page.smoothing}, and the band is the 95% interval. `,
      term("valence").arcUnit !== term("valence").unit &&
        "As in syuzhet, the arc grows with the length of the text, and so leaves that scale.",
    ),
    arcChart({
      id: "arc",
      title: "Valence over the book",
      yTitle: arcAxis("valence"),
      lines,
      text,
      open,
    }),
    controls(
      checkbox("parts", "Show narration and dialogue apart", hasParts, (on) =>
        go({ parts: on ? "yes" : null }),
      ),
    ),
    hasParts &&
      note(
        "In a play, narration is the stage directions. A line that rests on few words swings widely.",
      ),
    shapeNote(),
    extremes && [
      h("h3", {}, "Peaks and troughs"),
      note(
        "Each with the words that most set the text around it apart from the rest. Even a shapeless text has some.",
      ),
      extremes,
    ],
    wholeBook(),
  ];
}

export async function emotionsView() {
  const text = await loadText(0);
  const panel = async (name, yRange) => {
    const { label, colour, arcUnit } = term(name);
    const open = (at, options) => openHits(["nearby", name, at, page.window], options);
    const lines = [bandedLine(page.arc, name, label, colour)];
    const options = { id: `arc-${name}`, title: label, yTitle: capital(arcUnit), height: 190 };
    return h(
      "div",
      {},
      arcChart({ ...options, lines, yRange, text, open }),
      await extremeList(name),
    );
  };
  const { emotions } = page;
  const highest = padded(
    emotions.flatMap((name) => [...page.arc[name], ...page.arc[`${name}_high`]]),
  )[1];
  const others = page.series.filter((name) => name !== "valence" && !emotions.includes(name));
  const first = emotions[0];
  return [
    h("h2", {}, "Emotions"),
    first && [
      note(
        `${term(first).meaning.replace(first, "the emotion")} The six share one scale (${term(first).arcUnit}). `,
        "Bands are 95% intervals. Under each chart are its peaks, with the words that drive them.",
      ),
      h(
        "div",
        { class: "panels" },
        await Promise.all(emotions.map((name) => panel(name, [0, highest]))),
      ),
    ],
    await Promise.all(
      others.map(async (name) => [
        h("h3", {}, term(name).label),
        note(explained(name)),
        await panel(name),
      ]),
    ),
  ];
}
