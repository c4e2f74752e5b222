// Numbers and names as the pages write them.
import { page } from "shared/data.js";

const MISSING = "–";

export const capital = (name) => name[0].toUpperCase() + name.slice(1).replaceAll("_", " ");

export const whole = (value) => (value == null ? MISSING : Math.round(value).toLocaleString("en"));

export const counted = (count, noun, plural = `${noun}s`) =>
  `${whole(count)} ${count === 1 ? noun : plural}`;

export function fixed(value, digits = 2) {
  if (value == null) return MISSING;
  const text = Math.abs(value).toFixed(digits);
  return value < 0 && Number(text) ? `−${text}` : text;
}

/** With three decimals, or with two significant digits where that shows more. */
export function score(value) {
  const size = Math.abs(value);
  return fixed(
    value,
    size ? Math.min(Math.max(1 - Math.floor(Math.log10(size)), size < 1 ? 3 : 2), 6) : 3,
  );
}

export const signed = (value, format = score) => (value > 0 ? "+" : "") + format(value);

export const percent = (share, digits = 0) =>
  share == null ? MISSING : `${fixed(100 * share, digits)}%`;

export const range = (low, high, format = score) =>
  low == null ? MISSING : `${format(low)} to ${format(high)}`;

export function pValue(p) {
  if (p == null) return MISSING;
  return p < 0.001 ? "< .001" : p.toFixed(3).replace(/^0/, "");
}

export const pEquals = (p) => `p ${p < 0.001 ? "" : "= "}${pValue(p)}`.replaceAll(" ", "\u00a0");

export const shorten = (text, length) => {
  const letters = [...text];
  return letters.length > length ? `${letters.slice(0, length - 1).join("")}…` : text;
};

/** A series' `label`, `unit`, `meaning` and `colour`. */
export const term = (series) => page.terms.series[series];

export const withUnit = (series) => `${term(series).label} (${term(series).unit})`;

/** The axis of one book's arc, which a preset may give a scale of its own. */
export const arcAxis = (series) => `${term(series).label} (${term(series).arcUnit})`;

export const explained = (series) => `${withUnit(series)}: ${term(series).meaning}`;

export const seriesOptions = (names = page.series) => names.map((name) => [name, term(name).label]);

// Below this correlation, a shape explains less than half of an arc's movement.
const CLOSE_FIT = 0.7;

/** What the shape test found, and what it did not. */
export function shapeText({ name, nearest, correlation, p_value: p }) {
  const moves = (more) =>
    `The arc moves ${more} than the same text would, shuffled in blocks (${pEquals(p)}).`;
  const known = `“${nearest}”, ${page.terms.shapes[nearest]}`;
  const r = `correlation r = ${fixed(correlation)}`;
  if (name !== nearest) {
    const likeness = nearest ? ` So its likeness to ${known} (${r}), may be chance.` : "";
    return `No clear shape. ${moves("no more")}${likeness}`;
  }
  const fit = correlation < CLOSE_FIT ? "fits it only loosely" : "fits it closely";
  return `${moves("more")} The nearest of six basic shapes is ${known}, which ${fit} (${r}).`;
}

export const P_OF_SHAPE =
  "Here p is how often shuffled text moves as much. It tests the movement and not the name, and must be at most .05 for a clear shape.";
