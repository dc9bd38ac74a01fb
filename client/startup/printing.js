// The buttons that print one worksheet. Its style sheet leaves out the rest of the page.

/** @returns {void} */
export function offerPrinting() {
  for (const button of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll('[data-prints]'))) {
    button.onclick = () => {
      const sheet = button.closest('.worksheet');
      sheet?.classList.add('printing');
      // Not on `afterprint`, which a phone sends before it has made the preview.
      for (const type of ['pointerdown', 'keydown'])
        addEventListener(type, () => sheet?.classList.remove('printing'), { once: true, capture: true });
      print();
    };
  }
}
