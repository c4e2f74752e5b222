// Lists of the sentences that go furthest in a series.
import { nearest } from "shared/data.js";
import { fixed, percent, term } from "shared/format.js";
import { loadText } from "shared/text.js";

const LISTED = 100;
const LISTED_NEARBY = 25;

/** The sentences from `first` up to `after`, those that pull furthest from the book's mean first. */
async function ranked(text, name, first, after, count, sign) {
  const { values } = await text.series(name);
  let [sum, length] = [0, 0];
  values.forEach((value, i) => {
    if (value === null) return;
    sum += value * text.lengths[i];
    length += text.lengths[i];
  });
  // A long sentence weighs more in a passage, but a short one is no less telling to read.
  const pull = (i) => (values[i] - sum / length) * Math.sqrt(text.lengths[i]);
  const size = (i) => (sign ? sign * pull(i) : Math.abs(pull(i)));
  const numbers = Array.from({ length: after - first }, (_, i) => first + i);
  return numbers
    .filter((i) => values[i] !== null && size(i) > 0)
    .sort((a, b) => size(b) - size(a))
    .slice(0, count)
    .map((i) => ({
      ...text.extent(i),
      text: text.number,
      marks: [],
      note: `${term(name).label} ${fixed(values[i])}`,
    }));
}

/** Valence goes both ways, and the other series show by being high. */
const direction = (name) => (name === "valence" ? 0 : 1);

/** The strongest sentences of a text, or of the stretch between two of its offsets. */
export async function strongest(name, where, number = 0, [start, end] = [0, Infinity]) {
  const text = await loadText(number);
  const [first, after] = [text.sentenceAt(start), text.sentenceAt(end - 1) + 1];
  const hits = await ranked(text, name, first, after, LISTED, direction(name));
  return { title: `${term(name).label} in ${where}, strongest sentences first`, hits, tint: name };
}

/** The strongest sentences under the middle half of a `window`, from the nearest to a position. */
export async function nearby(name, position, window, number = 0) {
  const text = await loadText(number);
  const [first, last] = [-1, 1].map((side) =>
    text.sentenceAtPosition(position + (side * window) / 4),
  );
  const hits = await ranked(text, name, first, last + 1, LISTED_NEARBY, direction(name));
  hits.sort((a, b) => a.start - b.start);
  return {
    title: `${term(name).label} around ${percent(position)}: the strongest sentences`,
    hits,
    first: nearestHit(text, hits, position),
    tint: name,
  };
}

export const nearestHit = (text, hits, position) =>
  Math.max(
    nearest(hits, ({ start }) => Math.abs(text.positionOf(start) - position)),
    0,
  );
