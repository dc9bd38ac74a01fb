// What a browser has saved, and ways to give it something.
import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { button, open, press, status } from './game.js';
import { inProject } from './server.js';

export const fixture = (name, version = 1) =>
  readFileSync(inProject(`fixtures/${name}-v${version}.json`), 'utf8').trim();
export const rounds = (page) => page.getByRole('region', { name: 'Latest rounds' }).getByRole('link');
export const everything = (page) => page.evaluate(() => ({ ...localStorage }));
export const keep = (page, entries) =>
  page.evaluate((entries) => void Object.assign(localStorage, entries), entries);
export const choose = (page, contents) =>
  page
    .getByLabel('Choose a backup file')
    .setInputFiles({ name: 'backup.json', mimeType: 'application/json', buffer: Buffer.from(contents) });

export async function restore(page, contents) {
  await choose(page, contents);
  await button(page, /^Restore$/).tap();
  await expect(status(page)).toContainText('Restored.');
}

export async function loseToPerfect(page) {
  await open(page, '/?vs=perfect&moves=1');
  await press(page, '2');
  await expect(status(page)).toContainText('O played top right');
  await press(page, '9');
  await expect(status(page)).toContainText('Computer wins');
}

export async function winWithTwoPlayers(page, path = '/') {
  await open(page, `${path}?vs=human&moves=1425`);
  await press(page, '3');
}

/** Leaves no room for one more character. */
export const fillStorage = (page) =>
  page.evaluate(() => {
    localStorage.filler = '';
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.filler += 'x'.repeat(size);
      } catch {
        // The next piece is smaller.
      }
    }
  });
