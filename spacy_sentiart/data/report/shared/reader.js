// The reader pane. Every view sends it a place, or the name of a list of passages ("hits").
//
// A list has a `title` and `hits`, and may have the hit to show `first`, and the series to `tint`.
// A hit has a `start` and an `end`, and may have a `note`, its own `marks`, and its `text`'s number.
import { page, remembered } from "shared/data.js";
import { byId, copy, h } from "shared/dom.js";
import { fixed, seriesOptions, signed, term, whole } from "shared/format.js";
import { hitList, sentencesOf } from "shared/hit-list.js";
import { sentenceNode, wordsIn } from "shared/passage.js";
import { choice, follow, go, state, storedList } from "shared/state.js";
import { loadTexts } from "shared/text.js";

const KEYS = /^(hits|hit|text|sentence|tint)$/;
// How much text is shown around the chosen sentences, in characters.
const [BEFORE, AFTER] = [900, 3500];
const NAMED_WORDS = 4;
let opener;
// Where on the screen a sentence was when it was clicked, so that it can stay there.
let clickedAt = null;

function unfold(isOpen) {
  byId("reader").classList.toggle("open", isOpen);
  byId("fold").ariaExpanded = isOpen;
  byId("fold").textContent = isOpen ? "Hide" : "Read";
}

function open(changes, { keepFocus, replace } = {}) {
  unfold(true);
  listHits(null);
  opener = document.activeElement;
  // On a phone, the reader may have come to lie over it.
  if (!opener.closest("#reader, header") && opener !== document.body)
    opener.scrollIntoView({ block: "nearest" });
  if (!keepFocus) byId("place").focus({ preventScroll: true });
  go({ hits: null, hit: null, text: null, sentence: null, ...changes }, { replace });
}

/** Show a list. `key` holds the name of its source, and what that is called with. */
export const openHits = (key, options) => open({ hits: JSON.stringify(key), tint: null }, options);

export const openSentence = (sentence, { text = 0, tint = state().tint, ...options } = {}) =>
  open({ sentence: sentence + 1, text: text ? text + 1 : null, tint }, options);

function listHits(content) {
  byId("list-hits").ariaPressed = Boolean(content);
  byId("hit-list").hidden = !content;
  byId("reading").hidden = Boolean(content);
  byId("hit-list").replaceChildren(...(content ?? []));
}

/** A whole number from the address, counted from 1, as an index into so many items. */
function indexIn(key, length, usual) {
  const index = Number.parseInt(state()[key], 10) - 1;
  return Number.isNaN(index) ? usual : Math.min(Math.max(index, 0), length - 1);
}

function showHits(texts, list, index) {
  byId("hits").hidden = !list;
  if (!list) return;
  const count = list.hits.length;
  const step = (to) => {
    listHits(null);
    go({ hit: to + 1, sentence: null, text: null }, { replace: true });
  };
  byId("hits-title").textContent = list.title;
  byId("hits-count").textContent = count ? `${whole(index + 1)} of ${whole(count)}` : "No passages";
  byId("hit-note").textContent = list.hits[index]?.note ?? "";
  for (const [id, to] of [
    ["previous-hit", index - 1],
    ["next-hit", index + 1],
  ]) {
    byId(id).ariaDisabled = !list.hits[to];
    byId(id).onclick = () => list.hits[to] && step(to);
  }
  byId("list-hits").onclick = () => {
    const choose = (to) => {
      step(to);
      byId("next-hit").focus();
    };
    listHits(byId("hit-list").hidden ? hitList(texts, list, choose) : null);
    byId("page").scrollTop = 0;
    scrollToChosen();
  };
}

function scrollToChosen() {
  const chosen = byId("passage").querySelector(".chosen");
  if (!chosen?.offsetParent) return;
  if (clickedAt !== null) {
    byId("page").scrollTop += chosen.getBoundingClientRect().top - clickedAt;
    clickedAt = null;
    return;
  }
  const [height, mark] = [byId("page").clientHeight, byId("passage").querySelector(".chosen mark")];
  byId("page").scrollTop = Math.max(
    chosen.offsetTop - height / 6,
    (mark?.offsetTop ?? 0) - 0.7 * height,
  );
}

/** A sentence's value and the words behind it, which a finger cannot hover over. */
function explain(text, series, sentence) {
  if (!series) return "";
  const [value, label] = [series.values[sentence], term(series.name).label];
  const words = wordsIn(series, text.extent(sentence))
    .sort((a, b) => Math.abs(b.share) - Math.abs(a.share))
    .slice(0, NAMED_WORDS)
    .map(({ start, end, share }) => `${text.cut(start, end)} ${signed(share, fixed)}`);
  return [
    value === null
      ? `Sentence ${sentence + 1} has no score`
      : `${label} ${fixed(value)} in sentence ${sentence + 1}`,
    words.length ? `: ${words.join(", ")}. ` : ". ",
    h("span", { class: "word up" }, "Raises"),
    ", ",
    h("span", { class: "word down" }, "lowers"),
    ", ",
    h("span", { class: "negated" }, "negated"),
    page.transformer ? ". Tints are the word table’s, and values the transformer’s." : ".",
  ];
}

function showPassage(text, series, [first, last], marks) {
  const from = text.sentenceAt(text.starts[first] - BEFORE);
  const to = text.sentenceAt(text.extent(last).end + AFTER);
  const nodes = Array.from({ length: to - from + 1 }, (_, i) =>
    sentenceNode(text, from + i, series, marks),
  );
  for (const node of nodes.slice(first - from, last - from + 1)) node.classList.add("chosen");
  byId("passage").replaceChildren(...nodes);
  byId("passage").lang = text.lang;
  // A line of verse that must be broken is told from the next by an indent.
  byId("passage").classList.toggle("lines", text.hasVerse(text.extent(from, to)));

  const readOn = (sentence) =>
    go({ sentence: sentence + 1, text: text.number ? text.number + 1 : null }, { replace: true });
  byId("passage").onclick = (event) => {
    const node = event.target.closest(".sentence");
    if (!node || !getSelection().isCollapsed) return;
    const sentence = Number(node.dataset.sentence);
    if (`${sentence + 1}` !== state().sentence) clickedAt = node.getBoundingClientRect().top;
    readOn(sentence);
  };
  const turns = [
    ["earlier", from > 0, text.sentenceAt(text.starts[from] - BEFORE)],
    ["later", to < text.starts.length - 1, to + 1],
  ];
  for (const [id, isPossible, sentence] of turns) {
    byId(id).hidden = !isPossible;
    byId(id).onclick = () => {
      byId("page").focus();
      readOn(sentence);
    };
  }
  scrollToChosen();
}

function showPlace(text, series, [first, last]) {
  const size = (sentence) => Math.abs(series?.values[sentence] ?? 0);
  let strongest = first;
  for (let next = first; next <= last; next++) if (size(next) > size(strongest)) strongest = next;
  byId("place").textContent = text.place(first, last);
  byId("sentence-note").replaceChildren(...[explain(text, series, strongest)].flat());
  byId("contents").value = `${text.number} ${text.chapters[text.chapterAt(first)]?.sentence ?? 0}`;
  byId("tint").value = series?.name ?? "none";
  document.body.style.setProperty(
    "--place",
    (text.positions[first] + text.positions[last + 1]) / 2,
  );
}

/** A text's chapters as options, under their outermost divisions. */
function contents(text) {
  const option = (sentence, title) => h("option", { value: `${text.number} ${sentence}` }, title);
  const groups = [];
  for (const { path, sentence, title } of text.chapters) {
    const label = page.texts > 1 ? text.title : path.length > 1 && path[0];
    if (groups.at(-1)?.label !== label) groups.push({ label, options: [] });
    groups.at(-1).options.push(option(sentence, title));
  }
  return [
    text.chapters[0]?.sentence === 0 ? [] : option(0, `The beginning of ${text.title}`),
    groups.map(({ label, options }) => (label ? h("optgroup", { label }, options) : options)),
  ];
}

function connectControls(texts) {
  byId("contents").append(...texts.flatMap(contents).flat(2));
  byId("contents").onchange = (event) => {
    const [text, sentence] = event.target.value.split(" ").map(Number);
    openSentence(sentence, { text, keepFocus: true });
  };
  const tints = [...seriesOptions(), ["none", "nothing"]];
  byId("tint").append(
    ...tints.map(([value, label]) => h("option", { value }, `Tint: ${label.toLowerCase()}`)),
  );
  byId("tint").onchange = (event) => go({ tint: event.target.value }, { replace: true });
  byId("fold").onclick = () => {
    unfold(byId("fold").ariaExpanded !== "true");
    scrollToChosen();
  };
  byId("views").onclick = () => unfold(false);
  byId("copy-link").onclick = (event) => copy(location.href, event.target);
  byId("reader").onkeydown = (event) => {
    if (event.key !== "Escape") return;
    unfold(false);
    opener?.focus();
  };
  byId("search").onsubmit = (event) => {
    event.preventDefault();
    if (byId("query").value.trim())
      openHits(["search", byId("query").value, byId("whole-words").checked]);
  };
}

/** Each of the `sources` makes a list of passages. */
export async function startReader(sources) {
  const texts = await loadTexts();
  const search = (query, wholeWords) => ({
    title: `“${query.trim()}”`,
    hits: texts.flatMap((text) => text.find(query, wholeWords)),
  });
  const listFor = remembered(async (key) => {
    const [source, ...values] = JSON.parse(key);
    try {
      return await { search, ...sources }[source](...values);
    } catch {
      return { title: "This link is for another text, or is cut short.", hits: [] };
    }
  });
  connectControls(texts);
  unfold(Boolean(state().hits || state().sentence));
  follow(
    byId("reader"),
    (key) => KEYS.test(key),
    async () => {
      const list = storedList("hits") && (await listFor(state().hits));
      const index = indexIn("hit", list?.hits.length, list?.first ?? 0);
      const hit = list?.hits[index];
      const text = texts[indexIn("text", texts.length, hit?.text ?? 0)];
      const sentence = indexIn("sentence", text.starts.length, null);
      const chosen =
        sentence === null && hit ? sentencesOf(text, hit) : [sentence ?? 0, sentence ?? 0];
      const tint = choice("tint", [list?.tint ?? "valence", ...page.series, "none"]);
      const series = tint === "none" ? null : await text.series(tint);
      return () => {
        showHits(texts, list, index);
        showPlace(text, series, chosen);
        showPassage(
          text,
          series,
          chosen,
          hit && (hit.text ?? 0) === text.number ? (hit.marks ?? [hit]) : [],
        );
      };
    },
  );
}
