// Puts each cell's output in the place kept for it, watches the kernel, and frees it when the page goes.
(() => {
  const voila = window.heartsVoila;
  const waiting = () => document.querySelectorAll(".hl-site-output[aria-busy]");
  const ASK_AGAIN_MS = 2000;
  const SLOW_MS = 30000;
  let isLeaving = false;
  let connection = "starting";

  function settle(slot) {
    slot.removeAttribute("aria-busy");
    if (connection === "slow" && !waiting().length) showConnection("connected");
  }

  function fail(slot) {
    slot.replaceChildren(document.getElementById("hl-site-failed").content.cloneNode(true));
    settle(slot);
  }

  function settleWhenDrawn(slot, live) {
    const observer = new ResizeObserver(() => {
      if (!live.some((output) => output.offsetHeight > 0)) return;
      observer.disconnect();
      requestAnimationFrame(() => settle(slot));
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
    connection = state;
    for (const notice of document.querySelectorAll(".hl-site-connection p")) {
      notice.hidden = isLeaving || notice.dataset.state !== state;
    }
  }

  function giveUp() {
    for (const slot of waiting()) (slot.dataset.shows || slot.firstChild ? fail : settle)(slot);
    showConnection("disconnected");
  }

  /** JupyterLab's client would retry for a minute whether or not the kernel is there, and then give up for good. */
  function watch(kernel) {
    let hasConnected = false;
    let isAsking = false;
    let isGone = false;

    async function askAfterKernel() {
      isAsking = true;
      const reply = await fetch(`${document.body.dataset.baseUrl}api/kernels/${kernel.id}`).catch(() => null);
      isGone = reply?.status === 404;
      if (!isGone) await new Promise((resume) => setTimeout(resume, ASK_AGAIN_MS));
      if (reply?.ok && kernel.connectionStatus !== "connected") kernel.reconnect().catch(() => null);
      isAsking = false;
      check();
    }

    function check() {
      const isConnected = kernel.connectionStatus === "connected";
      hasConnected ||= isConnected;
      if (isGone || kernel.isDisposed || kernel.status === "dead") return giveUp();
      const isLost = !isConnected && (hasConnected || kernel.connectionStatus === "disconnected");
      if (isLost) showConnection("reconnecting");
      else if (connection === "reconnecting") showConnection("connected");
      if (isLost && !isLeaving && !isAsking) askAfterKernel();
    }

    for (const signal of [kernel.connectionStatusChanged, kernel.statusChanged, kernel.disposed]) signal.connect(check);
    check();
  }

  async function start() {
    // A cell that fails stops the notebook, and the cells after it never arrive.
    for (const slot of waiting()) {
      if (!("arrived" in slot.dataset)) (slot.dataset.shows ? fail : settle)(slot);
    }
    const manager = voila.kernelId() && (await voila.manager());
    document.body.dataset.started = "";
    if (!manager) return giveUp();
    watch(manager.kernel);
    await voila.hasModels(manager);
    for (const output of document.querySelectorAll(".hl-site-live[data-model]")) {
      voila.draw(manager, output.dataset.model, output).catch((error) => {
        console.error(error);
        fail(output.parentNode);
      });
    }
  }

  /** Nothing else says so when one of Voila's scripts does not arrive. */
  function onError({ target }) {
    if (target.tagName === "SCRIPT" && waiting().length) giveUp();
  }

  /** Outputs grow as they are drawn, and would push away the place that a link led to. */
  function holdPlace() {
    const target = document.querySelector(":target") ?? document.getElementById(location.hash.slice(1));
    if (!target || performance.getEntriesByType("navigation")[0]?.type !== "navigate") return;
    const observer = new ResizeObserver(() => {
      target.scrollIntoView({ behavior: "instant" });
      if (!waiting().length) observer.disconnect();
    });
    observer.observe(document.querySelector("article"));
    for (const type of ["wheel", "touchstart", "pointerdown", "keydown"]) {
      addEventListener(type, () => observer.disconnect(), { capture: true, passive: true, once: true });
    }
  }

  window.heartsPage = { place };
  setTimeout(() => waiting().length && connection !== "reconnecting" && showConnection("slow"), SLOW_MS);
  addEventListener("click", ({ target }) => target.closest("[data-reload]") && location.reload());
  addEventListener("error", onError, { capture: true });
  addEventListener("DOMContentLoaded", start);
  addEventListener("pagehide", () => {
    isLeaving = true;
    const id = voila.kernelId();
    if (id) navigator.sendBeacon(`${document.body.dataset.baseUrl}voila/api/shutdown/${id}`);
  });
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  holdPlace();
})();
