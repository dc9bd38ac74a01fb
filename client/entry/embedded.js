// In place of boot.js, for a page in another site's frame. It runs before the page is parsed.
import { offerDialogs } from '../startup/dialog-buttons.js';
import { isolate } from '../startup/isolation.js';
import { letFocusedControlsLinger } from '../startup/linger.js';
import { hydrate } from '../startup/load-wasm.js';
import { show } from '../startup/look.js';
import { shieldClosingDialogs } from '../startup/shield.js';

isolate();
show({});
addEventListener('DOMContentLoaded', () => {
  shieldClosingDialogs();
  offerDialogs();
  letFocusedControlsLinger();
  hydrate().then(
    () => (document.documentElement.dataset.ready = ''),
    () => dispatchEvent(new Event('wasm-failed')),
  );
});
