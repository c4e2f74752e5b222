// One character: its feelings over time, its profile and its relations.
import { correctionsButton, showCharacter } from "book/cast.js";
import { CAST_SMOOTHING, relationTable } from "book/relations.js";
import { arcChart, bandedLine } from "shared/arc-chart.js";
import { UP } from "shared/chart.js";
import { load, loadRows, page, rowsOf } from "shared/data.js";
import { controls, h, link, menu, note } from "shared/dom.js";
import { capital, counted, fixed, percent, range, score, whole } from "shared/format.js";
import { openHits } from "shared/reader.js";
import { choice, go } from "shared/state.js";
import { table } from "shared/table.js";
import { loadText } from "shared/text.js";

async function arcSection(name) {
  const { arcs } = await load("character-arcs");
  const [from, to] = [arcs.character.indexOf(name), arcs.character.lastIndexOf(name) + 1];
  if (from < 0)
    return note(
      "The book gives this character too few feelings and fortunes for a course over time.",
    );
  const series = choice("feeling", ["valence", ...page.feelings]);
  const own = Object.fromEntries(
    Object.entries(arcs).map(([key, column]) => [key, column.slice(from, to)]),
  );
  const isValence = series === "valence";
  const open = (position, options) => {
    openHits(
      isValence ? ["moments", name, position] : ["feelings", name, series, position],
      options,
    );
  };
  return [
    controls(
      menu("feeling", "Show", ["valence", ...page.feelings], series, (feeling) => go({ feeling })),
    ),
    note(
      isValence
        ? "How pleasant the character’s feelings and fortunes are. "
        : `How often the character feels ${series}, per sentence that it is in. `,
      "The line breaks off while it is off stage, and the 95% band shows how thin the evidence is.",
    ),
    arcChart({
      id: "character-arc",
      title: `${name}: ${series}`,
      yTitle: isValence ? "Valence (−1 to 1)" : `${capital(series)} per sentence`,
      lines: [bandedLine(own, series, capital(series), UP)],
      text: await loadText(0),
      height: 260,
      smoothing: CAST_SMOOTHING,
      open,
    }),
  ];
}

async function feelingsSection(character, number) {
  const felt = (await loadRows("feelings")).filter(
    (row) => row.who_who === number && row.modality === "actual",
  );
  const rows = page.feelings.map((feeling) => ({
    feeling,
    count: felt.filter((row) => row.emotion === feeling).length,
    per_sentence: character[feeling],
    covers: page.terms.feelings[feeling],
  }));
  const open = (row) => openHits(["feelings", character.name, row.feeling]);
  const columns = [
    { key: "feeling", label: "Feeling", format: capital },
    { key: "count", label: "Times", format: whole, open },
    { key: "per_sentence", label: "Share of its sentences", format: (rate) => percent(rate, 1) },
    { key: "covers", label: "Covers" },
  ];
  return [
    h("h3", {}, "Feelings over time"),
    await arcSection(character.name),
    h("h3", {}, "Feelings in all"),
    note(
      "Those that are denied, imagined, asked about or doubtful do not count, so these are a sample.",
    ),
    table({
      id: "feelings",
      title: `${character.name}: feelings`,
      columns,
      rows: rows.sort((a, b) => b.count - a.count),
    }),
  ];
}

function profileSection(character) {
  if (character.valence === null)
    return [
      h("h3", {}, "Profile"),
      note("The book shows too little of this character for a profile."),
    ];
  const rows = ["good", ...page.dimensions].map((dimension) => ({
    dimension,
    value: character[dimension],
    low: character[`${dimension}_low`],
    high: character[`${dimension}_high`],
    percentile: character[`${dimension}_percentile`],
    meaning: page.terms.profile[dimension],
  }));
  const open = (row) => openHits(["evidence", character.name, row.dimension]);
  const columns = [
    { key: "dimension", label: "Dimension", format: capital },
    { key: "value", label: "Value", format: (value) => score(value), open },
    { key: "low", label: "95% interval", format: (low, row) => range(low, row.high) },
    {
      key: "percentile",
      label: "Percentile",
      format: (rank) => fixed(rank, 0),
      bar: (row) => row.percentile / 100,
      open,
    },
    { key: "meaning", label: "Meaning", prose: true },
  ];
  return [
    h("h3", {}, "Profile"),
    note(
      "The five traits run from about −1 to 1. Valence, arousal and emotion potential are small, so compare them by their percentiles: ",
      "0 is the lowest in this book and 100 the highest. A number opens its evidence.",
    ),
    table({ id: "profile", title: `${character.name}: profile`, columns, rows }),
  ];
}

async function relationsSection(name) {
  const rows = rowsOf((await load("relations")).table).filter((row) =>
    [row.character, row.other].includes(name),
  );
  rows.sort((a, b) => b.sentences - a.sentences);
  return [
    h("h3", {}, "Relations"),
    rows.length
      ? relationTable("own-relations", `${name}: relations`, rows)
      : note("None rests on five sentences."),
  ];
}

export async function characterView() {
  const cast = await loadRows("cast");
  const names = cast.map(({ name }) => name);
  const number = names.indexOf(choice("who", names));
  if (number < 0) return [h("h2", {}, "No character was found")];
  const character = cast[number];
  const { name, gender, aliases } = character;
  const count = (key, noun) =>
    link(counted(character[key], noun, key), () => openHits([key, name]), { id: key });
  return [
    h("h2", {}, name),
    note(
      [
        gender && capital(gender),
        character.is_narrator && "Narrates as “I”",
        aliases && `Named as: ${aliases}`,
      ]
        .filter(Boolean)
        .join(" · "),
    ),
    controls(
      count("mentions", "mention"),
      page.has.profiles && count("references", "reference"),
      count("speeches", "speech"),
      menu("who", "Character", names, name, showCharacter),
      correctionsButton(),
    ),
    note(
      "A mention is a use of a name, in a play also as a speaker’s label. ",
      page.has.profiles && "References also take in descriptions and pronouns.",
    ),
    page.has.feelings && (await feelingsSection(character, number)),
    page.has.profiles && profileSection(character),
    page.has.relations && (await relationsSection(name)),
  ];
}
