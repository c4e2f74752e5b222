// The table of contents, with each chapter's scores.
import { page, rowsOf } from "shared/data.js";
import { h, note } from "shared/dom.js";
import { counted, percent, whole } from "shared/format.js";
import { openHits, openSentence } from "shared/reader.js";
import { seriesColumn, table } from "shared/table.js";
import { loadText } from "shared/text.js";

export async function chaptersView() {
  const { chapters } = await loadText(0);
  const rows = rowsOf(page.chapters).map((scores, i) => ({
    title: chapters[i].title,
    chapter: i + 1,
    position: Number(chapters[i].from.toFixed(4)),
    ...scores,
  }));
  const outside = rows.reduce((left, row) => left - row.words, page.whole.words[0]);
  const strongest = (name) => (row) => {
    const { start, end } = chapters[row.chapter - 1];
    openHits(["strongest", name, row.title, 0, [start, end]]);
  };
  const columns = [
    {
      key: "title",
      label: "Chapter",
      open: (row) => openSentence(chapters[row.chapter - 1].sentence),
    },
    {
      key: "chapter",
      label: "No.",
      format: whole,
      meaning: "Its number in chapters.csv and cast.txt.",
    },
    {
      key: "position",
      label: "From",
      format: (at) => percent(at),
      meaning: "The share of the text before it.",
    },
    { key: "words", label: "Words", format: whole },
    ...page.series.map((name) => seriesColumn(name, strongest(name))),
  ];
  return [
    h("h2", {}, "Chapters"),
    note(
      "A title opens its chapter, and a score opens the sentences behind it. These scores are not smoothed. ",
      outside > 0 &&
        `Scored, but in no chapter: ${counted(outside, "word")}. Check that they are story.`,
    ),
    table({ id: "chapters", title: "Chapters", columns, rows }),
  ];
}
