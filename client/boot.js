// Starts the page's wasm at once, reports a failed load, and marks the page ready.

const page = document.documentElement;

async function hydrate() {
  const glue = document.querySelector('link[rel=modulepreload]');
  if (!(glue instanceof HTMLLinkElement)) return;
  /** @type {{default: () => Promise<unknown>}} */
  const wasm = await import(glue.href);
  await wasm.default();
  // Saved state is applied by effects, which have all run by the next task.
  await new Promise((resolve) => setTimeout(resolve));
}

try {
  await hydrate();
  page.dataset.ready = '';
} catch (error) {
  // The forms still play through the server.
  page.dataset.failed = '';
  console.warn('The game could not start in the browser.', error);
}

export {};
