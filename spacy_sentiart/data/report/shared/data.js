// The page's data, in parts that are unpacked when they are first needed.
import { byId } from "shared/dom.js";

/** A function that works each of its answers out only once. */
export function remembered(work) {
  const answers = new Map();
  return (key) => {
    if (!answers.has(key)) answers.set(key, work(key));
    return answers.get(key);
  };
}

export const load = remembered((name) => {
  const binary = atob(byId(`data-${name}`).textContent);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream).json();
});

/** A table's rows, from its columns. */
export function rowsOf(columns) {
  const names = Object.keys(columns);
  return columns[names[0]].map((_, i) => {
    const row = {};
    for (const name of names) row[name] = columns[name][i];
    return row;
  });
}

export const loadRows = remembered(async (name) => rowsOf(await load(name)));

export function runningSums(values) {
  let sum = 0;
  return values.map((value) => {
    sum += value;
    return sum;
  });
}

/** How many of some sorted numbers lie below a value. */
export function countBelow(sorted, value) {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The place of the item with the least `distance`, or -1 if there is none. */
export function nearest(items, distance) {
  const distances = items.map(distance);
  return distances.indexOf(distances.reduce((a, b) => Math.min(a, b), Infinity));
}

/** One of several series of `length` steps that follow each other. */
export const nth = (values, index, length) => values.slice(index * length, (index + 1) * length);

export const page = await load("page");
