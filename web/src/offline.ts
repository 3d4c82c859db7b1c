import { make } from "./dom";

/** Makes a page that came from a server installable, and able to start without one. */
export function workOffline(onNewVersion: () => void): void {
  if (!location.protocol.startsWith("http")) return;
  document.head.append(Object.assign(make("link"), { rel: "manifest", href: "manifest.webmanifest" }));
  try {
    const workers = navigator.serviceWorker;
    let hasWorker = workers.controller !== null;
    workers.addEventListener("controllerchange", () => {
      if (hasWorker) onNewVersion();
      hasWorker = true;
    });
    workers.register("worker.js").then(
      // A page on the home screen may stay open for weeks.
      (worker) =>
        document.addEventListener("visibilitychange", () => document.hidden || worker.update().catch(() => {})),
      () => {},
    );
  } catch {
    // There are no workers without HTTPS, or where storage is blocked. The game plays all the same.
  }
}
