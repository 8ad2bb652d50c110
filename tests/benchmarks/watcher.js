// Run inside the page, to time what a user would see. It changes nothing.

const main = document.querySelector("script[src$='main.js']").src;
const { state, watch } = await import(new URL("state.js", main));
const { call } = await import(new URL("python/bridge.js", main));

/** Resolves on the first update to one of the sections after which the test holds. */
function until(sections, test = () => true) {
  const stop = new AbortController();
  return new Promise((resolve) => watch(sections, () => test() && resolve(), stop.signal)).finally(
    () => stop.abort(),
  );
}

window.pageState = state;

window.openAndSettle = async (link) => {
  const opened = until(["opened", "kind"]);
  location.hash = link;
  await opened;
  if (state.work) {
    await until(["work"], () => !state.work);
  }
};

/** In milliseconds: from a press to its frame, from Cancel to its effect, and between beats. */
window.startTiming = () => {
  const timings = { edits: [], cancels: [], beats: [] };
  document.getElementById("board").addEventListener("pointerdown", async ({ timeStamp }) => {
    const { costs } = state.scene;
    await until(["scene"], () => state.scene.costs !== costs);
    await new Promise(requestAnimationFrame); // After the board's own, which paints.
    timings.edits.push(performance.now() - timeStamp);
  });
  document.getElementById("cancel").addEventListener("click", async ({ timeStamp }) => {
    await until(["work"], () => !state.work);
    timings.cancels.push(performance.now() - timeStamp);
  });
  let last = performance.now();
  setInterval(() => {
    timings.beats.push(performance.now() - last);
    last = performance.now();
  }, 4);
  window.timings = timings;
};

/** `stopPulse` then gives the longest waits since, in milliseconds: for the page, and for Python. */
window.startPulse = () => {
  let [stall, silence, last] = [0, 0, performance.now()];
  let isOver = false;
  const beats = setInterval(() => {
    stall = Math.max(stall, performance.now() - last);
    last = performance.now();
  }, 4);
  const pings = (async () => {
    while (!isOver) {
      const asked = performance.now();
      await call("ping", {});
      silence = Math.max(silence, performance.now() - asked);
      await new Promise((resolve) => setTimeout(resolve, 200));
    }
  })();
  window.stopPulse = async () => {
    isOver = true;
    await pings;
    clearInterval(beats);
    return [stall, silence];
  };
};
