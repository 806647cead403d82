// When this browser changes learner, its other tabs must stop showing the last one's name, work and recovery code.
(() => {
  const { learner, elsewhere, announces } = document.currentScript.dataset;
  const channel = new BroadcastChannel(`hearts-learner ${document.body.dataset.baseUrl}`);

  channel.onmessage = ({ data }) => {
    if (data === learner) return;
    document.body.hidden = true;
    location.replace(elsewhere);
  };
  // The page that stale tabs go to keeps quiet, or with cookies blocked two tabs would send each other there for ever.
  if (announces === "True") channel.postMessage(learner);
  // Back may bring a page out of the browser's memory, from before the change.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
})();
