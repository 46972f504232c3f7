// Keeps the whole site, so that it works with no signal. The saved games are not its business.
export {};

// web/build-solo.ts fills these in.
declare const FILES: string[];
declare const VERSION: string;

interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

// TypeScript cannot have a worker's types and a page's in one project.
declare const self: {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: "install" | "activate" | "fetch", listener: (event: WorkerEvent) => void): void;
};

const { scope } = self.registration;
const cacheName = `${scope} ${VERSION}`;

async function install() {
  const cache = await caches.open(cacheName);
  // An asset never changes under its name, so one that the page has just fetched will do.
  const isAsset = (file: string) => file.startsWith("assets/");
  await cache.addAll(
    FILES.map((file) => new Request(file, { cache: isAsset(file) ? "force-cache" : "reload" })),
  );
  await self.skipWaiting();
}

/** The version before stays, because a page that is still open may yet load one of its games. */
async function dropOldVersions() {
  const others = (await caches.keys()).filter((name) => name.startsWith(`${scope} `) && name !== cacheName);
  for (const name of others.slice(0, -1)) await caches.delete(name);
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const { origin, pathname, search } = new URL(request.url);
  const path = `${origin}${pathname}`.slice(scope.length);
  // A link that is opened in a new tab names a page, and the site has only one.
  if (request.mode === "navigate" && path !== "" && !/[.]/.test(path)) {
    return Response.redirect(`${scope}#/${path}${search}`);
  }
  const wanted = path === "" || path === "index.html" ? scope : request;
  return (await caches.match(wanted, { cacheName })) ?? (await caches.match(wanted)) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(dropOldVersions()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
