// Adding, merging, renaming and removing characters, and naming the narrator, into a cast.txt for the next run.
import { corrected, fileText, isEdit } from "book/cast-file.js";
import { load } from "shared/data.js";
import { button, byId, controls, h, menu, note } from "shared/dom.js";
import { saveText } from "shared/save.js";
import { choice, go, storedList } from "shared/state.js";

function nameForm(id, label, action, onName) {
  const input = h("input", { id, type: "text", required: true });
  const onsubmit = (event) => {
    event.preventDefault();
    const name = input.value.replace(/\s+/g, " ").trim();
    if (name) onName(name);
  };
  return h(
    "form",
    { class: "controls", onsubmit },
    h("label", {}, `${label} `, input),
    h("button", { type: "submit" }, action),
  );
}

/** What can be done to one character. `edit(from, to)` adds an edit. */
function characterControls(cast, edit) {
  const names = [...cast.people.keys()];
  const who = choice("who", names);
  const others = names.filter((name) => name !== who);
  const narrators = [...new Set(cast.narrators.flatMap((line) => line.names))].filter(Boolean);
  return [
    controls(menu("edited", "Character", names, who, (name) => go({ who: name }))),
    note(`Named as: ${cast.people.get(who).join("; ") || "nothing else"}`),
    nameForm("new-name", "New name", "Rename", (name) => edit(who, name)),
    note(
      "Wherever the book has the new name, that will count as a mention too. A name that is in the cast merges the two.",
    ),
    others.length > 0 && [
      controls(
        menu("merged", "Is the same person as", others),
        button("Merge", () => edit(who, byId("merged").value), { id: "merge" }),
      ),
      controls(button("Remove: this is no character", () => edit(who, null), { id: "remove" })),
    ],
    note(`The “I” of the narration: ${narrators.join("; ") || "nobody"}.`),
    controls(
      button(`${who} narrates the whole book`, () => edit(null, who), { id: "narrates" }),
      button("Nobody in the cast does", () => edit(null, null), { id: "no-narrator" }),
    ),
  ];
}

export async function castEditor() {
  const [file, edits] = [await load("cast-file"), (storedList("edits") ?? []).filter(isEdit)];
  const cast = corrected(file, edits);
  const store = (list, who) => go({ edits: list.length ? JSON.stringify(list) : null, who });
  const edit = (from, to) => store([...edits, [from, to]], to);
  const [text, done] = [fileText(file.header, cast), cast.done.map((line) => h("li", {}, line))];
  return [
    h("h2", {}, "Correct the cast"),
    note(
      "Make your corrections, save cast.txt over the one in this page’s folder, and run the same command again. ",
      "If you gave a file as --cast, give the new one there. The numbers on this page change only with that run.",
    ),
    cast.people.size > 0 && characterControls(cast, edit),
    h("h3", {}, "Someone who is missing"),
    nameForm("added", "Name", "Add", (name) => edit("", name)),
    note(
      "Give the name as the book has it. If it is listed for someone else, it is split off. A narrator needs no name in the book.",
    ),
    h("h3", {}, "Your corrections"),
    done.length ? h("ol", { id: "edits" }, done) : note("None yet."),
    controls(
      cast.people.size > 0 &&
        button("Save cast.txt", () => saveText("cast.txt", text), { id: "save-cast" }),
      edits.length > 0 &&
        button("Undo the last", () => store(edits.slice(0, -1), edits.at(-1)[0]), { id: "undo" }),
    ),
    h("details", {}, h("summary", {}, "The file"), h("pre", {}, text)),
  ];
}
