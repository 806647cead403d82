// Evaluated in the page by stage.py. It stands in for anywidget.
async (json) => {
  const [files, cells] = JSON.parse(json);
  const loader = await import(URL.createObjectURL(new Blob([files["jupyter/loader.js"]], { type: "text/javascript" })));
  const states = {};
  const changes = new EventTarget();
  window.stageUpdate = (id, state) => {
    states[id] = JSON.parse(state);
    changes.dispatchEvent(new Event(id));
  };

  async function render(id, { el, signal }) {
    states[id] ??= JSON.parse(await stageState(id));
    const model = {
      get: (name) => states[id][name],
      on: (_, listener) => changes.addEventListener(id, listener, { signal }),
      send: (message) => stageSend(id, JSON.parse(JSON.stringify(message))).then((state) => stageUpdate(id, state)),
    };
    await loader.default.render({ model, el, signal, host });
  }
  const host = {
    getModel: () => ({ get: () => files }),
    getWidget: (reference) => ({ render: (view) => render(reference.replace("anywidget:", ""), view) }),
  };

  for (const slot of document.querySelectorAll(".hl-site-output")) {
    for (const { id, html } of cells[slot.id.replace("cell-", "")] ?? []) {
      const el = slot.appendChild(document.createElement("div"));
      if (id) await render(id, { el, signal: new AbortController().signal });
      else Object.assign(el, { className: "hl-site-static", innerHTML: html });
    }
    slot.removeAttribute("aria-busy");
  }
};
