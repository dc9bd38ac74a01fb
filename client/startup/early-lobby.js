// What is typed into a lobby and sent before the wasm has started, which then hears of both.

/** @returns {void} */
export function keepLobbyForms() {
  const waiting = new AbortController();
  const early = { capture: true, signal: waiting.signal };
  /** @type {Map<HTMLInputElement, {value: string, checked: boolean}>} */
  const typed = new Map();
  /** @type {HTMLFormElement | undefined} */
  let sent;

  /** @param {Event} event */
  function keep({ target }) {
    if (target instanceof HTMLFormElement && target.closest('.lobby')) sent = target;
    if (target instanceof HTMLInputElement && target.closest('.lobby'))
      typed.set(target, { value: target.value, checked: target.checked });
  }

  function replay() {
    waiting.abort();
    for (const [field, state] of typed) {
      // By then the wasm has filled in what was saved.
      Object.assign(field, state);
      for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }));
    }
    sent?.requestSubmit();
  }

  for (const type of ['input', 'submit']) addEventListener(type, keep, early);
  addEventListener('wasm-started', replay, early);
}
