// The words and the books behind a row of the statistics.
import { booksIn, groupOf, showBook } from "corpus/choices.js";
import { wordBars } from "shared/bars.js";
import { load, page, rowsOf } from "shared/data.js";
import { h, note } from "shared/dom.js";
import { capital, fixed, score, signed, whole } from "shared/format.js";
import { table } from "shared/table.js";

/** What it means that a word's part has the word's own sign, and that it has the other. */
function usesFor({ measure, group, other, over }) {
  if (measure === "gender") return ["More of women", "More of men"];
  if (measure === "rise") {
    if (other) return [group, other].map((name) => `Gains more at the end in ${name}`);
    if (over) return ["Gains more at the end in later books", "In earlier books"];
    return ["Weighs more at the end", "Weighs less at the end"];
  }
  if (other) return [group, other].map((name) => `Weighs more in ${name}`);
  return over ? ["Weighs more in later books", "In earlier books"] : null;
}

/** `name` is that of the row's table. */
export async function wordsBehind(name, row, about, xTitle) {
  const words = (await load(`words-${page.groupingOrder.indexOf(row.by)}`))[name][row.number];
  const heading = h("h3", {}, "The words behind it");
  if (!words?.word.length) {
    return [
      heading,
      note(
        `Words are listed for valence and the emotions, in the ${page.maxGroups} largest groups.`,
      ),
    ];
  }
  const [changes, title] = [usesFor(row), `Words behind ${about}`];
  const uses = changes ?? ["Raises it", "Lowers it"];
  const rows = rowsOf(words).map(({ word, part: stored, sign }) => {
    const part = row.isTurned ? -stored : stored;
    return { word, part, use: uses[Number((changes ? part * sign : part) < 0)] };
  });
  const columns = [
    { key: "word", label: "Word" },
    { key: "part", label: "Part", format: (part) => signed(part) },
    { key: "use", label: "Why" },
  ];
  const mixed =
    page.languages > 1 ? " The books are in several languages, so a word may only show which." : "";
  const caption = `The words with the largest parts of this figure. A bar to the right raises it.${mixed}`;
  return [
    heading,
    note(
      caption,
      changes &&
        row.series === "valence" &&
        " A word mostly weighs more by being commoner, so an unpleasant one raises it by being rarer.",
      " To read a word’s passages, analyse one of the books, and search its page.",
    ),
    wordBars({ id: "word-bars", title, xTitle, caption, rows, key: "part", uses }),
    h("details", {}, h("summary", {}, "As a table"), table({ id: "words", title, rows, columns })),
  ];
}

/** The books of a `row`'s groups that have a score, those that go furthest its way first. */
export function scoredBooks(row) {
  const scores = page.scores[row.measure][row.series];
  const rows = booksIn(row.by, [row.group, row.other].filter(Boolean))
    .filter((book) => scores[book.number] !== null && (!row.over || book.year !== null))
    .map((book) => ({
      title: book.label,
      author: book.author,
      group: groupOf(row.by, book),
      year: book.year,
      score: scores[book.number],
      book: book.book,
      ...(row.measure === "gender" && {
        women_feelings: book.women_feelings,
        men_feelings: book.men_feelings,
      }),
    }));
  const sign = row.measure === "level" && !row.other && !row.over ? 1 : Math.sign(row.estimate);
  return rows.sort((a, b) => sign * (b.score - a.score));
}

export function booksBehind(row, title, label, format = score) {
  const columns = [
    { key: "title", label: "Book", open: showBook },
    { key: "author", label: "Author", prose: true },
    row.other && row.by !== "author" && { key: "group", label: capital(row.by) },
    page.books.year && { key: "year", label: "Year", format: (year) => fixed(year, 0) },
    { key: "score", label, format: (value) => format(value) },
    row.measure === "gender" && [
      { key: "women_feelings", label: "Feelings of women", format: whole },
      { key: "men_feelings", label: "Feelings of men", format: whole },
    ],
  ];
  return [
    h("h3", {}, "The books behind it"),
    table({
      id: "behind",
      title: `Books behind ${title}`,
      columns,
      rows: scoredBooks(row),
      firstRows: 25,
    }),
  ];
}
