// A book's parts and chapters, laid along the axis of an arc.
import { forPlotly } from "shared/chart.js";
import { h } from "shared/dom.js";
import { shorten } from "shared/format.js";
import { openSentence } from "shared/reader.js";

const LETTER_PIXELS = 7;
const MIN_LETTERS = 6;
// The number in "Chapter XII" or "3. The Storm", or the word after the first, as in "Book One".
const NUMBER = /^(?:\p{L}+\.?\s+)?([IVXLC]+|\d+)(?![\p{L}\d'’])/u;
const SECOND_WORD = /^(\p{L}+)\s+(\p{L}+)/u;

/** For each name its number, if most of the names are numbered. */
function numbersOf(names) {
  const isUsual = (found) => found.filter(Boolean).length > names.length / 2;
  const numbers = names.map((name) => name.match(NUMBER)?.[1]);
  if (isUsual(numbers)) return numbers;
  const words = names.map((name) => name.match(SECOND_WORD) ?? []);
  const seconds = words.map(([, first, second]) => (first === words[0][1] ? second : undefined));
  return isUsual(seconds) ? seconds : [];
}

/** The divisions at one level: 0 for the outermost, or -1 for the chapters. */
function divisions(text, level) {
  const found = [];
  for (const chapter of text.chapters) {
    const name = chapter.path.at(level) ?? "";
    if (level === 0 && found.at(-1)?.name === name) found.at(-1).to = chapter.to;
    else found.push({ ...chapter, name, title: level === 0 ? name : chapter.title });
  }
  return found;
}

const levelsOf = (text) => (text.chapters.some(({ path }) => path.length > 1) ? [-1, 0] : [-1]);

/** The divisions that there is room to label in a `width`, each with its `label`. */
function labelled(text, level, width) {
  const kept = [];
  let free = 0;
  const all = divisions(text, level);
  const numbers = numbersOf(all.map(({ name }) => name));
  for (const [i, division] of all.entries()) {
    const { name, from, to } = division;
    // A number may run over the next divisions, but a title must keep to its own.
    const room = Math.floor(((to - from) * width) / LETTER_PIXELS) - 1;
    const number = numbers[i] ?? (room < MIN_LETTERS ? `[${i + 1}]` : null);
    const label = name.length <= room ? name : (number ?? shorten(name, room));
    const end = from * width + (label.length + (label === number ? 2 : 0)) * LETTER_PIXELS;
    if (from * width >= free && end <= width + 20) {
      kept.push({ ...division, label });
      free = end;
    }
  }
  return kept;
}

/** Plotly's axis for the outermost divisions, in a figure that is saved. */
export function chapterAxis(text, width) {
  const ticks = labelled(text, levelsOf(text).at(-1), width * 0.8);
  return {
    overlaying: "x",
    side: "top",
    range: [0, 1],
    tickvals: ticks.map(({ from }) => from),
    ticktext: ticks.map(({ label }) => forPlotly(label)),
    tickfont: { size: 10 },
    tickangle: 0,
    ticks: "outside",
    showgrid: false,
    zeroline: false,
  };
}

/** A strip per level, on which a click opens a division. The reader's menu is its keyboard twin. */
export function ruler(text) {
  if (text.chapters.length < 2) return null;
  const node = h("div", { "aria-hidden": "true" });
  const segment = ({ from, to, title, sentence }) =>
    h("div", {
      title,
      style: `left: ${100 * from}%; width: ${100 * (to - from)}%`,
      onclick: () => openSentence(sentence, { keepFocus: true }),
    });
  const tag = ({ from, label }) => h("span", { style: `left: ${100 * from}%` }, label);
  node.fit = (left, width) => {
    const style = `margin: 0 0 1px ${left}px; width: ${width}px`;
    const strip = (level) =>
      h(
        "div",
        { class: "ruler", style },
        divisions(text, level).map(segment),
        labelled(text, level, width).map(tag),
      );
    node.replaceChildren(...levelsOf(text).map(strip));
  };
  return node;
}
