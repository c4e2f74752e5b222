// The main characters in a ring, with their relations in the whole book or at one place in it.
import { showCharacter } from "book/cast.js";
import { relationTable } from "book/relations.js";
import { DOWN, forPlotly, pointChart, UP } from "shared/chart.js";
import { load, loadRows, page, rowsOf } from "shared/data.js";
import { controls, h, menu, note } from "shared/dom.js";
import { fixed, percent, shorten, signed } from "shared/format.js";
import { openHits } from "shared/reader.js";
import { choice, follow, go, state } from "shared/state.js";
import { loadText } from "shared/text.js";

const SIZES = [12, 6, 20, 30];
const NEUTRAL = "#a9a59b";
// A regard nearer to 0 than this is drawn grey, and one this far from it in full colour.
const [FAINT, FULL] = [0.05, 0.5];
const MAX_WIDTH = 9;

/** The characters who share the most sentences, each placed next to the one it shares most with. */
function ring(relations, size) {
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

/** The relations as they stand at a step of their arcs. */
function atStep({ table, arcs, position }, contacts, text, step) {
  const near = contacts.filter(
    ({ start }) => Math.abs(text.positionOf(start) - position[step]) <= page.characterWindow / 2,
  );
  const byPair = Map.groupBy(near, (row) => `${row.character}\n${row.other}`);
  const rows = rowsOf(table).map(({ character, other }, i) => {
    const at = i * position.length + step;
    const sentences = new Set(
      byPair.get(`${character}\n${other}`)?.map(({ start }) => text.sentenceAt(start)),
    ).size;
    return {
      character,
      other,
      valence: arcs.valence[at],
      valence_low: arcs.low[at],
      valence_high: arcs.high[at],
      sentences,
    };
  });
  return rows.filter((row) => row.valence !== null && row.sentences > 0);
}

const between = (from, to, share) => ({
  x: from.x + share * (to.x - from.x),
  y: from.y + share * (to.y - from.y),
});

/** Each relation is the half of a line that starts at the character whose regard it is. */
function figure(places, edges, width, isSaved) {
  const most = Math.max(1, ...edges.map((edge) => edge.sentences));
  const shapes = edges
    .toSorted((a, b) => a.sentences - b.sentences)
    .map(({ character, other, valence, sentences }) => {
      const from = places.get(character);
      const to = between(from, places.get(other), 0.5);
      const color = Math.abs(valence) < FAINT ? NEUTRAL : valence > 0 ? UP : DOWN;
      const line = { color, width: Math.max(MAX_WIDTH * Math.sqrt(sentences / most), 1) };
      const opacity = 0.4 + 0.6 * Math.min(Math.abs(valence) / FULL, 1);
      return {
        type: "line",
        x0: from.x,
        y0: from.y,
        x1: to.x,
        y1: to.y,
        line,
        opacity,
        layer: "below",
      };
    });
  const [nodes, isNarrow] = [[...places.values()], width < 500];
  const label = (name) =>
    forPlotly(shorten(name, 24)).replace(
      isNarrow || places.size <= 12 ? /(?<=.{6}) / : /^$/,
      "<br>",
    );
  const side = ({ x, y }) =>
    `${y > 0.9 ? "top" : y < -0.9 ? "bottom" : "middle"} ${x > 0 ? "right" : "left"}`;
  const people = {
    x: nodes.map(({ x }) => x),
    y: nodes.map(({ y }) => y),
    text: [...places.keys()].map(label),
    textposition: nodes.map(side),
    textfont: { size: isNarrow ? 10 : 12, color: "#22252a" },
    mode: "markers+text",
    marker: { size: 11, color: "#22252a" },
    cliponaxis: false,
    showlegend: false,
  };
  const keys = [
    ["Friendly", UP],
    ["Hostile", DOWN],
    ["Near 0", NEUTRAL],
  ].map(([name, color]) => ({
    x: [null],
    y: [null],
    name,
    mode: "lines",
    line: { color, width: 5 },
  }));
  const reach = isNarrow ? 1.7 : 1.6;
  const layout = {
    shapes,
    showlegend: isSaved,
    xaxis: { visible: false, range: [-reach, reach] },
    yaxis: { visible: false, range: [-1.2, 1.2] },
  };
  return { data: [people, ...keys], layout };
}

export async function networkView() {
  const [relations, text] = [await load("relations"), await loadText(0)];
  const [all, size] = [rowsOf(relations.table), choice("size", SIZES)];
  const places = ring(all, size);
  const where = h("output", { for: "step" });
  const slider = h("input", { id: "step", type: "range", min: 0, max: relations.position.length });
  const list = h("div");
  let [edges, position] = [[], null];

  const openEdge = (edge) => openHits(["contacts", edge.character, edge.other, position]);
  const points = () => [
    ...[...places].map(([name, place]) => ({
      ...place,
      label: name,
      open: () => showCharacter(name),
    })),
    ...edges.flatMap((edge) => {
      const label = `${edge.character} toward ${edge.other}: ${signed(edge.valence, fixed)}, in ${edge.sentences} sentences`;
      const [from, to] = [places.get(edge.character), places.get(edge.other)];
      return Array.from({ length: 20 }, (_, i) => ({
        ...between(from, to, 0.1 + i / 50),
        label,
        open: () => openEdge(edge),
      }));
    }),
  ];
  const chart = pointChart({
    id: "network",
    title: () => `Relations ${position === null ? "in the whole book" : `at ${percent(position)}`}`,
    height: innerWidth < 500 ? 340 : 460,
    hint: "Click a name for its page, or a line for its passages.",
    figure: (width, isSaved) => figure(places, edges, width, isSaved),
    rows: () => edges,
    points,
  });

  slider.oninput = () => go({ step: Number(slider.value) || null }, { replace: true });
  follow(
    list,
    (key) => key === "step",
    async () => {
      const step = relations.position.findIndex((_, i) => `${i + 1}` === state().step);
      const rows = step < 0 ? all : atStep(relations, await loadRows("contacts"), text, step);
      return () => {
        position = relations.position[step] ?? null;
        edges = rows.filter(({ character, other }) => places.has(character) && places.has(other));
        const chapter = position !== null && text.chapterTitle(text.sentenceAtPosition(position));
        where.textContent =
          position === null
            ? "The whole book"
            : [percent(position), chapter].filter(Boolean).join(" · ");
        slider.value = step + 1;
        slider.ariaValueText = where.textContent;
        const sorted = rows.toSorted((a, b) => b.sentences - a.sentences);
        list.replaceChildren(
          ...relationTable("relations", `Relations: ${where.textContent}`, sorted, position),
        );
        chart.redraw();
      };
    },
  );
  return [
    h("h2", {}, "Relations"),
    note(
      "The half of a line at a name shows how that character regards the other: blue is friendly, orange hostile and grey near 0. ",
      `A thicker line rests on more sentences. Each place on the slider takes in the ${percent(page.characterWindow)} of the text around it.`,
    ),
    controls(
      h("label", { for: "step" }, "Move through the book"),
      slider,
      menu(
        "size",
        "Characters",
        SIZES.toSorted((a, b) => a - b),
        size,
        (chosen) => go({ size: chosen }),
      ),
    ),
    h("p", { class: "readout" }, where),
    chart,
    h("h3", {}, "All relations, drawn or not"),
    list,
  ];
}
