// Keeps the service worker installed and its copy whole, and notices when a new release is waiting.
import { offerUpdate } from './update-offer.js';

/** A game can stay open for weeks without the navigation that checks for a release. */
const CHECK_MS = 10 * 60_000;
/** A network can come back without the browser saying so. */
const RETRY_MS = 30_000;

const { worker = '', release } = document.documentElement.dataset;

/** @returns {Promise<void>} */
export async function keepForOffline() {
  // Without WebAssembly, moves must keep reaching the server.
  if (typeof WebAssembly !== 'object') return;
  const workers = navigator.serviceWorker;
  let controller = workers.controller;
  /** @type {ServiceWorkerRegistration | undefined} */
  let registration;
  let accepted = false;

  function accept() {
    accepted = true;
    if (registration?.waiting) registration.waiting.postMessage({ activate: true });
    else location.reload();
  }
  const offerIfWaiting = () => registration?.waiting && workers.controller && offerUpdate(accept);
  const watchInstall = () => registration?.installing?.addEventListener('statechange', offerIfWaiting);

  /** A first download that fails takes its registration with it, so every check registers anew. */
  async function register() {
    workers.controller?.postMessage({ running: release });
    registration = await workers.register(worker);
    registration.addEventListener('updatefound', watchInstall);
    watchInstall();
    offerIfWaiting();
    return registration;
  }

  function check() {
    if (document.hidden || !navigator.onLine) return;
    register()
      .then((current) => current.active && current.update())
      // The next check tries again.
      .catch(() => {});
  }

  workers.addEventListener('controllerchange', () => {
    if (accepted) location.reload();
    // Another tab accepted; this one carries on until its own player does.
    else if (controller) offerUpdate(accept);
    controller = workers.controller;
  });
  addEventListener('online', check);
  document.addEventListener('visibilitychange', check);
  setInterval(check, CHECK_MS);
  setInterval(() => registration?.active || check(), RETRY_MS);
  await register();
}

/** @returns {Promise<void>} */
export async function forgetOfflineCopy() {
  const workers = navigator.serviceWorker;
  // Only ours: another site may share this origin.
  if (workers.controller?.scriptURL !== new URL(worker, location.href).href) return;
  await (await workers.getRegistration())?.unregister();
}
