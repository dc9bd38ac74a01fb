// Runs ahead of an island that the server may have drawn as it really is. It keeps taps until the wasm starts.
import { KeptTaps } from './kept-taps.js';
import { showsRealTable } from './real-table.js';
import { waitForWasm } from './wait-for-wasm.js';

const kept = new KeptTaps();
waitForWasm(showsRealTable(document.currentScript?.dataset ?? {}, kept), kept);
