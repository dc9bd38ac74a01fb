// Files into and out of the page.

/** Long enough for any browser to have started the download. */
const URL_LIFETIME_MS = 60_000;

/** @type {(name: string, type: string, text: string) => void} */
export function download(name, type, text) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), URL_LIFETIME_MS);
}

/**
 * Unlike `file.text()`, this heeds a byte-order mark for UTF-16 too.
 * @param {File} file
 * @param {string} [encoding] For a file with no such mark. UTF-8 stands in for one that the browser doesn't know.
 * @returns {Promise<unknown>} The text, or null.
 */
export const readText = (file, encoding) =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.result);
    reader.readAsText(file, encoding);
  });

/** An SGF file names its own encoding. @type {(file: File) => Promise<unknown>} */
export const readRecord = async (file) => readText(file, /\bCA\s*\[([^\]]+)\]/.exec(await file.text())?.[1]);
