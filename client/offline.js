// Registers the service worker, and offers a reload when a new release is waiting.
import { byId } from './elements.js';

const { worker = '', release } = document.documentElement.dataset;

/** @returns {Promise<void>} */
export async function keepForOffline() {
  // Without WebAssembly, moves must keep reaching the server.
  if (typeof WebAssembly !== 'object') return;
  const workers = navigator.serviceWorker;
  let controller = workers.controller;
  controller?.postMessage({ running: release });
  const registration = await workers.register(worker);

  let accepted = false;
  const offer = () => (byId('update').hidden = false);
  const offerIfWaiting = () => registration.waiting && workers.controller && offer();
  const watchInstall = () => registration.installing?.addEventListener('statechange', offerIfWaiting);
  offerIfWaiting();
  watchInstall();
  registration.addEventListener('updatefound', watchInstall);

  workers.addEventListener('controllerchange', () => {
    if (accepted) location.reload();
    // Another tab accepted; this one carries on until its own player does.
    else if (controller) offer();
    controller = workers.controller;
  });
  byId('update-now').onclick = () => {
    accepted = true;
    if (registration.waiting) registration.waiting.postMessage({ activate: true });
    else location.reload();
  };
  byId('update-later').onclick = () => {
    byId('update').hidden = true;
    byId('main').focus({ preventScroll: true });
  };

  // An installed game can stay open for weeks without the navigation that checks for a release.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden && navigator.onLine) registration.update().catch(() => {});
  });
}

/** @returns {Promise<void>} */
export async function forgetOfflineCopy() {
  const workers = navigator.serviceWorker;
  // Only ours: another site may share this origin.
  if (workers.controller?.scriptURL !== new URL(worker, location.href).href) return;
  await (await workers.getRegistration())?.unregister();
}
