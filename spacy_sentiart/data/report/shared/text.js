// A book's text with its sentences and chapters. Offsets count characters as Python does.
import { countBelow, load, page, remembered, rowsOf, runningSums } from "shared/data.js";
import { percent } from "shared/format.js";
import { folded, keepsAccents, pattern } from "shared/search.js";

class Text {
  constructor(number, part) {
    Object.assign(this, part, { number });
    // JavaScript counts a character beyond U+FFFF twice.
    this.wideUnits = Array.from(part.text.matchAll(/[\ud800-\udbff]/g), (match) => match.index);
    this.wideOffsets = this.wideUnits.map((unit, i) => unit - i);
    this.length = part.text.length - this.wideUnits.length;
    this.starts = runningSums(part.starts);
    const sums = runningSums(part.lengths);
    this.positions = [0, ...sums.map((sum) => sum / sums.at(-1))];
    this.lineEnds = runningSums(part.lineEnds);
    this.breaks = new Set([...this.lineEnds, ...part.blocks.end]);
    this.chapterStarts = part.chapters.start;
    const titles = part.chapters.path.map((path) => path.join(", "));
    this.chapters = rowsOf(part.chapters).map((chapter, i) => {
      const [sentence, after] = [chapter.start, chapter.end].map((at) =>
        countBelow(this.starts, at),
      );
      const isUnique = titles[i] && titles.indexOf(titles[i]) === titles.lastIndexOf(titles[i]);
      const title = isUnique ? titles[i] : `${titles[i] || "Untitled"} [${i + 1}]`;
      return {
        ...chapter,
        title,
        sentence,
        after,
        from: this.positions[sentence],
        to: this.positions[after],
      };
    });
  }

  cut(start, end) {
    const [from, to] = [start, end].map((offset) => offset + countBelow(this.wideOffsets, offset));
    return this.text.slice(from, to);
  }

  /** The number of the sentence that holds an offset, from 0. */
  sentenceAt(offset) {
    return Math.max(countBelow(this.starts, offset + 1) - 1, 0);
  }

  sentenceAtPosition(position) {
    return Math.min(Math.max(countBelow(this.positions, position) - 1, 0), this.starts.length - 1);
  }

  /** The share of the text that lies before an offset's sentence. */
  positionOf(offset) {
    return this.positions[this.sentenceAt(offset)];
  }

  /** The offsets of the sentences from one to another. */
  extent(first, last = first) {
    return { start: this.starts[first], end: this.starts[last + 1] ?? this.length };
  }

  /** The number of a sentence's chapter from 0, or -1. */
  chapterAt(sentence) {
    const number = countBelow(this.chapterStarts, this.starts[sentence] + 1) - 1;
    return sentence < this.chapters[number]?.after ? number : -1;
  }

  chapterTitle(sentence) {
    return this.chapters[this.chapterAt(sentence)]?.title;
  }

  /** In a play, the label of the speech that a sentence is in. */
  speaker(sentence) {
    const { start, end, kind } = this.blocks;
    let block = countBelow(start, this.starts[sentence] + 1) - 1;
    if (!["speaker", "speech"].includes(kind[block]) || end[block] <= this.starts[sentence])
      return null;
    while (["speech", "stage_direction"].includes(kind[block])) block--;
    return kind[block] === "speaker" ? this.cut(start[block], end[block]) : null;
  }

  hasVerse({ start, end }) {
    return countBelow(this.lineEnds, end) > countBelow(this.lineEnds, start) + 1;
  }

  /** Where some sentences are, in words. */
  place(first, last = first) {
    const [from, to] = [first, last].map((sentence) => percent(this.positions[sentence]));
    const parts = [
      page.texts > 1 && this.title,
      this.chapterTitle(first),
      this.speaker(first),
      from === to ? from : `${from} to ${to}`,
    ];
    return [...parts, `sentence ${first + 1}`].filter(Boolean).join(" · ");
  }

  find(query, wholeWords) {
    this.folded ??= folded(this.text);
    const offset = (unit) => unit - countBelow(this.wideUnits, unit);
    return Array.from(this.folded.matchAll(pattern(query, wholeWords)), ({ 0: found, index }) => ({
      text: this.number,
      start: offset(index),
      end: offset(index + found.length),
    })).filter(({ start, end }) => keepsAccents(query, this.cut(start, end)));
  }

  /** A series' `values` per sentence, and the words to tint. */
  series = remembered(async (name) => {
    const part = await load(`series-${this.number}-${page.series.indexOf(name)}`);
    return { ...part, name, starts: runningSums(part.starts) };
  });
}

export const loadText = remembered(
  async (number) => new Text(number, await load(`text-${number}`)),
);

export const loadTexts = () =>
  Promise.all(Array.from({ length: page.texts ?? 1 }, (_, number) => loadText(number)));
