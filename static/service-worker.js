/**
 * Keeps one whole deployment, and serves the site from it. "ashiato build" puts this file beside
 * index.html, where it can take the page's scope, and fills in the version.
 */

const VERSION = "{version}";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SITE = worker.registration.scope;
// Several copies of the site may share an origin, and so its caches.
const PREFIX = `ashiato ${SITE} `;
const DEPLOYMENT = PREFIX + VERSION;
const TABLES = `${PREFIX}tables`;
/** These are filled on first use, and outlast a deployment. code/compiler.js fills the second. */
const LASTING = [TABLES, `${PREFIX}compiler`];

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", ({ source }) => source?.postMessage({ version: VERSION }));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.split(/[?#]/)[0];
  if (request.method !== "GET" || !path.startsWith(SITE)) {
    return;
  }
  if (path === SITE || path === `${SITE}index.html`) {
    event.respondWith(page(request));
    event.waitUntil(leaveIfGone());
  } else if (path.startsWith(`${SITE}tables/`)) {
    event.respondWith(keptOnFirstUse(request));
  } else {
    event.respondWith(kept(request));
  }
});

/** Fails unless every file is there with its hash, and then the old deployment stays in use. */
async function install() {
  /** @type {{version: string, files: Record<string, string>}} */
  const { version, files } = await (await fetch("site.json", { cache: "no-cache" })).json();
  if (version !== VERSION) {
    throw new Error("The deployment is still being uploaded");
  }
  const responses = await Promise.all(Object.entries(files).map(([name, hash]) => get(name, hash)));
  const cache = await caches.open(DEPLOYMENT);
  await Promise.all(Object.keys(files).map((name, index) => cache.put(name, responses[index])));
  await worker.skipWaiting();
}

/**
 * @param {string} name
 * @param {string} integrity
 */
async function get(name, integrity) {
  // Only what is in a folder is named by its contents.
  const isInFolder = name.includes("/");
  const earlier = isInFolder ? await caches.match(name) : undefined;
  // Some hosts add to the page as they serve it, so it is checked by what it loads.
  const isPage = name === "index.html";
  const response =
    earlier ?? (await fetch(name, { integrity: isPage ? "" : integrity, cache: "no-cache" }));
  const body = await response.blob();
  if (!response.ok || (isPage && !(await body.text()).includes(VERSION))) {
    throw new Error(`${name} is not of this deployment`);
  }
  // A fresh response, since one that was redirected may not answer a navigation.
  const type = response.headers.get("Content-Type") ?? "";
  return new Response(body, { headers: { "Content-Type": type } });
}

async function activate() {
  // The deployment before this one stays, for the tabs that are still showing it.
  const others = (await ourCaches()).filter((name) => ![DEPLOYMENT, ...LASTING].includes(name));
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
  for (const tab of await worker.clients.matchAll()) {
    tab.postMessage({ version: VERSION });
  }
}

/** @param {Request} request */
async function page(request) {
  return (await caches.match("index.html", { cacheName: DEPLOYMENT })) ?? fetch(request);
}

/** @param {Request} request */
async function kept(request) {
  const own = await caches.match(request, { cacheName: DEPLOYMENT });
  return own ?? (await caches.match(request)) ?? fetch(request);
}

/** @param {Request} request */
async function keptOnFirstUse(request) {
  const cache = await caches.open(TABLES);
  const response = (await cache.match(request)) ?? (await fetch(request));
  // A school's filter, or a host's page for what it lacks, can answer in the file's place.
  const isPage = response.headers.get("Content-Type")?.startsWith("text/html");
  if (response.ok && !response.redirected && !isPage) {
    await cache.put(request, response.clone()).catch(() => {}); // The disk may be full.
  } else {
    await cache.delete(request);
  }
  return response;
}

/** Another site may have taken the address, as happens all the time on localhost. */
async function leaveIfGone() {
  const response = await fetch("service-worker.js", { method: "HEAD" }).catch(() => null);
  if (response?.status === 404) {
    await worker.registration.unregister();
    await Promise.all((await ourCaches()).map((name) => caches.delete(name)));
  }
}

/** The oldest first. */
async function ourCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}
