// The scripts that read stored data before any wasm does, against the tables that the Rust tests use too.
import { expect, test } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { countAwaited } from '../client/startup/awaited-seats.js';
import { showsRealTable } from '../client/startup/real-table.js';
import { inProject } from './support/server.js';

const casesOf = (name) => JSON.parse(readFileSync(inProject(`fixtures/cases/${name}.json`), 'utf8'));

test('the badge counts the rooms that await a seat which is still held', () => {
  for (const { name, stored, rooms, awaited } of casesOf('turns'))
    expect(countAwaited(stored.seats, rooms), name).toBe(awaited);
});

test('early taps are kept only on a table that starts empty, with a person to move', () => {
  const asText = (area) =>
    Object.fromEntries(Object.entries(area).map(([key, value]) => [key, JSON.stringify(value)]));
  const drawn = { name: 'play', query: '', players: '{"mode":"computer","opponent":"sharp","you":"x"}' };
  try {
    for (const { name, query, local, session, isReal } of casesOf('real-table')) {
      globalThis.window = { localStorage: asText(local), sessionStorage: asText(session) };
      globalThis.location = { search: query && `?${query}` };
      expect(showsRealTable(drawn, { assume() {} }), name).toBe(isReal);
    }
  } finally {
    delete globalThis.window;
    delete globalThis.location;
  }
});
