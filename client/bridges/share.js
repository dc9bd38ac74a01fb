// Hands a link or a result to the system's share sheet, or else to the clipboard.

/**
 * @param {string} text
 * @returns {Promise<boolean>} Whether the sheet opened.
 */
async function share(text) {
  try {
    await navigator.share(/^http\S+$/.test(text) ? { url: text } : { text });
    return true;
  } catch (error) {
    // That is the player closing it.
    return error instanceof DOMException && error.name === 'AbortError';
  }
}

/**
 * @param {string} text
 * @returns {Promise<boolean>} Whether it worked.
 */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Plain http, as from a classroom's laptop, has only the older way.
    let isCopied = false;
    document.oncopy = (event) => {
      event.clipboardData?.setData('text/plain', text);
      event.preventDefault();
      isCopied = true;
    };
    document.execCommand('copy');
    document.oncopy = null;
    return isCopied;
  }
}

/** @type {(text: string, bySheet: boolean) => Promise<'sheet' | 'copied' | undefined>} */
export async function handOver(text, bySheet) {
  if (bySheet && navigator.share !== undefined && (await share(text))) return 'sheet';
  if (await copy(text)) return 'copied';
}
