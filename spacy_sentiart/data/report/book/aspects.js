// What the book judges, and in which words.
import { load, rowsOf } from "shared/data.js";
import { controls, h, link, note } from "shared/dom.js";
import { capital, counted, fixed, whole } from "shared/format.js";
import { openHits } from "shared/reader.js";
import { table } from "shared/table.js";

const HOLDERS = new Map([
  ["narrator", "the narrator"],
  ["speaker", "a speaker who is not known"],
]);
const RATINGS = [1, 2, 3, 4, 5];

/** The "opinions" or "descriptions" whose `column` has a `value`, and perhaps a `rating`. */
export async function opinions(group, column, value, rating) {
  const rows = rowsOf((await load("aspects"))[group]).filter(
    (row) => (!column || row[column] === value) && (!rating || row.rating === rating),
  );
  const hits = rows.map((row) => {
    const judged = row.rating ? `Rated ${row.rating} of 5` : "Only describes";
    const parts = [
      judged,
      row.aspect ? `about “${row.aspect}”` : "about nothing named",
      row.holder && `held by ${HOLDERS.get(row.holder) ?? row.holder}`,
    ];
    const marks = [row, { start: row.aspect_start, end: row.aspect_end }];
    return { start: row.start, end: row.end, marks, note: parts.filter(Boolean).join(" · ") };
  });
  const about = column ? ` of ${value ?? "nothing named"}` : "";
  return { title: `${capital(group)}${about}${rating ? `, rated ${rating}` : ""}`, hits };
}

function summary(id, title, rows, first, by, last) {
  const open = (rating) => (row) => openHits(["opinions", "opinions", by, row[by], rating]);
  const columns = [
    { ...first, open: open() },
    { key: "opinions", label: "Opinions", format: whole, open: open() },
    {
      key: "mean_rating",
      label: "Mean rating",
      format: (mean) => fixed(mean, 1),
      bar: (row) => (row.mean_rating - 1) / 4,
      open: open(),
    },
    ...RATINGS.map((rating) => ({
      key: `rated_${rating}`,
      label: `Rated ${rating}`,
      format: whole,
      open: open(rating),
    })),
    { key: "commonest_opinions", label: "Commonest opinions", prose: true },
    last,
  ];
  return table({ id, title, columns, rows });
}

export async function aspectsView() {
  const { aspects, kinds, opinions, descriptions } = await load("aspects");
  const unlinked = opinions.key.filter((key) => key === null).length;
  return [
    h("h2", {}, "What is judged"),
    note(
      "An aspect is what a sentence judges, such as “the inn”, and an opinion is the words that judge it, such as “dirty”. ",
      "Ratings run from 1, very negative, through 3 to 5, very positive. They take in the views of narrator and characters alike.",
    ),
    controls(
      link(`All ${counted(opinions.key.length, "opinion")}`, () =>
        openHits(["opinions", "opinions"]),
      ),
      link(`${whole(unlinked)} about nothing named`, () =>
        openHits(["opinions", "opinions", "key", null]),
      ),
      link(`${counted(descriptions.key.length, "description")}, not rated`, () =>
        openHits(["opinions", "descriptions"]),
      ),
    ),
    h("h3", {}, "By kind"),
    summary("kinds", "Kinds of aspect", rowsOf(kinds), { key: "kind", label: "Kind" }, "kind", {
      key: "commonest_aspects",
      label: "Commonest aspects",
      prose: true,
    }),
    h("h3", {}, "By aspect"),
    summary("aspects", "Aspects", rowsOf(aspects), { key: "aspect", label: "Aspect" }, "key", {
      key: "kind",
      label: "Kind",
    }),
  ];
}
