/** Carries out the commands of building.py, in the page's compiler worker or under Node. */

/**
 * @typedef {[string[], Record<string, string>, Made, boolean]} Command
 * @typedef {{[name: string]: Command}} Made
 * @typedef {[content: Uint8Array, messages: string]} Output
 * @typedef {{[name: string]: Tree | string | Uint8Array}} Tree
 * @typedef {(args: string[], files: Tree, options: object) => Promise<unknown>} RunClang
 */

/** The runtime, and a few precompiled headers of up to 25 MB each. */
const MOST_KEPT = 4;

export class Commands {
  /** By the whole command, so that no program can change what another gets. @type {Map<string, Output>} */
  #kept = new Map();

  /** @param {RunClang} runClang */
  constructor(runClang) {
    this.runClang = runClang;
  }

  /**
   * @param {Command} command
   * @returns {Promise<Output>}
   */
  async run(command) {
    const isKept = command[3];
    const key = isKept ? JSON.stringify(command) : "";
    const output = this.#kept.get(key) ?? (await this.#carryOut(command));
    if (isKept) {
      this.#kept.delete(key);
      this.#kept = new Map([...this.#kept.set(key, output)].slice(-MOST_KEPT));
    }
    return output;
  }

  /**
   * @param {Command} command
   * @returns {Promise<Output>}
   */
  async #carryOut([args, files, made]) {
    const tree = treeOf(files);
    for (const [name, command] of Object.entries(made)) {
      const output = await this.run(command);
      if (output[0].length === 0) {
        return output;
      }
      tree[name] = output[0];
    }
    // The package copies a whole file at each write to it, so nothing large may go to one.
    const [content, messages] = [new Collector(), new Collector()];
    const streams = { stdout: content.add, stderr: messages.add, fetchProgress: () => {} };
    const hasWorked = await this.runClang([...args, "-o", "-"], tree, streams).then(
      () => true,
      () => false,
    );
    return [hasWorked ? content.bytes : new Uint8Array(), new TextDecoder().decode(messages.bytes)];
  }
}

/** @param {Record<string, string>} files By path, at most one folder deep. */
function treeOf(files) {
  /** @type {Tree} */
  const tree = {};
  for (const [path, text] of Object.entries(files)) {
    const [first, second] = path.split("/");
    tree[first] = second ? { [second]: text } : text;
  }
  return tree;
}

/** Clang writes its text a few bytes at a time. */
class Collector {
  #buffer = new Uint8Array(1 << 16);
  #size = 0;

  /** @param {Uint8Array | null} bytes */
  add = (bytes) => {
    const end = this.#size + (bytes?.length ?? 0);
    if (end > this.#buffer.length) {
      const larger = new Uint8Array(2 * end);
      larger.set(this.#buffer);
      this.#buffer = larger;
    }
    this.#buffer.set(bytes ?? [], this.#size);
    this.#size = end;
  };

  get bytes() {
    return this.#buffer.slice(0, this.#size);
  }
}
