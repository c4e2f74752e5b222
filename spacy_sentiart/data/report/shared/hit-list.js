// All the passages of a list at once, each with a few words around it.
import { button, h } from "shared/dom.js";
import { shorten } from "shared/format.js";
import { csvButton } from "shared/save.js";

const AT_A_TIME = 100;
const CONTEXT = 70;
const oneLine = (words) => words.replace(/\s+/g, " ");

/** The sentences that a hit lies in: the first and the last. */
export const sentencesOf = (text, { start, end }) =>
  [start, Math.max(end - 1, start)].map((offset) => text.sentenceAt(offset));

function savedRow(text, hit) {
  const [first, last] = sentencesOf(text, hit);
  const { start, end } = text.extent(first, last);
  return {
    book: text.title,
    chapter: text.chapterTitle(first),
    position: Number(text.positions[first].toFixed(4)),
    sentence: first + 1,
    words: text.cut(hit.start, hit.end),
    note: hit.note,
    context: text.cut(start, end),
  };
}

function item(text, hit, onclick) {
  const [first, last] = sentencesOf(text, hit);
  const { start, end } = text.extent(first, last);
  const [from, to] = [Math.max(start, hit.start - CONTEXT), Math.min(end, hit.end + CONTEXT)];
  const words = shorten(oneLine(text.cut(hit.start, hit.end)), 3 * CONTEXT);
  const content = [
    h("small", {}, [text.place(first), hit.note].filter(Boolean).join(" · ")),
    h(
      "span",
      { lang: text.lang },
      `${from > start ? "…" : ""}${oneLine(text.cut(from, hit.start))}`,
      hit.marks ? words : h("b", {}, words),
      `${oneLine(text.cut(hit.end, to))}${to < end ? "…" : ""}`,
    ),
  ];
  return h("li", {}, button(content, onclick));
}

/** `choose` is called with the number of a hit. */
export function hitList(texts, { title, hits }, choose) {
  const list = h("ol");
  const more = button("More", extend);
  function extend() {
    const shown = list.children.length;
    const next = hits.slice(shown, shown + AT_A_TIME);
    list.append(...next.map((hit, i) => item(texts[hit.text ?? 0], hit, () => choose(shown + i))));
    more.hidden = list.children.length === hits.length;
  }
  extend();
  return [
    csvButton(title, () => hits.map((hit) => savedRow(texts[hit.text ?? 0], hit))),
    list,
    more,
  ];
}
