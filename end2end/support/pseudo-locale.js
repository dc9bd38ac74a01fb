// English that is longer and invisibly marked, so that any plain word on a page did not come from the locale.
import { cpSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { Visitor, parse, serialize } from '@fluent/syntax';
import { watchForEnglish } from './english.js';
import { test } from './rooms.js';
import { inProject, startServer } from './server.js';

/** It has no width, and lets a line break nowhere new. */
const GRAPHEME_JOINER = '\u034f';

/** The same words, with two letters more for every five, and a joiner between each two. */
export const pseudo = (text) =>
  text.replace(/[a-z]+/gi, (word) =>
    [...(word + 'en'.repeat(word.length).slice(0, Math.round(0.4 * word.length)))].join(GRAPHEME_JOINER),
  );

function messages(source) {
  const resource = parse(source);
  Object.assign(new Visitor(), {
    visitTextElement: (element) => (element.value = pseudo(element.value)),
  }).visit(resource);
  return serialize(resource);
}

/** Leaves the slots, the headings' ids and the links' addresses. */
const article = (source) =>
  source.replace(/^::.*|\{#.*?\}|\]\(.*?\)|([a-z]+)/gim, (whole, word) => (word ? pseudo(word) : whole));

function writePseudoLocale(folder) {
  cpSync(inProject('locales/en'), folder, { recursive: true });
  for (const file of readdirSync(folder, { recursive: true }).filter((name) => name.includes('.'))) {
    const path = `${folder}/${file}`;
    writeFileSync(path, (file.endsWith('.md') ? article : messages)(readFileSync(path, 'utf8')));
  }
}

/** Its server has the pseudo-locale in place of English. */
export const pseudoTest = test.extend({
  baseURL: async ({ running }, use, testInfo) => {
    writePseudoLocale(testInfo.outputPath('locale'));
    await use((await running(startServer({ flags: ['--locale', testInfo.outputPath('locale')] }))).url);
  },
  /** Watches a page, and gives the English that any watched page has had. */
  watch: async ({}, use) => {
    const found = new Set();
    await use(async (page) => {
      page.context().wording = pseudo;
      await page.exposeFunction('foundEnglish', (text) => void found.add(text));
      await page.addInitScript(watchForEnglish);
      return found;
    });
  },
});
