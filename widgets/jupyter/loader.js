// The one module that anywidget is given. The rest come as text (hearts_learn/jupyter/browser_files.py), since a
// kernel has no address to serve them from. A module made from text cannot follow a relative import, so each
// specifier that es-module-lexer finds becomes the address of a blob. A module's styles are its `.css` twin.

const SHARED = "hearts-learn.linkers";
globalThis[SHARED] ??= {};

const blobOf = (...parts) => URL.createObjectURL(new Blob(parts, { type: "text/javascript" }));

function addStyle(path, css) {
  const id = `hl-style-${path}`;
  const style = document.getElementById(id) ?? document.head.appendChild(document.createElement("style"));
  Object.assign(style, { id, textContent: css });
}

/** Makes `link(specifier, importer)`, which gives the address to import a module from. */
function linker(id, files, { parse }) {
  const addresses = {};

  function link(specifier, importer = "", waiting = []) {
    const path = new URL(specifier, `file:///${importer}`).pathname.slice(1);
    if (addresses[path]) return addresses[path];
    if (!(path in files)) throw new Error(`${importer} imports ${specifier}, which is not in widgets/`);
    if (waiting.includes(path)) throw new Error(`Modules import each other: ${[...waiting, path].join(", ")}`);
    const [code, parts] = [files[path], []];
    let copied = 0;
    for (const { n: name, s: start, e: end, d: dynamicAt } of parse(code, path)[0]) {
      parts.push(code.slice(copied, start));
      if (dynamicAt === -1) parts.push(link(name, path, [...waiting, path]));
      else if (dynamicAt < 0) parts.push("import.meta");
      else parts.push(`globalThis["${SHARED}"]["${id}"].link(${code.slice(start, end)}, "${path}")`);
      copied = end;
    }
    const style = files[path.replace(/js$/, "css")];
    if (style) addStyle(path, style);
    addresses[path] = blobOf(...parts, code.slice(copied), `\n//# sourceURL=hearts-learn/${path}`);
    return addresses[path];
  }
  return link;
}

async function render({ model, el, signal, host }) {
  const { module, files: id } = model.get("_code");
  const files = (await host.getModel(`anywidget:${id}`)).get("files");
  globalThis[SHARED][id] ??= { lexer: import(blobOf(files["jupyter/vendor/es-module-lexer.js"])) };
  const shared = globalThis[SHARED][id];
  const lexer = await shared.lexer;
  shared.link ??= linker(id, files, lexer);
  const { default: mount } = await import(shared.link(module));
  if (!signal.aborted) mount({ model, el, signal, pack: files["pack.json"] });
}

export default { render };
