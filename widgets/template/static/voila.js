// All that the page relies on in Voila's front end. tests/browser/test_starting.py fails if that changes.
(() => {
  const LOOK_AGAIN_MS = 50;

  // anywidget needs it, and Safari has it from 17.4.
  AbortSignal.any ??= (signals) => {
    const controller = new AbortController();
    for (const signal of signals) {
      if (signal.aborted) controller.abort(signal.reason);
      signal.addEventListener("abort", () => controller.abort(signal.reason), { signal: controller.signal });
    }
    return controller.signal;
  };

  // Voila would end the kernel on `beforeunload`, which also fires for a download, and on phones never.
  addEventListener("beforeunload", (event) => event.stopImmediatePropagation());

  window.heartsVoila = {
    kernelId: () => JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}").kernelId,

    /** The widget manager, or nothing if the kernel has gone. Voila tells no one when it has started. */
    async manager() {
      while (!window.jupyterapp) await new Promise((resume) => setTimeout(resume, LOOK_AGAIN_MS));
      return window.jupyterapp.widgetManager;
    },

    /**
     * Voila's own renderer does not wait for this. It looks for a model for 2 s, and if the models arrive after its
     * last look but before it gives up, it says "model not found" for good.
     */
    hasModels: (manager) => manager.restoredStatus || new Promise((resume) => manager.restored.connect(resume)),

    async draw(manager, id, element) {
      const { model, luminoWidget } = await manager.create_view(await manager.get_model(id));
      if (model.get("_view_name") === "ErrorWidgetView") throw model.get("error");
      luminoWidget.constructor.attach(luminoWidget, element);
    },
  };
})();
