// The whole cast in a table.
import { loadRows, page } from "shared/data.js";
import { button, controls, h, link, note } from "shared/dom.js";
import { capital, fixed, whole } from "shared/format.js";
import { openHits } from "shared/reader.js";
import { go } from "shared/state.js";
import { table } from "shared/table.js";

export const showCharacter = (name) => go({ view: "character", who: name });

export const correctionsButton = () =>
  button("Correct the cast", () => go({ view: "corrections" }), { id: "correct-cast" });

const rankColumn = (name) => ({
  key: `${name}_percentile`,
  label: capital(name),
  meaning: page.terms.profile[name],
  format: (rank) => fixed(rank, 0),
  bar: (row) => row[`${name}_percentile`] / 100,
  open: (row) => openHits(["evidence", row.name, name]),
});

/** A wrong narrator colours a whole book's figures, so the views of people say who it is. */
export function narratorNote(cast) {
  const names = cast.filter((row) => row.is_narrator && row.aliases).map(({ name }) => name);
  const claim = `The “I” of the narration is taken to be ${names.join("; ")}, who gets its feelings and its judgements of others. `;
  return (
    names.length > 0 &&
    h(
      "p",
      { class: "notice", id: "narrators" },
      claim,
      link("Correct this", () => go({ view: "corrections" })),
    )
  );
}

export async function castView() {
  const rows = await loadRows("cast");
  const count = (key, meaning) => ({
    key,
    label: capital(key),
    meaning,
    format: whole,
    open: (row) => openHits([key, row.name]),
  });
  const good = {
    key: "good",
    label: "Good",
    meaning: page.terms.profile.good,
    format: (value) => fixed(value),
    open: (row) => openHits(["evidence", row.name, "good"]),
  };
  const columns = [
    { key: "name", label: "Character", open: (row) => showCharacter(row.name) },
    count("mentions", "How often the book names the character, in a play also as a speaker."),
    count("speeches", "How many speeches are given to the character."),
    page.has.profiles && [good, page.dimensions.map(rankColumn)],
    { key: "gender", label: "Gender" },
    { key: "aliases", label: "Also called" },
  ];
  return [
    h("h2", {}, "The cast"),
    note(
      "A name opens the character’s page, and a number opens its passages. The cast was found automatically, and may lack or confuse people. ",
      page.has.profiles
        ? "Bars are percentiles among this book’s characters: 0 is the lowest and 100 the highest. They rest on what each does, says, feels and is called. A dash means too little evidence."
        : "These are the people whom speakers’ labels or speech tags name. A speech without one, or with only a pronoun, is nobody’s here. Profiles, feelings and relations are read in English only.",
    ),
    narratorNote(rows),
    controls(correctionsButton()),
    rows.length
      ? table({ id: "cast", title: "The cast", columns, rows })
      : h("p", {}, "No character was found."),
  ];
}
