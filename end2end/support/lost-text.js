// Runs in the page.

/** Text that sticks out of the page or of its control, or that lies under other text. */
export function lostText() {
  const pieces = [];
  const walker = document.createTreeWalker(
    [...document.querySelectorAll('dialog[open], .masthead [open]')].pop() ?? document.body,
    NodeFilter.SHOW_TEXT,
  );
  while (walker.nextNode()) {
    const { data, parentElement } = walker.currentNode;
    const unseen = parentElement.closest(
      '.spoken, .skip, .brand, body:has(#update:not([hidden])) :is(header, .heading)',
    );
    const isClipped = [parentElement, parentElement.parentElement, parentElement.closest('dl')].some(
      (around) => around && getComputedStyle(around).clipPath !== 'none',
    );
    if (!data.trim() || unseen || isClipped || !parentElement.checkVisibility({ visibilityProperty: true }))
      continue;
    const range = document.createRange();
    range.selectNodeContents(walker.currentNode);
    const frame = (parentElement.closest('button, dialog') ?? document.body).getBoundingClientRect();
    // The list of moves scrolls.
    const list = parentElement.closest('.moves ol')?.getBoundingClientRect();
    for (const box of range.getClientRects())
      if (!list || (box.top >= list.top && box.bottom <= list.bottom))
        pieces.push({ text: data, box, frame });
  }
  const middle = ({ top, bottom }) => (top + bottom) / 2;
  const covers = (a, b) =>
    a.left + 2 < b.right && b.left + 2 < a.right && a.top < middle(b) && middle(b) < a.bottom;
  return pieces
    .filter(
      ({ box, frame }) =>
        box.left < frame.left - 1 ||
        box.right > frame.right + 1 ||
        pieces.some((other) => other.box !== box && covers(other.box, box)),
    )
    .map(({ text }) => text);
}
