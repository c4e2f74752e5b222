// Building elements. Text always goes in as text, never as markup.

export const byId = (id) => document.getElementById(id);

/** An element. Attributes that begin with "on" are handlers, and false ones are left out. */
export function h(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node[name] = value;
    else if (value !== false && value != null) node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...present(children));
  return node;
}

/** The children in nested lists, without those that a condition has left out. */
export const present = (children) =>
  children.flat(Infinity).filter((child) => child !== false && child !== "" && child != null);

export const note = (...children) => h("p", { class: "note" }, children);

export const controls = (...children) => h("div", { class: "controls" }, children);

export const button = (label, onclick, attributes = {}) =>
  h("button", { type: "button", onclick, ...attributes }, label);

export const link = (label, onclick, attributes = {}) =>
  button(label, onclick, { class: "link", ...attributes });

/** A labelled menu. Each option is a value, or a value and its text. */
export function menu(id, label, options, chosen, onChoice) {
  const items = options
    .map((option) => (Array.isArray(option) ? option : [option, option]))
    .map(([value, text]) => h("option", { value, selected: `${value}` === `${chosen}` }, text));
  const onchange = (event) => onChoice?.(event.target.value);
  return h("label", {}, `${label} `, h("select", { id, autocomplete: "off", onchange }, items));
}

export function checkbox(id, label, checked, onChoice) {
  const onchange = (event) => onChoice(event.target.checked);
  return h("label", {}, h("input", { id, type: "checkbox", checked, onchange }), " ", label);
}

/** Pairs of a term and its meaning. */
export const glossary = (pairs) =>
  h(
    "dl",
    { class: "terms" },
    pairs.map(([term, meaning]) => [h("dt", {}, term), h("dd", {}, meaning)]),
  );

/** Put text on the clipboard, and say so on the button that asked for it. */
export async function copy(text, source) {
  source.dataset.label ??= source.textContent;
  try {
    await navigator.clipboard.writeText(text);
    source.textContent = "Copied";
  } catch {
    source.textContent = "Not allowed";
  }
  setTimeout(() => source.replaceChildren(source.dataset.label), 2000);
}
