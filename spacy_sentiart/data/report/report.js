// Offsets count code points, and a JavaScript string counts UTF-16 units.
const letters = /[\uD800-\uDFFF]/.test(data.text) ? Array.from(data.text) : data.text;
const cut = (start, end) => [...letters.slice(start, end)].join("");
const markStarts = [];
for (let i = 0, at = 0; i < data.marks.length; i += 4) markStarts.push((at += data.marks[i]));
const BEFORE = 2, SHOWN = 9;
let chosen = 0;

function firstAtLeast(sorted, value) {
  let low = 0, high = sorted.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle] < value) low = middle + 1; else high = middle;
  }
  return low;
}
const unwrap = (text) => text.replace(/\s+/g, (gap) => (/\n\s*\n|\u2028/.test(gap) ? "\n" : " "));
const startOf = (sentence) => (sentence ? data.ends[sentence - 1] : 0);

function sentenceNode(number) {
  const node = document.createElement("span");
  node.className = number === chosen ? "sentence chosen" : "sentence";
  node.title = `Sentence ${number + 1}: valence ${data.valence[number] ?? "unknown"}`;
  const end = data.starts[number + 1] ?? letters.length;
  let done = data.starts[number];
  for (let i = firstAtLeast(markStarts, done); markStarts[i] < end; i++) {
    const [length, share, negated] = data.marks.slice(4 * i + 1, 4 * i + 4);
    const word = document.createElement("span");
    word.className = `word ${share > 0 ? "up" : "down"}${negated ? " negated" : ""}`;
    word.style.setProperty("--tint", 0.55 * Math.min(Math.abs(share) / 100 / data.fullTint, 1));
    word.title = `${(share / 100).toFixed(2)}${negated ? ", negated" : ""}`;
    word.textContent = cut(markStarts[i], markStarts[i] + length);
    node.append(unwrap(cut(done, markStarts[i])), word);
    done = markStarts[i] + length;
  }
  node.append(unwrap(cut(done, end)));
  return node;
}

const chapterLines = data.chapters.sentence.map((sentence) => ({
  type: "line", x0: startOf(sentence), x1: startOf(sentence), yref: "paper", y0: 0, y1: 0.04,
  line: { color: "#9a968c", width: 1 },
}));
const chapterAt = (sentence) =>
  data.chapters.title[firstAtLeast(data.chapters.sentence, sentence + 1) - 1];

function show(sentence) {
  chosen = Math.max(0, Math.min(sentence, data.starts.length - 1));
  const first = Math.max(chosen - BEFORE, 0), at = startOf(chosen);
  const count = Math.min(SHOWN, data.starts.length - first);
  byId("passage").replaceChildren(...Array.from({ length: count }, (_, i) => sentenceNode(first + i)));
  byId("passage").scrollTop = 0;
  byId("place").textContent = [chapterAt(chosen), `${Math.round(100 * at)}%`, `sentence ${chosen + 1}`]
    .filter(Boolean).join(" · ");
  Plotly.relayout("arc", { "shapes[0].x0": at, "shapes[0].x1": at });
}

const whole = banded(data.arc, "valence", "#22252a", 1);
Object.assign(whole[2], {
  name: "whole text", hovertemplate: "%{y:.3f} %{text}<extra></extra>",
  text: data.arc.position.map((at) => forPlotly(chapterAt(firstAtLeast(data.ends, at)) ?? "")),
});
const parts = [["narration", "#0072B2", "dash"], ["dialogue", "#D55E00", "dot"]].map(([name, color, dash]) => ({
  x: data.arc.position, y: data.arc[`${name}_valence`], name, mode: "lines", visible: "legendonly",
  line: { color, dash, width: 1.8 }, hovertemplate: "%{y:.3f}",
}));
const cursor = { type: "line", x0: 0, x1: 0, yref: "paper", y0: 0, y1: 1, line: { color: "#E69F00", width: 2 } };
draw("arc", [...whole, ...parts], {
  xaxis: { ...along, title: { text: chapterLines.length ? "Position; ticks mark chapters" : "Position" } },
  yaxis: { title: { text: "Valence" } }, shapes: [cursor, ...chapterLines], hovermode: "x",
  showlegend: true, legend: { orientation: "h", x: 1, xanchor: "right", y: 1, yanchor: "bottom" },
}).then((chart) => {
  // Plotly's own click snaps to a step, and a step can be many pages long.
  chart.addEventListener("mousedown", (event) => {
    const area = chart.querySelector(".nsewdrag").getBoundingClientRect();
    const at = (event.clientX - area.left) / area.width;
    if (at >= 0 && at <= 1 && event.clientY >= area.top && event.clientY <= area.bottom) {
      show(firstAtLeast(data.ends, at));
    }
  }, true);
  show(Number(document.querySelector("[data-sentence]")?.dataset.sentence ?? 0));
});
byId("earlier").onclick = () => show(chosen - SHOWN);
byId("later").onclick = () => show(chosen + SHOWN);
for (const button of document.querySelectorAll("[data-sentence]")) {
  button.onclick = () => show(Number(button.dataset.sentence));
}

const { scale, unit } = data.emotionAxis;
const emotions = Object.entries(data.colours);
const highest = scale * Math.max(1e-4, ...emotions.flatMap(([name]) => [...data.arc[name], ...data.arc[`${name}_high`]]));
const panels = emotions.map(() => byId("emotions").appendChild(document.createElement("div")));
emotions.forEach(([name, colour], i) => draw(panels[i], banded(data.arc, name, colour, scale, unit), {
  title: { text: name[0].toUpperCase() + name.slice(1), x: 0.08, font: { size: 14 } },
  xaxis: { ...along, dtick: 0.25 }, yaxis: { range: [0, 1.05 * highest] }, hovermode: "x",
}));

data.added.forEach((name, i) => draw(`added-${i}`, banded(data.arc, name, "#22252a", 1), {
  xaxis: along, yaxis: { title: { text: name } }, hovermode: "x",
}));

const space = data.space, most = Math.max(...space.count);
const labelled = [];
const labels = space.word.map((word, i) => {
  const [x, y] = [space.valence[i], space.arousal[i]], apart = 130 / byId("space").clientWidth;
  const spread = Math.max(...space.valence.map(Math.abs));
  if (i > 150 || labelled.some(([a, b]) => Math.abs(a - x) < 1.2 * apart * spread && Math.abs(b - y) < 0.035)) return "";
  labelled.push([x, y]);
  return forPlotly(word);
});
draw("space", [{
  x: space.valence, y: space.arousal, mode: "markers+text", text: labels, textposition: "top center",
  cliponaxis: false, textfont: { size: 11, color: "#22252a" },
  hovertext: space.word.map((word, i) => `${forPlotly(word)} (${space.count[i]})`), hoverinfo: "text",
  marker: {
    size: space.count.map((count) => 4 + 16 * Math.sqrt(count / most)), opacity: 0.35, line: { width: 0 },
    color: space.valence.map((valence) => (valence > 0 ? "#0072B2" : "#D55E00")),
  },
}], { xaxis: { title: { text: "Valence" } }, yaxis: { title: { text: "Arousal" } }, hovermode: "closest" });
