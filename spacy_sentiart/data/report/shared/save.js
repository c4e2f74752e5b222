// Files for the user to keep.
import { page } from "shared/data.js";
import { button, h } from "shared/dom.js";

export const download = (name, url) => h("a", { href: url, download: name }).click();

export function saveText(name, text) {
  download(name, URL.createObjectURL(new Blob([text], { type: "application/octet-stream" })));
}

export function fileName(title, suffix) {
  const words = `${page.title.slice(0, 40)} ${title}`.toLowerCase().match(/[\p{L}\p{N}]+/gu);
  return `${words.join("-").slice(0, 110)}.${suffix}`;
}

function cell(value) {
  if (typeof value !== "string") return value ?? "";
  // A spreadsheet would take text that begins with a sign for a formula.
  const text = value
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .replace(/^[=+@-]/, "'$&");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** A button that saves the rows which `rows()` gives, with a column for each of their keys. */
export function csvButton(title, rows) {
  const save = () => {
    const table = rows();
    const names = Object.keys(table[0] ?? {});
    const lines = [names, ...table.map((row) => names.map((name) => row[name]))];
    // Excel garbles text that has no byte order mark.
    const text = `\ufeff${lines.map((line) => `${line.map(cell).join()}\r\n`).join("")}`;
    saveText(fileName(title, "csv"), text);
  };
  return button("CSV", save, { class: "save", "aria-label": `Save as CSV: ${title}` });
}
