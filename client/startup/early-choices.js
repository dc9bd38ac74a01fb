// Choices made in the page's fields and dialogs before the wasm, which hears of them once it has started.

/** The fields that the wasm reads. */
const FIELDS = '#island :is(#opponent input, select, [type=file]), #keys-only, #sound, #reactions';
/** The dialogs of opponents and rules are whole without the wasm. The others wait for it. */
const WAITING_OPENERS = '#island [aria-haspopup=dialog]:not([commandfor=opponent], [commandfor^=rules])';

/**
 * @param {(type: string, listener: (event: Event) => void) => void} whileWaiting
 * @param {(() => void)[]} replays What is to be done again once the wasm has started, in order.
 * @param {(field: HTMLInputElement) => void} [onOpponent]
 * @returns {() => void} Opens the dialog that was last asked for, if any.
 */
export function keepChoices(whileWaiting, replays, onOpponent) {
  /** @type {HTMLElement | null} */
  let opener = null;

  /** @param {HTMLInputElement} field */
  function keep(field) {
    const { checked, value } = field;
    replays.push(() => {
      // By then the wasm has filled in what was saved.
      if (field.type !== 'file') Object.assign(field, { checked, value });
      field.dispatchEvent(new Event('change', { bubbles: true }));
    });
    if (field.closest('#opponent')) onOpponent?.(field);
  }

  whileWaiting('change', ({ target }) => {
    const field = /** @type {HTMLInputElement} */ (target);
    if (field.matches(FIELDS) && field.type !== 'radio') keep(field);
  });
  whileWaiting('click', (click) => {
    const field = /** @type {HTMLInputElement} */ (click.target);
    // The one that the server checked gives no `change`, though it may not be the saved one.
    if (field.matches(FIELDS) && field.type === 'radio') keep(field);
    opener = field.closest(WAITING_OPENERS);
    if (!opener) return;
    click.preventDefault();
    click.stopPropagation();
  });
  return () => opener?.click();
}
