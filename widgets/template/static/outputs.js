// Puts each cell's output in the place kept for it, watches the kernel, and frees it when the page goes.
(() => {
  const waiting = () => document.querySelectorAll(".hl-site-output[aria-busy]");
  const kernelId = () => JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}").kernelId;
  const settle = (slot) => slot.removeAttribute("aria-busy");
  const ASK_AGAIN_MS = 2000;
  let isLeaving = false;

  function fail(slot) {
    slot.replaceChildren(document.getElementById("hl-site-failed").content.cloneNode(true));
    settle(slot);
  }

  function settleWhenDrawn(slot, live) {
    const observer = new ResizeObserver(() => {
      // ipywidgets marks its own stand-in by nothing but its words.
      const isLoading =
        slot.querySelector(".jupyter-widgets-disconnected, .lm-Widget:empty:only-child") ||
        slot.textContent.includes("Loading widget...");
      if (live.some((output) => output.offsetHeight > 0) && !isLoading) {
        observer.disconnect();
        requestAnimationFrame(() => settle(slot));
      }
    });
    for (const output of live) observer.observe(output);
  }

  function place(template) {
    const slot = document.getElementById(`cell-${template.dataset.cell}`);
    if (!slot) return;
    slot.replaceChildren(template.content);
    slot.dataset.arrived = "";
    const live = [...slot.querySelectorAll(".hl-site-live")];
    if (slot.querySelector("[data-error]")) fail(slot);
    else if (live.length) settleWhenDrawn(slot, live);
    else settle(slot);
  }

  function showConnection(state) {
    for (const notice of document.querySelectorAll(".hl-site-connection p")) {
      notice.hidden = isLeaving || notice.dataset.state !== state;
    }
  }

  /** JupyterLab's client would retry for a minute whether or not the kernel is there, and then give up for good. */
  function watch(kernel) {
    let hasConnected = false;
    let isGone = false;
    let isAsking = false;

    async function askAfterKernel() {
      const reply = await fetch(`${document.body.dataset.baseUrl}api/kernels/${kernel.id}`).catch(() => null);
      isGone = reply?.status === 404;
      if (reply?.ok && kernel.connectionStatus !== "connected") kernel.reconnect().catch(() => null);
      isAsking = false;
      check();
    }

    function check() {
      const isConnected = kernel.connectionStatus === "connected";
      hasConnected ||= isConnected;
      if (isGone || kernel.isDisposed || kernel.status === "dead") return showConnection("disconnected");
      const isLost = !isConnected && (hasConnected || kernel.connectionStatus === "disconnected");
      showConnection(isLost ? "reconnecting" : "connected");
      if (!isLost || isLeaving || isAsking) return;
      isAsking = true;
      setTimeout(askAfterKernel, ASK_AGAIN_MS);
    }

    for (const signal of [kernel.connectionStatusChanged, kernel.statusChanged, kernel.disposed]) signal.connect(check);
    check();
  }

  function onLoad() {
    // A cell that fails stops the notebook, and the cells after it never arrive.
    for (const slot of waiting()) {
      if (!("arrived" in slot.dataset)) (slot.dataset.shows ? fail : settle)(slot);
    }
    if (!kernelId()) return showConnection("disconnected");
    // Voila tells no one when it has started.
    const poll = setInterval(() => {
      if (!window.jupyterapp) return;
      clearInterval(poll);
      const kernel = window.jupyterapp.widgetManager?.kernel;
      if (kernel) watch(kernel);
      else showConnection("disconnected");
      document.body.dataset.started = "";
    }, 100);
  }

  window.heartsPage = { place };
  document.querySelector(".hl-site-connection button").addEventListener("click", () => location.reload());
  addEventListener("load", onLoad);
  // Voila would end the kernel on `beforeunload`, which also fires for a download, and on phones never.
  addEventListener("beforeunload", (event) => event.stopImmediatePropagation());
  addEventListener("pagehide", () => {
    isLeaving = true;
    if (kernelId()) navigator.sendBeacon(`${document.body.dataset.baseUrl}voila/api/shutdown/${kernelId()}`);
  });
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
})();
