// Runs in the page.

/** Reports each text with a plain word in it, hidden or shown, however briefly. */
export function watchForEnglish() {
  const SAID =
    'aria-label aria-description aria-roledescription alt title placeholder data-announcement data-loading data-label'.split(
      ' ',
    );
  // Addresses, flags, quoted parts of a link and the browser's own dates are not our words.
  const isEnglish = (text) =>
    /[a-z]{2}/i.test(text.replace(/“.*?”|\S*(\/|--)\S*|[A-Z][a-z]{2} \d+, \d{4}/g, ''));
  const look = (root) => {
    const walker = document.createTreeWalker(root);
    for (let node = root; node; node = walker.nextNode()) {
      const isCode = (node.closest ? node : node.parentElement)?.closest(
        'script, style, code, [translate=no]',
      );
      const names = node.matches?.('meta[name=description], meta[property$=title]') ? ['content'] : SAID;
      const texts =
        node.nodeType === Node.TEXT_NODE ? [node.data] : names.map((name) => node.getAttribute?.(name) ?? '');
      if (!isCode) texts.filter(isEnglish).forEach((text) => window.foundEnglish(text));
    }
  };
  new MutationObserver((changes) =>
    changes.forEach(({ type, target, addedNodes }) =>
      (type === 'childList' ? [...addedNodes] : [target]).filter((node) => node.isConnected).forEach(look),
    ),
  ).observe(document, { subtree: true, childList: true, characterData: true, attributeFilter: SAID });
}
