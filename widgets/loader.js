// The one module that anywidget is given. It links a widget's modules from the kernel's parcels
// (hearts_learn/jupyter/parcels.py), and keeps them for the page's other widgets.

const SHARED = Symbol.for("hearts-learn.modules");
globalThis[SHARED] ??= new Map();
const linked = globalThis[SHARED];

function addStyle(path, css) {
  const id = `hl-style-${path}`;
  const style = document.getElementById(id) ?? document.head.appendChild(document.createElement("style"));
  Object.assign(style, { id, textContent: css });
}

/** The address of a module whose relative imports point at the addresses of those modules. */
function link(path, files) {
  const { code, imports, style, parcel } = files[path];
  const key = `${parcel}/${path}`;
  if (!linked.has(key)) {
    let source = code;
    for (const [name, target] of Object.entries(imports)) {
      source = source.replaceAll(`"${name}";`, `"${link(target, files)}";`);
    }
    if (style) addStyle(path, style);
    const blob = new Blob([source, `\n//# sourceURL=hearts-learn/${path}`], { type: "text/javascript" });
    linked.set(key, URL.createObjectURL(blob));
  }
  return linked.get(key);
}

async function render({ model, el, signal, host }) {
  const { module, parcels } = model.get("_code");
  const files = {};
  for (const parcel of parcels) {
    const holder = await host.getModel(`anywidget:${parcel}`);
    for (const [path, file] of Object.entries(holder.get("files"))) files[path] = { ...file, parcel };
  }
  const { default: mount } = await import(link(module, files));
  if (!signal.aborted) mount({ model, el, signal, pack: files["pack.json"].code });
}

export default { render };
