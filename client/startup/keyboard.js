// A touch screen may have a keyboard beside it, which shows only once a key is pressed.

/** @returns {void} */
export function noticeKeyboard() {
  addEventListener('keydown', ({ target, key }) => {
    // The screen's own keyboard types only in fields.
    if (key === 'Tab' || !(target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement))
      document.documentElement.toggleAttribute('data-keyboard', true);
  });
}
