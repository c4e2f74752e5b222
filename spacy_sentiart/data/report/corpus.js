const PALETTE = ["#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#22252a"];
const legend = { showlegend: true, legend: { orientation: "h", y: -0.12, traceorder: "normal" } };

function showGroups() {
  const series = byId("series").value;
  const isEmotion = data.emotions.includes(series);
  const { scale, label, unit } = isEmotion ? data.emotionAxis : { scale: 1 };
  const title = isEmotion ? `${series}: ${label.toLowerCase()}` : series;
  const traces = data.groupings[byId("grouping").value].flatMap((group, i) => {
    const lines = banded({ position: data.position, ...group.arc }, series, PALETTE[i], scale, unit);
    lines[2].name = forPlotly(`${group.name} (${group.books})`);
    return lines.map((line) => ({ ...line, legendgroup: String(i) }));
  });
  draw("groups", traces, { xaxis: along, yaxis: { title: { text: title } }, ...legend });
}

function showNearest() {
  const book = Number(byId("book").value);
  const series = byId("series").value in data.arcs ? byId("series").value : "valence";
  const line = (other, name, style) => ({
    x: data.position, y: data.arcs[series][other], mode: "lines", name: forPlotly(name), line: style,
  });
  const others = data.neighbours[book].map(([other, distance], i) =>
    line(other, `${data.books[other].slice(0, 50)} [${distance}]`, { color: PALETTE[i], width: 1.5 }));
  const chosen = line(book, data.books[book].slice(0, 50), { color: "#22252a", width: 3 });
  draw("nearest", [chosen, ...others], { xaxis: along, yaxis: { title: { text: series } }, ...legend });
}

byId("series").onchange = () => {
  showGroups();
  showNearest();
};
byId("grouping").onchange = showGroups;
byId("book").onchange = showNearest;
showGroups();
showNearest();
