// A cast with a user's edits, and the text of its cast.txt.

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

/** If the name was somebody's alias, it is split off. */
function addName(cast, name) {
  const isOther = (alias) => alias.toLowerCase() !== name.toLowerCase();
  for (const [person, aliases] of cast.people) cast.people.set(person, aliases.filter(isOther));
  cast.people.set(name, []);
  return `Add ${name}`;
}

/** Each edit is a name and what it becomes; "" and a new name; or null and the book's narrator. */
export function corrected(file, edits) {
  const people = new Map(file.people.map(({ name, aliases }) => [name, aliases]));
  const cast = { people, narrators: structuredClone(file.narrators), done: [] };
  for (const [from, to] of edits) {
    if (from === null && (to === null || cast.people.has(to))) {
      cast.narrators = [{ key: "@narrator", names: [to] }];
      cast.done.push(`The narrator is ${to ?? "nobody"}`);
    } else if (from === "" && to && !cast.people.has(to)) {
      cast.done.push(addName(cast, to));
    } else if (cast.people.has(from) && from !== to) {
      cast.done.push(replaceName(cast, from, to));
    }
  }
  return cast;
}

export function fileText(header, { people, narrators }) {
  const lines = [
    ...header,
    "",
    ...[...people].map(([name, aliases]) =>
      `${quoted(name)}: ${aliases.map(quoted).join("; ")}`.trim(),
    ),
    "",
    ...narrators
      .filter(({ names }) => names.length)
      .map(
        ({ key, names }) =>
          `${key}: ${names.map((name) => (name === null ? "nobody" : quoted(name))).join("; ")}`,
      ),
  ];
  return `${lines.join("\n")}\n`;
}

export const isEdit = (edit) =>
  Array.isArray(edit) &&
  edit.length === 2 &&
  edit.every((name) => name === null || typeof name === "string");
