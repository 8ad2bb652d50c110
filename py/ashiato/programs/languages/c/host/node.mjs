/**
 * For under_node.py, which gives it the compiler's folder and then one of these:
 *
 *     compile                     reads a command on each line, and answers with a line
 *     run MODULE GIVEN LOG        runs a program, and writes its log to a file
 */

import { openSync, readFileSync, writeSync } from "node:fs";
import { argv, stdin } from "node:process";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { Commands } from "./commands.mjs";
import { runCompiled } from "./running.mjs";

const [folder, job, module, given, log] = argv.slice(2);

if (job === "compile") {
  const { runClang } = await import(pathToFileURL(`${folder}/clang/bundle.js`));
  await runClang(null, {}, { fetchProgress: () => {} });
  const commands = new Commands(runClang);
  for await (const line of createInterface({ input: stdin })) {
    const [content, messages] = await commands.run(JSON.parse(line));
    console.log(JSON.stringify([Buffer.from(content).toString("base64"), messages]));
  }
} else {
  const shim = await import(pathToFileURL(`${folder}/wasi/index.js`));
  const file = openSync(log, "w");
  const compiled = new WebAssembly.Module(readFileSync(module));
  runCompiled(shim, compiled, JSON.parse(readFileSync(given)), (bytes) => writeSync(file, bytes));
}
