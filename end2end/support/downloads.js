// What a page has downloaded so far, in bytes on the wire.

export const downloads = (page) =>
  page.evaluate(() =>
    ['navigation', 'resource']
      .flatMap((type) => performance.getEntriesByType(type))
      .map((entry) => ({
        name: new URL(entry.name).pathname.split('/').pop(),
        bytes: entry.encodedBodySize,
      })),
  );

export const total = (files) => files.reduce((sum, file) => sum + file.bytes, 0);

/** The addresses that the service worker with this script downloads, for English. */
export function offlineAddresses(script) {
  const { pages, notFound, manifest, files, pack } = JSON.parse(/^self\.release=(.*?\});/.exec(script)[1]);
  const loose = files.filter((file) => pack.parts.every(([part]) => part !== file));
  return [...pages, notFound, manifest, ...loose, pack.url];
}

/** What each long game's worker downloads, of the `files` of the offline copy. */
export function workersAmong(files) {
  const weights = { ultimate: 'ultimate', big: 'big|five', gomoku: 'gomoku|five' };
  const needed = (own) => new RegExp(`(^|/)(worker\\.js|think\\.js|think_bg\\.wasm|(${own})\\.weights)$`);
  return Object.entries(weights).map(([game, own]) => [
    game,
    files.filter(({ name }) => needed(own).test(name)),
  ]);
}
