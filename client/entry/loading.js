// Runs ahead of an island that can do nothing until its wasm starts.
import { keepLobbyForms } from '../startup/early-lobby.js';
import { waitForWasm } from '../startup/wait-for-wasm.js';

waitForWasm(false);
keepLobbyForms();
