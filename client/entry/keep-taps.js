// Runs ahead of an island that the server may have drawn as it really is. It keeps taps until the wasm starts.
import { KeptTaps } from '../startup/kept-taps.js';
import { showsRealTable } from '../startup/real-table.js';
import { waitForWasm } from '../startup/wait-for-wasm.js';

const kept = new KeptTaps();
waitForWasm(showsRealTable(document.currentScript?.dataset ?? {}, kept), kept);
