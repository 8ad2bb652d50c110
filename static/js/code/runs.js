/** Has the box run whatever the section "run" asks for, and passes on what comes out. */

import { call } from "../python/bridge.js";
import { state, watch } from "../state.js";
import { Box } from "./box.js";

/** A run that is no longer wanted gets this long to end by itself, which saves starting a box. */
const GRACE_MILLISECONDS = 400;
const GATHERING_MILLISECONDS = 30;
const MOST_CHARACTERS_PER_CALL = 1_000_000;

/**
 * By name, each with the edition of the program that it has run, which may have left anything behind.
 * @type {Map<string, {box: Box, edition: string}>}
 */
const boxes = new Map();
/** @type {Box | null} */
let busyBox = null;
let latest = Promise.resolve();

watch(["run"], followRequest);
watch(["editor"], warmUp);
followRequest();

function followRequest() {
  const [request, busy] = [state.run, busyBox];
  const timer = setTimeout(() => busy?.close(), GRACE_MILLISECONDS);
  latest = latest.then(() => {
    clearTimeout(timer);
    return request ? serve(request) : warmUp();
  });
}

/** So that Run need not wait for Python to start. */
function warmUp() {
  for (const [name, runner] of Object.entries((!state.run && state.editor?.boxes) || {})) {
    const last = boxes.get(name);
    if (last?.box.runner !== runner || (last.box.isClosed && last.edition)) {
      boxFor(name, runner, "");
    }
  }
}

/**
 * @param {string} name
 * @param {string} runner
 * @param {string} edition
 */
function boxFor(name, runner, edition) {
  let kept = boxes.get(name);
  if (kept?.box.runner !== runner || kept.box.isClosed || !["", edition].includes(kept.edition)) {
    kept?.box.close();
    kept = { box: new Box(runner), edition: "" };
    boxes.set(name, kept);
  }
  return kept;
}

/** @param {py.RunRequest} request */
async function serve(request) {
  if (state.run !== request) {
    return;
  }
  const kept = boxFor(request.box, request.runner, request.edition);
  const { box } = kept;
  if (!(await box.ready)) {
    await call("end_run", { run: request.number, cause: "NoBox" });
  } else if (state.run === request) {
    const relay = new Relay(request);
    [busyBox, kept.edition] = [box, request.edition];
    const cause = await box.run(request, (batch) => relay.add(batch), progressOf(request));
    busyBox = null;
    await relay.finish();
    if (state.run === request) {
      await call("end_run", { run: request.number, cause });
    }
  }
}

/**
 * @param {py.RunRequest} request
 * @returns {import("./compiler.js").Progress}
 */
function progressOf(request) {
  let told = "";
  return (...bytes) => {
    const [loaded, total] = bytes.map((each) => Math.ceil(each / 1e6));
    if (told !== `${loaded} ${total}`) {
      told = `${loaded} ${total}`;
      call("hear_compiler", { run: request.number, loaded, total });
    }
  };
}

/** Each call to Python has its price, so batches are gathered for a moment. */
class Relay {
  /** @type {string[]} */
  #waiting = [];
  #hurry = () => {};
  #isOver = false;

  /** @param {py.RunRequest} request */
  constructor(request) {
    this.request = request;
    this.sent = this.#send(true);
  }

  /** @param {string} batch */
  add(batch) {
    if (this.#waiting.push(batch) === 1) {
      this.sent = this.sent.then(() => this.#gather()).then(() => this.#send(false));
    }
  }

  finish() {
    this.#isOver = true;
    this.#hurry();
    return this.sent;
  }

  #gather() {
    return new Promise((resolve) => {
      this.#hurry = () => resolve(null);
      setTimeout(resolve, this.#isOver ? 0 : GATHERING_MILLISECONDS);
    });
  }

  /** @param {boolean} isFirst */
  async #send(isFirst) {
    do {
      let size = 0;
      const last = this.#waiting.findIndex(({ length }) => {
        size += length;
        return size > MOST_CHARACTERS_PER_CALL;
      });
      const batches = this.#waiting.splice(0, last + 1 || this.#waiting.length);
      await call("hear_box", { run: this.request.number, batches, is_first: isFirst });
    } while (!isFirst && this.#waiting.length > 0 && state.run === this.request);
  }
}
