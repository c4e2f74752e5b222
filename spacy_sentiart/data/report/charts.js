"use strict";
// The book's words reach the page through textContent alone, never as markup.
const data = JSON.parse(document.getElementById("data").textContent);
const byId = (id) => document.getElementById(id);
const forPlotly = (text) => text.replace(/&/g, "&amp;").replace(/</g, "&lt;");

function draw(node, traces, { xaxis, yaxis, ...rest }) {
  const axis = { fixedrange: true, gridcolor: "#ebe8e1", zerolinecolor: "#bdb8ac", automargin: true };
  const layout = {
    margin: { l: 10, r: 14, t: 28, b: 10 }, paper_bgcolor: "transparent", plot_bgcolor: "transparent",
    font: { family: "system-ui, sans-serif", color: "#4d5157" }, showlegend: false,
    xaxis: { ...axis, ...xaxis }, yaxis: { ...axis, ...yaxis }, ...rest,
  };
  return Plotly.newPlot(node, traces, layout, { displayModeBar: false, responsive: true });
}

const along = { range: [0, 1], tickformat: ".0%", showgrid: false, zeroline: false };
function banded(arc, name, colour, scale, unit = "") {
  const series = (key) => arc[key].map((value) => (value === null ? null : value * scale));
  const edge = { x: arc.position, mode: "lines", line: { width: 0 }, hoverinfo: "skip", showlegend: false };
  return [
    { ...edge, y: series(`${name}_low`) },
    { ...edge, y: series(`${name}_high`), fill: "tonexty", fillcolor: `${colour}2a` },
    { x: arc.position, y: series(name), mode: "lines", name, line: { color: colour, width: 2.5 },
      hovertemplate: `%{y:.3f} ${unit}<extra></extra>` },
  ];
}
