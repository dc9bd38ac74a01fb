// Fetches the 3D board on demand. It is a wasm module of its own, so no failure in it can take the game down.

/** @typedef {{start: () => void}} Scene */

/** @type {Promise<Scene> | undefined} */
let loading;
let attempts = 0;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {WebGL2RenderingContext} webgl
 * @returns {Promise<Scene>}
 */
async function download(canvas, webgl) {
  const beside = /** @type {HTMLLinkElement} */ (document.getElementById('wasm')).href;
  // Browsers remember a failed import, so a retry needs another URL.
  const url = new URL(attempts++ ? `scene.js?${attempts}` : 'scene.js', beside).href;
  const [module, wasm] = await Promise.all([import(url), fetch(new URL('scene_bg.wasm', beside))]);
  await module.default({ module_or_path: wasm });
  return new module.Scene(canvas, webgl);
}

/**
 * Calls `report` with the scene, ready to draw, or with why there is none: 'unsupported', 'download'
 * or 'lost'. It calls again with 'lost' if that happens later.
 * @param {HTMLCanvasElement} canvas
 * @param {(outcome: Scene | string) => void} report
 * @returns {Promise<void>}
 */
export async function loadScene(canvas, report) {
  // The same context every time.
  const webgl = canvas.getContext('webgl2', { powerPreference: 'low-power' });
  if (!webgl) return report('unsupported');
  const reportLost = () => report('lost');
  if (!attempts) canvas.addEventListener('webglcontextlost', reportLost);

  const scene = await (loading ??= download(canvas, webgl)).catch(() => (loading = undefined));
  if (!scene) return report('download');
  if (webgl.isContextLost()) return reportLost();
  try {
    scene.start();
  } catch {
    return report('unsupported');
  }
  report(scene);
}
