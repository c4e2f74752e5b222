// All that a page shows is in its address, so Reload, Back and a shared link lead to the same place.

const listeners = new Map();

export const state = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

/** The value of a key if it is one of the `options`, or else the first of them. */
export const choice = (key, options) =>
  options.find((option) => `${option}` === state()[key]) ?? options[0];

/** A list that is stored under a key, or undefined. An address may have been cut or edited. */
export function storedList(key) {
  try {
    const list = JSON.parse(state()[key]);
    return Array.isArray(list) ? list : undefined;
  } catch {
    return undefined;
  }
}

/** Change some keys; null removes one. With `replace`, Back passes over the place that is left. */
export function go(changes, { replace = false } = {}) {
  const entries = Object.entries({ ...state(), ...changes }).filter(([, value]) => value != null);
  location[replace ? "replace" : "assign"](`#${new URLSearchParams(entries)}`);
  notify();
}

/**
 * Show the state in a `node`, now and whenever a key that it `cares` about changes.
 * `prepare` may wait for data. It returns what then updates the page, unless a later state is in.
 */
export function follow(node, cares, prepare) {
  let shown;
  const listener = async () => {
    const wanted = JSON.stringify(
      Object.entries(state())
        .filter(([key]) => cares(key))
        .sort(),
    );
    if (wanted === shown) return;
    shown = wanted;
    node.setAttribute("aria-busy", "true");
    const update = await prepare();
    if (wanted !== shown) return;
    update();
    node.setAttribute("aria-busy", "false");
  };
  listeners.set(node, listener);
  listener();
}

/** Stop following the state in the nodes that have left the page. */
export function forgetDetached() {
  for (const node of listeners.keys()) if (!node.isConnected) listeners.delete(node);
}

function notify() {
  for (const [node, listener] of listeners) if (node.isConnected) listener();
}

addEventListener("hashchange", notify);
