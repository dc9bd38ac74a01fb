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
