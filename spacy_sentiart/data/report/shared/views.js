// The row of views under the title, and the one that is shown.
import { button, byId, controls, copy, present } from "shared/dom.js";
import { saveText } from "shared/save.js";
import { follow, forgetDetached, go, state } from "shared/state.js";

// The reader and the tables look after these keys themselves, as does a slider.
const OWN_KEYS = /^(hits|hit|text|sentence|tint|step)$|^(sort|find)-/;

let shownHeading;

function offerMethods() {
  const paragraphs = () => [...byId("methods-text").querySelectorAll("p, h3, li")];
  const text = () =>
    paragraphs()
      .map((node) => node.textContent.replace(/\s+/g, " ").trim())
      .join("\n\n");
  byId("methods-text").before(
    controls(
      button("Copy", (event) => copy(text(), event.target), { id: "copy-methods" }),
      button("Save as text", () => saveText("methods.txt", text()), { id: "save-methods" }),
    ),
  );
}

/** Put a view in place. If it is the same one with other choices, focus and scrolling stay. */
function replaceView(view, content) {
  const [focused, top] = [document.activeElement, scrollY];
  const listTop = byId("view").querySelector(".choices")?.scrollTop ?? 0;
  for (const plot of byId("view").querySelectorAll(".js-plotly-plot")) Plotly.purge(plot);
  byId("view").replaceChildren(...present(content));
  forgetDetached();
  byId("view").querySelector(".choices")?.scrollTo(0, listTop);
  byId("methods").hidden = view.name !== "methods";
  for (const tab of byId("views").children) {
    tab.ariaCurrent = tab.id === `to-${view.within ?? view.name}` ? "page" : null;
  }
  const heading = byId("view").querySelector("h2");
  if (!focused.isConnected) {
    heading?.setAttribute("tabindex", "-1");
    (byId(focused.id) ?? heading)?.focus({ preventScroll: true });
  }
  scrollTo(0, heading?.textContent === shownHeading ? top : 0);
  shownHeading = heading?.textContent;
}

/**
 * Each view has a `name` and a `show` that gives its content. It has a `label` in the row, or is
 * `within` a view that has one.
 */
export function startViews(list) {
  const views = [...present(list), { name: "methods", label: "Methods", show: () => [] }];
  const tab = ({ name, label }) => button(label, () => go({ view: name }), { id: `to-${name}` });
  byId("views").append(...views.filter(({ label }) => label).map(tab));
  offerMethods();
  const prepare = async () => {
    const view = views.find(({ name }) => name === state().view) ?? views[0];
    const content = await view.show();
    return () => replaceView(view, content);
  };
  follow(byId("view"), (key) => !OWN_KEYS.test(key), prepare);
}
