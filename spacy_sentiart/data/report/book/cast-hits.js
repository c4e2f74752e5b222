// The passages behind the numbers on characters and relations. Each export is a source of lists.
import { isNear } from "book/relations.js";
import { load, loadRows, page, rowsOf } from "shared/data.js";
import { capital, percent, signed } from "shared/format.js";
import { nearestHit } from "shared/sentences.js";
import { loadText } from "shared/text.js";

async function ownRows(rows, name, key = "who") {
  const number = (await load("cast")).name.indexOf(name);
  if (number < 0) throw new Error(`No ${name} in the cast.`);
  return rows.filter((row) => row[key] === number);
}

/** Events first, since a clause's words show much only in sum. Then by the size of the value. */
function mostTelling(hits) {
  const isEvent = (hit) => Number(Boolean(hit.label && hit.value));
  return hits.sort((a, b) => isEvent(b) - isEvent(a) || Math.abs(b.value) - Math.abs(a.value));
}

/** With a `position`: the hits in the order of the text, from the one that is nearest to it. */
async function listed(title, hits, position) {
  if (position == null) return { title, hits };
  hits.sort((a, b) => a.start - b.start);
  const first = nearestHit(await loadText(0), hits, position);
  return { title: `${title}, from the nearest to ${percent(position)}`, hits, first };
}

export const mentions = async (name) =>
  listed(`${name}: mentions`, await ownRows(await loadRows("mentions"), name));

export const references = async (name) =>
  listed(
    `${name}: names, descriptions and pronouns`,
    await ownRows(await loadRows("references"), name),
  );

export async function speeches(name) {
  const rows = await ownRows(await loadRows("speeches"), name);
  const hits = rows.map((row) => ({
    ...row,
    marks: [],
    note: `${name}${row.addressee ? ` to ${row.addressee}` : ""}`,
  }));
  return listed(`${name}: speeches`, hits);
}

export async function evidence(name, dimension) {
  const rows = (await ownRows(await loadRows("evidence"), name)).filter((row) => row[dimension]);
  const hits = rows.map(({ start, end, kind, label, [dimension]: value }) => {
    const what = label ? capital(label) : "By its words";
    return {
      start,
      end,
      label,
      value,
      note: `${what}: ${name} ${page.terms.roles[kind]}. It counts ${signed(value)}.`,
    };
  });
  return listed(
    `${name}: ${capital(dimension).toLowerCase()}, most telling first`,
    mostTelling(hits),
  );
}

export async function feelings(name, emotion, position) {
  const rows = await ownRows(await loadRows("feelings"), name, "who_who");
  const hits = rows
    .filter((row) => row.emotion === emotion && row.modality === "actual")
    .map((row) => {
      const target = row.target ?? row.target_text;
      const parts = [
        capital(emotion),
        target && `toward ${target}`,
        row.cause && `cause: ${row.cause}`,
      ];
      const marks = [row, { start: row.who_start, end: row.who_end }];
      return { start: row.start, end: row.end, marks, note: parts.filter(Boolean).join(" · ") };
    });
  return listed(`${name}: ${emotion}`, hits, position);
}

export async function moments(name, position) {
  const rows = await ownRows(rowsOf((await load("character-arcs")).moments), name);
  const hits = rows.map((row) => ({ ...row, note: `It counts ${signed(row.value)}.` }));
  return listed(`${name}: feelings and fortunes`, hits, position);
}

/** With a `position`, only those under the window there. */
export async function contacts(name, other, position) {
  const text = await loadText(0);
  const rows = (await loadRows("contacts")).filter(
    (row) =>
      row.character === name &&
      row.other === other &&
      (position == null || isNear(text, row, position)),
  );
  const hits = rows.map((row) => {
    const how = page.terms.contacts[row.kind].replace(/\{[ab]\}/g, (key) =>
      key === "{a}" ? name : other,
    );
    return {
      ...row,
      note: `${row.label ? capital(row.label) : "By its words"}: ${how}. It counts ${signed(row.value)}.`,
    };
  });
  const where = position == null ? "" : ` around ${percent(position)}`;
  return listed(`${name} toward ${other}${where}, most telling first`, mostTelling(hits));
}
