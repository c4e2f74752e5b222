// A stretch of a book as elements, with its lines, speakers, tinted words and marked hits.
import { countBelow } from "shared/data.js";
import { h } from "shared/dom.js";
import { fixed, signed } from "shared/format.js";

const MAX_TINT = 0.5;

/** The tinted words of a `series` between two offsets. */
export function wordsIn(series, { start, end }) {
  const words = [];
  for (let i = countBelow(series.starts, start); series.starts[i] < end; i++) {
    const [from, share] = [series.starts[i], series.hundredths[i] / 100];
    words.push({ start: from, end: from + series.lengths[i], share, negated: series.negated[i] });
  }
  return words;
}

function blocksIn({ blocks }, { start, end }) {
  const found = [];
  for (let i = countBelow(blocks.end, start + 1); blocks.start[i] < end; i++) {
    found.push({ start: blocks.start[i], end: blocks.end[i], kind: blocks.kind[i] });
  }
  return found;
}

/** Prose is unwrapped. Paragraphs, lines of verse and the parts of a play keep their breaks. */
function laidOut(text, start, end) {
  const raw = text.cut(start, end);
  return raw.replace(/\s+/g, (gap, index) => {
    if (/\n\s*\n/.test(gap)) return "\n\n";
    const offset = start + [...raw.slice(0, index)].length;
    return gap.includes("\n") && text.breaks.has(offset) ? "\n" : " ";
  });
}

function tinted(content, { share, negated }, fullTint) {
  const attributes = {
    class: `word ${share > 0 ? "up" : "down"}${negated ? " negated" : ""}`,
    style: `--tint: ${MAX_TINT * Math.min(Math.abs(share) / fullTint, 1)}`,
    title: `${signed(share, fixed)}${negated ? ", negated" : ""}`,
  };
  return h("span", attributes, content);
}

/** One sentence. Each of the `marks` has a `start` and an `end`. */
export function sentenceNode(text, number, series, marks) {
  const extent = text.extent(number);
  const overlapping = marks.filter(({ start, end }) => start < extent.end && end > extent.start);
  const layers = [series ? wordsIn(series, extent) : [], overlapping, blocksIn(text, extent)];
  const edges = [extent, ...layers.flat()].flatMap(({ start, end }) => [start, end]);
  const cuts = [...new Set(edges)].filter((at) => at >= extent.start && at <= extent.end);
  cuts.sort((a, b) => a - b);
  const pieces = cuts.slice(0, -1).map((from, i) => {
    const covers = ({ start, end }) => start <= from && from < end;
    const [word, mark, block] = layers.map((layer) => layer.find(covers));
    let piece = laidOut(text, from, cuts[i + 1]);
    if (word) piece = tinted(piece, word, series.fullTint);
    if (mark) piece = h("mark", {}, piece);
    return block ? h("span", { class: block.kind }, piece) : piece;
  });
  return h("span", { class: "sentence", "data-sentence": number }, pieces);
}
