// A figure that can be saved. Plotly only draws it: clicks, taps and keys go to an element that
// lies over its plot area, and that lets a finger scroll the page.
import { nearest, page } from "shared/data.js";
import { button, h } from "shared/dom.js";
import { shorten } from "shared/format.js";
import { csvButton, download, fileName } from "shared/save.js";

export const PALETTE = [
  "#0072B2",
  "#D55E00",
  "#009E73",
  "#CC79A7",
  "#E69F00",
  "#56B4E9",
  "#22252a",
];
export const [UP, DOWN] = PALETTE;
// Eight inches at 300 dots to the inch.
const SAVED_WIDTH = 800;
const PNG_SCALE = 3;
// How near to a point a click must come, in pixels.
const REACH = 30;

/** Plotly reads some HTML in its labels. */
export const forPlotly = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

export const axisTitle = (text) => ({
  title: { text: forPlotly(text), standoff: 8, font: { size: 12 } },
});

/** The range of some values, with a margin. */
export function padded(values, margin = 0.06) {
  const known = values.filter((value) => value != null);
  if (!known.length) return [0, 1];
  const [low, high] = [Math.min, Math.max].map((most) => known.reduce((a, b) => most(a, b)));
  const pad = margin * (high - low) || 0.1 * Math.abs(high) || 0.1;
  return [low - pad, high + pad];
}

function styled({ xaxis, yaxis, ...rest }) {
  const axis = {
    gridcolor: "#ebe8e1",
    zerolinecolor: "#9a968c",
    automargin: true,
    exponentformat: "none",
  };
  return {
    margin: { l: 10, r: 22, t: 8, b: 8 },
    paper_bgcolor: "transparent",
    plot_bgcolor: "white",
    font: { family: "system-ui, Arial, sans-serif", color: "#45494f" },
    showlegend: false,
    legend: { orientation: "h", x: 0, y: 1.02, yanchor: "bottom", traceorder: "normal" },
    xaxis: { ...axis, ...xaxis },
    yaxis: { ...axis, ...yaxis },
    ...rest,
  };
}

async function saveImage(title, { height, figure, caption = "" }, format) {
  const { data, layout } = figure(SAVED_WIDTH, true);
  const text = forPlotly(shorten(page.book ? `${shorten(page.book, 45)}: ${title}` : title, 100));
  const lines = caption.match(/\S.{0,125}(?=\s|$)/g) ?? [];
  const subtitle = { text: lines.map(forPlotly).join("<br>"), font: { size: 11 } };
  const saved = {
    ...styled(layout),
    paper_bgcolor: "white",
    margin: { l: 20, r: 30, t: 70 + 15 * lines.length, b: 20 },
    title: { text, subtitle, font: { size: 14 }, x: 0.02, y: 1, yanchor: "top", pad: { t: 12 } },
  };
  saved.legend = { ...saved.legend, y: 0.01, yref: "container" };
  const size = { width: SAVED_WIDTH, height: Math.max(height, 320) + 100 + 15 * lines.length };
  const options = { format, ...size, scale: format === "png" ? PNG_SCALE : 1 };
  download(fileName(title, format), await Plotly.toImage({ data, layout: saved }, options));
}

/**
 * `figure(width, isSaved)` gives Plotly's data and layout, and `rows()` the numbers to save.
 * A `caption` explains the figure once it is saved.
 * `area` is laid over the plot, and `onDraw(left, width)` is told where that is. The result has a
 * method `redraw`, for which the `title` may be a function.
 */
export function chart(options) {
  const { id, height, figure, rows, area, below, onDraw } = options;
  const [canvas, heading] = [h("div", { role: "img" }), h("figcaption")];
  const plot = h("div", { class: "plot", style: `height: ${height}px` }, canvas, area);
  const node = h("figure", { id, "aria-busy": "true" }, heading, plot, below);

  function label() {
    const title = typeof options.title === "function" ? options.title() : options.title;
    if (heading.firstChild?.textContent === title) return;
    const saves = ["SVG", "PNG"].map((format) =>
      button(format, () => saveImage(title, options, format.toLowerCase()), {
        class: "save",
        "aria-label": `Save as ${format}: ${title}`,
      }),
    );
    heading.replaceChildren(h("b", {}, title), ...saves, csvButton(title, rows));
    canvas.ariaLabel = `Chart: ${title}`;
  }

  node.redraw = async () => {
    const width = plot.clientWidth;
    if (!width) return;
    node.setAttribute("aria-busy", "true");
    label();
    const { data, layout } = figure(width, false);
    await Plotly.react(canvas, data, { ...styled(layout), width, height }, { staticPlot: true });
    const inner = canvas.querySelector(".bglayer .bg")?.getBoundingClientRect();
    if (!inner) return;
    const outer = plot.getBoundingClientRect();
    const box = {
      left: inner.left - outer.left,
      top: inner.top - outer.top,
      width: inner.width,
      height: inner.height,
    };
    for (const [side, pixels] of Object.entries(box)) area.style[side] = `${pixels}px`;
    onDraw?.(box.left, box.width);
    node.setAttribute("aria-busy", "false");
  };
  label();
  new ResizeObserver(() => requestAnimationFrame(node.redraw)).observe(plot);
  return node;
}

/** The line under a chart that says what the pointer is on. */
export const readout = (hint) => h("p", { class: "note readout" }, hint);

/**
 * A chart whose `points()` each have an `x`, a `y`, a `label`, and what they `open`. Its axes need
 * ranges. The keyboard reaches the same things through a table beside it.
 */
export function pointChart({ points, hint, figure, ...options }) {
  const line = readout(hint);
  let axes;
  const pointAt = (event) => {
    const box = event.currentTarget.getBoundingClientRect();
    const share = (value, [from, to]) => (value - from) / (to - from);
    const distance = ({ x, y }) =>
      Math.hypot(
        box.left + share(x, axes.xaxis.range) * box.width - event.clientX,
        box.bottom - share(y, axes.yaxis.range) * box.height - event.clientY,
      );
    const all = points();
    const point = all[nearest(all, distance)];
    const found = point && distance(point) <= REACH ? point : null;
    line.textContent = found?.label ?? hint;
    return found;
  };
  const area = h("div", {
    class: "area",
    onpointermove: pointAt,
    onclick: (event) => pointAt(event)?.open(),
  });
  const drawn = (width, isSaved) => {
    const result = figure(width, isSaved);
    axes = structuredClone(result.layout);
    return result;
  };
  return chart({ ...options, figure: drawn, area, below: line });
}
