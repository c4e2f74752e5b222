// Merging, renaming and removing characters, into a cast.txt for the next run.
import { load } from "shared/data.js";
import { button, byId, controls, h, menu, note } from "shared/dom.js";
import { saveText } from "shared/save.js";
import { go, state, storedList } from "shared/state.js";

/** A cast file takes any name in quotation marks, and a plain one without. */
const quoted = (name) =>
  /^\p{L}[\p{L}\p{M}\p{N} .'’-]*$/u.test(name) && name.toLowerCase() !== "nobody"
    ? name
    : `"${name.replaceAll('"', '""')}"`;

/** Each edit turns a name into another, which may be in the cast already, or into null. */
function corrected(file, edits) {
  let people = new Map(file.people.map(({ name, aliases }) => [name, aliases]));
  let { narrators } = file;
  const done = [];
  for (const [from, to] of edits) {
    if (!people.has(from) || from === to) continue;
    const isMerged = people.has(to);
    done.push(
      to === null
        ? `Remove ${from}`
        : isMerged
          ? `Merge ${from} into ${to}`
          : `Rename ${from} to ${to}`,
    );
    if (isMerged) people.set(to, [...new Set([...people.get(to), ...people.get(from)])]);
    if (isMerged || to === null) people.delete(from);
    else
      people = new Map([...people].map(([name, aliases]) => [name === from ? to : name, aliases]));
    narrators = narrators.map(({ key, names }) => ({
      key,
      names: [...new Set(names.map((name) => (name === from ? to : name)))],
    }));
  }
  return { people, narrators, done };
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
  typeof edit[0] === "string" &&
  (edit[1] === null || typeof edit[1] === "string");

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
    others.length > 0 && [
      controls(
        menu("merged", "Is the same person as", others),
        button("Merge", () => edit(byId("merged").value), { id: "merge" }),
      ),
      controls(button("Remove: this is no character", () => edit(null), { id: "remove" })),
    ],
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
