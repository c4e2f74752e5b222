// Lines over the course of a book, with their bands.
import { axisTitle, chart, forPlotly, padded, readout } from "shared/chart.js";
import { nearest, page } from "shared/data.js";
import { h } from "shared/dom.js";
import { percent, range, score, shorten } from "shared/format.js";
import { chapterAxis, ruler } from "shared/ruler.js";

const KEY_STEPS = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  PageDown: -5,
  PageUp: 5,
  Home: -1e6,
  End: 1e6,
};

/** The line of a series in a table that has its band as NAME_low and NAME_high. */
export const bandedLine = (columns, series, name, colour) => ({
  name,
  colour,
  x: columns.position,
  y: columns[series],
  low: columns[`${series}_low`],
  high: columns[`${series}_high`],
});

/** A closed outline for each run of steps that has a band, so that none is drawn over a gap. */
function outlines({ x, low, high }) {
  const runs = [[]];
  x.forEach((_, i) => {
    if (low[i] == null) runs.push([]);
    else runs.at(-1).push(i);
  });
  const around = (lower, upper) =>
    runs.flatMap((run) => [
      ...run.map((i) => lower[i]),
      ...run.toReversed().map((i) => upper[i]),
      null,
    ]);
  return { x: around(x, x), y: around(low, high) };
}

function traces(line) {
  const { x, y, name, colour, dash, width = 2.5 } = line;
  const alone = y.map((_, i) => (y[i - 1] == null && y[i + 1] == null ? 5 : 0));
  const main = {
    x,
    y,
    name: forPlotly(shorten(name, 42)),
    mode: alone.some((size, i) => size && y[i] != null) ? "lines+markers" : "lines",
    marker: { size: alone, color: colour },
    line: { color: colour, dash, width },
  };
  if (!line.low) return [main];
  const band = {
    ...outlines(line),
    mode: "none",
    fill: "toself",
    fillcolor: `${colour}26`,
    showlegend: false,
  };
  return [band, main];
}

const stepAt = (line, at) => nearest(line.x, (x) => Math.abs(x - at));

function describe(lines, at, text) {
  const values = lines.map((line) => {
    const step = stepAt(line, at);
    const band = lines.length === 1 && line.low?.[step] != null;
    const limits = band ? ` (${range(line.low[step], line.high[step])})` : "";
    return `${shorten(line.name, 24)} ${score(line.y[step])}${limits}`;
  });
  return [percent(at), ...values, text?.chapterTitle(text.sentenceAtPosition(at))]
    .filter(Boolean)
    .join(" · ");
}

/** The element over the plot: a slider that a pointer or the keys move from step to step. */
function slider({ title, lines, open, text }, line) {
  const steps = lines[0]?.x ?? [0];
  const area = h("div", {
    class: "area",
    role: "slider",
    tabindex: 0,
    "aria-label": `Position in: ${title}`,
  });
  let step = 0;
  const show = (at) => {
    area.ariaValueNow = Math.round(100 * at);
    area.ariaValueText = describe(lines, at, text);
    line.textContent = area.ariaValueText;
  };
  const under = (event) => {
    const box = area.getBoundingClientRect();
    return Math.min(Math.max((event.clientX - box.left) / box.width, 0), 1);
  };
  const choose = (at, options) => {
    step = nearest(steps, (x) => Math.abs(x - at));
    show(at);
    // Rounded, since it goes into the address.
    if (open) open(Number(at.toFixed(4)), options);
    else area.style.setProperty("--place", at);
  };
  area.ariaValueNow = 0;
  area.onpointermove = (event) => show(under(event));
  area.onclick = (event) => choose(under(event), { keepFocus: true });
  area.onkeydown = (event) => {
    const move = event.key === "Enter" ? 0 : KEY_STEPS[event.key];
    if (move === undefined || event.altKey) return;
    event.preventDefault();
    const at = steps[Math.min(Math.max(step + move, 0), steps.length - 1)];
    choose(at, { keepFocus: move !== 0, replace: move !== 0 });
  };
  return area;
}

/**
 * Each of the `lines` has a `name`, a `colour`, `x` and `y`, and may have `low` and `high`.
 * `open(position)` shows the passages there. A `text` gives the chapters.
 */
export function arcChart(options) {
  const { lines, yTitle, yRange, text, open, height = 300 } = options;
  const line = readout(
    open
      ? "Click the chart, or use the arrow keys, to read there."
      : "Point at the chart for its values.",
  );
  const strip = text && height >= 250 ? ruler(text) : null;
  const figure = (width, isSaved) => {
    const xaxis = {
      range: [0, 1],
      tickformat: ".0%",
      dtick: width < 500 ? 0.25 : 0.1,
      showgrid: false,
      zeroline: false,
    };
    const values = lines.flatMap(({ y, low = [], high = [] }) => [...y, ...low, ...high]);
    const yaxis = { range: yRange ?? padded(values), ...axisTitle(yTitle) };
    const layout = { xaxis, yaxis, showlegend: lines.length > 1 };
    const data = lines.flatMap(traces);
    if (isSaved || !text) Object.assign(xaxis, axisTitle("Position in the text"));
    if (isSaved && text) {
      layout.xaxis2 = chapterAxis(text, 0.85 * width);
      data.push({ xaxis: "x2", x: [], y: [], showlegend: false });
    }
    return { data: data.length ? data : [{ x: [], y: [] }], layout };
  };
  const rows = () =>
    lines.flatMap(({ name, x, y, low, high }) =>
      x.map((position, i) => ({
        line: name,
        position,
        value: y[i],
        low: low?.[i],
        high: high?.[i],
        measure: yTitle,
      })),
    );
  const area = slider(options, line);
  const bands = lines.some(({ low }) => low) ? " Bands are pointwise 95% intervals." : "";
  const chapters = text?.chapters.length > 1 ? " The ticks above mark divisions of the book." : "";
  const caption = `${options.caption ?? ""} Smoothed by ${options.smoothing ?? page.smoothing}.${bands}${chapters}`;
  return chart({
    ...options,
    caption,
    height,
    figure,
    rows,
    area,
    below: [strip, line],
    onDraw: strip?.fit,
  });
}
