// Finding words whatever their case, quotation marks and line breaks, and with or without accents.
import { remembered } from "shared/data.js";

const QUOTES = { "‘": "'", "’": "'", "“": '"', "”": '"', "„": '"', ſ: "s" };

const plainLetter = remembered((letter) => {
  const plain = letter.normalize("NFD").replace(/(?<=.)\p{M}+/u, "");
  return QUOTES[letter] ?? (plain.length === letter.length ? plain : letter);
});

/** Text of the same length, without accents or curly quotation marks. */
export const folded = (text) => text.replace(/[\u00c0-\u201f]/g, (letter) => plainLetter(letter));

const LOOSE = { " ": "\\s+", ß: "(?:ß|ss)" };
const IN_WORD = "[\\p{L}\\p{N}\\p{M}]";

/** The pattern that finds a query in `folded` text. */
export function pattern(query, wholeWords) {
  const plain = folded(query.trim().normalize("NFC")).replace(/\s+/g, " ");
  const letters = plain.replace(/ss/gi, "ß").match(/./gsu);
  const escaped = letters.map(
    (letter) => LOOSE[letter] ?? `${letter.replace(/[\\^$.*+?()[\]{}|/]/, "\\$&")}\\p{M}*`,
  );
  const isBounded = (letter) => wholeWords && /[\p{L}\p{N}]/u.test(letter);
  const before = isBounded(letters[0]) ? `(?<!${IN_WORD})` : "";
  const after = isBounded(letters.at(-1)) ? `(?!${IN_WORD})` : "";
  return new RegExp(before + escaped.join("") + after, "giu");
}

const accentsOf = (words) => words.normalize("NFD").match(/\p{M}/gu)?.join("") ?? "";

/** One who types an accent means it: "schön" is not "schon". */
export const keepsAccents = (query, found) =>
  !accentsOf(query) || accentsOf(query) === accentsOf(found);
