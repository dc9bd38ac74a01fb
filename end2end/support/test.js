// The test function of every spec: it brings a server, and fails on any console error.
import { test as base, expect } from '@playwright/test';
import { startServer } from './server.js';

export { expect };

export const UNDECLARED = 'These are missing from the `programs` of this file';

/** Gives those that the profile's pages go on to load, and that `programs` leaves out. */
export function watchPrograms(context, programs, undeclared = new Set()) {
  if (!programs) return undeclared;
  context.on('request', (request) => {
    const [, name] = /(\w+)_bg\.wasm$/.exec(request.url()) ?? [];
    if (name && !request.serviceWorker() && !`${programs} ladder`.split(' ').includes(name))
      undeclared.add(name);
  });
  return undeclared;
}

export const test = base.extend({
  server: [
    async ({}, use) => {
      const server = await startServer();
      await use(server);
      await server.stop();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ server }, use) => use(server.url),
  /** Errors that a test causes on purpose. */
  expectedErrors: [undefined, { option: true }],
  /** The wasm that a file's tests open, which is all that `scripts/test FILE` then builds. */
  programs: [undefined, { option: true }],
  context: async ({ context, expectedErrors, programs }, use) => {
    const [errors, undeclared] = [[], watchPrograms(context, programs)];
    context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    context.on('weberror', (error) => errors.push(String(error.error())));
    await use(context);
    expect(errors.filter((error) => !expectedErrors?.test(error))).toEqual([]);
    expect([...undeclared], UNDECLARED).toEqual([]);
  },
});

/** For tests that stop or replace their server. */
export const testWithOwnServer = test.extend({
  host: async ({}, use) => {
    let running = await startServer();
    const { url, port } = running;
    await use({
      url,
      port,
      stop: () => running.stop(),
      async deploy(program) {
        await running.stop();
        running = await startServer({ program, port });
      },
    });
    await running.stop();
  },
  baseURL: ({ host }, use) => use(host.url),
});
