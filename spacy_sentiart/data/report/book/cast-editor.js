// Merging, renaming and removing characters, and naming the narrator, into a cast.txt for the next run.
import { load } from "shared/data.js";
import { button, byId, controls, h, menu, note } from "shared/dom.js";
import { saveText } from "shared/save.js";
import { go, state, storedList } from "shared/state.js";

/** A cast file takes any name in quotation marks, and a plain one without. */
const quoted = (name) =>
  /^\p{L}[\p{L}\p{M}\p{N} .'’-]*$/u.test(name) && name.toLowerCase() !== "nobody"
    ? name
    : `"${name.replaceAll('"', '""')}"`;

/** Turn a name into another, which may be in the cast already, or into null. Says what it did. */
function replaceName(cast, from, to) {
  const swap = (name) => (name === from ? to : name);
  for (const line of cast.narrators) line.names = [...new Set(line.names.map(swap))];
  if (to !== null && !cast.people.has(to)) {
    cast.people = new Map([...cast.people].map(([name, aliases]) => [swap(name), aliases]));
    return `Rename ${from} to ${to}`;
  }
  if (to !== null)
    cast.people.set(to, [...new Set([...cast.people.get(to), ...cast.people.get(from)])]);
  cast.people.delete(from);
  return to === null ? `Remove ${from}` : `Merge ${from} into ${to}`;
}

/** Each edit is a name and what it becomes, or null and the whole book's narrator. */
function corrected(file, edits) {
  const people = new Map(file.people.map(({ name, aliases }) => [name, aliases]));
  const cast = { people, narrators: structuredClone(file.narrators), done: [] };
  for (const [from, to] of edits) {
    if (from === null && (to === null || cast.people.has(to))) {
      cast.narrators = [{ key: "@narrator", names: [to] }];
      cast.done.push(`The narrator is ${to ?? "nobody"}`);
    } else if (cast.people.has(from) && from !== to) {
      cast.done.push(replaceName(cast, from, to));
    }
  }
  return cast;
}

function fileText(header, { people, narrators }) {
  const lines = [
    ...header,
    "",
    ...[...people].map(([name, aliases]) =>
      `${quoted(name)}: ${aliases.map(quoted).join("; ")}`.trim(),
    ),
    "",
    ...narrators.map(
      ({ key, names }) =>
        `${key}: ${names.map((name) => (name === null ? "nobody" : quoted(name))).join("; ")}`,
    ),
  ];
  return `${lines.join("\n")}\n`;
}

const isEdit = (edit) =>
  Array.isArray(edit) &&
  edit.length === 2 &&
  edit.every((name) => name === null || typeof name === "string");

export async function castEditor() {
  const [file, edits] = [await load("cast-file"), (storedList("edits") ?? []).filter(isEdit)];
  const cast = corrected(file, edits);
  const names = [...cast.people.keys()];
  const store = (list, who) => go({ edits: list.length ? JSON.stringify(list) : null, who });
  const edit = (to) => store([...edits, [byId("edited").value, to]], to);
  const who = names.includes(state().who) ? state().who : names[0];
  const others = names.filter((name) => name !== who);
  const rename = (event) => {
    event.preventDefault();
    const name = byId("new-name").value.replace(/\s+/g, " ").trim();
    if (name && name !== who) edit(name);
  };
  const narrators = [...new Set(cast.narrators.flatMap((line) => line.names))].filter(Boolean);
  const text = fileText(file.header, cast);
  return [
    h("h2", {}, "Correct the cast"),
    note(
      "Make your corrections, save cast.txt over the one in this page’s folder, and run the same command again. ",
      "If you gave a file as --cast, give the new one there. The numbers on this page change only with that run.",
    ),
    controls(menu("edited", "Character", names, who, (name) => go({ who: name }))),
    note(`Named as: ${cast.people.get(who)?.join("; ") || "nothing else"}`),
    h(
      "form",
      { class: "controls", onsubmit: rename },
      h("label", {}, "New name ", h("input", { id: "new-name", type: "text", required: true })),
      h("button", { id: "rename", type: "submit" }, "Rename"),
    ),
    note(
      "Wherever the book has the new name, that will count as a mention too. A name that is in the cast merges the two.",
    ),
    others.length > 0 && [
      controls(
        menu("merged", "Is the same person as", others),
        button("Merge", () => edit(byId("merged").value), { id: "merge" }),
      ),
      controls(button("Remove: this is no character", () => edit(null), { id: "remove" })),
    ],
    note(`The “I” of the narration: ${narrators.join("; ") || "nobody"}.`),
    controls(
      button(`${who} narrates the whole book`, () => store([...edits, [null, who]], who), {
        id: "narrates",
      }),
      button("Nobody in the cast does", () => store([...edits, [null, null]], who), {
        id: "no-narrator",
      }),
    ),
    h("h3", {}, "Your corrections"),
    cast.done.length
      ? h(
          "ol",
          { id: "edits" },
          cast.done.map((line) => h("li", {}, line)),
        )
      : note("None yet."),
    controls(
      button("Save cast.txt", () => saveText("cast.txt", text), { id: "save-cast" }),
      edits.length > 0 &&
        button("Undo the last", () => store(edits.slice(0, -1), edits.at(-1)[0]), { id: "undo" }),
    ),
    h("details", {}, h("summary", {}, "The file"), h("pre", {}, text)),
  ];
}
