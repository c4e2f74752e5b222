// The relations in the whole book or at one place in it.
import { narratorNote, showCharacter } from "book/cast.js";
import { between, KEY, networkFigure, ring } from "book/network-figure.js";
import { isNear, relationTable } from "book/relations.js";
import { pointChart } from "shared/chart.js";
import { load, loadRows, page, rowsOf } from "shared/data.js";
import { controls, h, menu, note } from "shared/dom.js";
import { fixed, percent, signed } from "shared/format.js";
import { openHits } from "shared/reader.js";
import { choice, follow, go, state } from "shared/state.js";
import { loadText } from "shared/text.js";

const SIZES = [12, 6, 20, 30];

/** The relations as they stand at a step of their arcs. */
function atStep({ table, arcs, position }, contacts, text, step) {
  const near = contacts.filter((row) => isNear(text, row, position[step]));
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
    caption: KEY,
    figure: (width) => networkFigure(places, edges, width),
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
      KEY,
      ` Each place on the slider takes in the ${percent(page.characterWindow)} of the text around it.`,
    ),
    narratorNote(await loadRows("cast")),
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
