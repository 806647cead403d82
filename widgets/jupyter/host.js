// What a widget needs of Jupyter's widget manager and of anywidget. All reach past their documented APIs is here.

const ENDED = ["restarting", "autorestarting", "dead"];

/**
 * anywidget gives a module 2 s to load. On a machine too busy for that, it still draws the widget, but drops every
 * message to it from then on. So messages go straight to ipywidgets, and the kernel is asked for what was missed.
 */
export function keepListening(proxy) {
  const model = proxy.set({}); // Backbone returns the model itself
  const hear = Object.getPrototypeOf(model.constructor).prototype._handle_comm_msg.bind(model);
  model._handle_comm_msg({ content: { data: {} } }).catch(() => {
    model.comm.on_msg(hear);
    model.comm.send({ method: "request_state" });
  });
}

export function whenKernelEnds(model, signal, tell) {
  // A widget restored from a file, as in an exported page, has no kernel.
  const { kernel } = model.widget_manager;
  if (!kernel) return;
  const signals = [kernel.statusChanged, kernel.disposed];
  function stop() {
    for (const each of signals) each.disconnect(check);
  }
  function check() {
    if (!kernel.isDisposed && !ENDED.includes(kernel.status)) return;
    stop();
    tell();
  }
  for (const each of signals) each.connect(check);
  signal.addEventListener("abort", stop);
}

/** JupyterLab cancels Enter in any field inside a cell, so that no form is sent and no note gets a second line. */
export function keepEnter(el, signal) {
  const hide = (event) => event.inputType === "insertLineBreak" && event.stopPropagation();
  el.addEventListener("beforeinput", hide, { capture: true, signal });
}
