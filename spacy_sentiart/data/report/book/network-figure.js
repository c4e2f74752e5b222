// Characters in a ring, with a line for each relation.
import { DOWN, forPlotly, UP } from "shared/chart.js";
import { shorten } from "shared/format.js";

const MAX_WIDTH = 9;
const PALE = 0.3;

export const KEY =
  "The half of a line at a name shows how that character regards the other: blue is friendly, and orange hostile. " +
  "It is pale where its 95% interval takes in 0, and thicker where it rests on more sentences. " +
  "A dotted half has too little evidence. The intervals leave out misread pronouns and speakers.";

/** The characters who share the most sentences, each placed next to the one it shares most with. */
export function ring(relations, size) {
  const total = (rows) => rows.reduce((sum, row) => sum + row.sentences, 0);
  const own = Map.groupBy(relations, (row) => row.character);
  const left = [...own.keys()].sort((a, b) => total(own.get(b)) - total(own.get(a))).slice(0, size);
  const order = left.splice(0, 1);
  while (left.length) {
    const shared = (name) => total(own.get(order.at(-1)).filter((row) => row.other === name));
    order.push(left.sort((a, b) => shared(b) - shared(a)).shift());
  }
  const angle = (i) => (2 * Math.PI * (i + 0.5)) / order.length;
  return new Map(order.map((name, i) => [name, { x: Math.sin(angle(i)), y: Math.cos(angle(i)) }]));
}

export const between = (from, to, share) => ({
  x: from.x + share * (to.x - from.x),
  y: from.y + share * (to.y - from.y),
});

/** Each relation is the half of a line that starts at the character whose regard it is. */
function halfLines(places, edges) {
  const most = Math.max(1, ...edges.map((edge) => edge.sentences));
  return edges.flatMap(({ character, other, valence, valence_low, valence_high, sentences }) => {
    const [from, far] = [places.get(character), places.get(other)];
    const shape = (to, line, opacity) => ({
      type: "line",
      x0: from.x,
      y0: from.y,
      x1: to.x,
      y1: to.y,
      line,
      opacity,
      layer: "below",
    });
    const line = {
      color: valence > 0 ? UP : DOWN,
      width: Math.max(MAX_WIDTH * Math.sqrt(sentences / most), 1),
    };
    const half = shape(
      between(from, far, 0.5),
      line,
      valence_low > 0 || valence_high < 0 ? 1 : PALE,
    );
    const isAnswered = edges.some((edge) => edge.character === other && edge.other === character);
    return isAnswered
      ? half
      : [shape(far, { color: "#9a968c", width: 0.7, dash: "dot" }, 0.7), half];
  });
}

/** Where a name stands, so as to lie outside the ring. */
function side({ x, y }) {
  const end = y > 0 ? "top" : "bottom";
  return `${Math.abs(y) > 0.9 ? end : "middle"} ${x > 0 ? "right" : "left"}`;
}

export function networkFigure(places, edges, width) {
  const [nodes, isNarrow] = [[...places.values()], width < 500];
  const names = [...places.keys()].map((name) => forPlotly(shorten(name, 24)));
  const people = {
    x: nodes.map(({ x }) => x),
    y: nodes.map(({ y }) => y),
    text: isNarrow ? names.map((name) => name.replace(/(?<=.{6}) /, "<br>")) : names,
    textposition: nodes.map(side),
    textfont: { size: isNarrow ? 10 : 12, color: "#22252a" },
    mode: "markers+text",
    marker: { size: 11, color: "#22252a" },
    cliponaxis: false,
  };
  const layout = {
    shapes: halfLines(places, edges).sort((a, b) => a.opacity - b.opacity),
    xaxis: { visible: false, range: [-1.75, 1.75] },
    yaxis: { visible: false, range: [-1.2, 1.2] },
  };
  return { data: [people], layout };
}
