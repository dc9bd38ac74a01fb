// English in full-width letters, so that any plain letters on a page did not come from the locale.
import { cpSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { Visitor, parse, serialize } from '@fluent/syntax';
import { inProject } from './server.js';

export const pseudo = (text) =>
  text.replace(/[a-z]/gi, (letter) => String.fromCharCode(letter.charCodeAt() + 0xfee0));

/** The same words, with two letters more for every five. */
export const longer = (text) =>
  text.replace(/[a-z]+/gi, (word) => word + 'en'.repeat(word.length).slice(0, Math.round(0.4 * word.length)));

function messages(source, change) {
  const resource = parse(source);
  Object.assign(new Visitor(), {
    visitTextElement: (element) => (element.value = change(element.value)),
  }).visit(resource);
  return serialize(resource);
}

/** Leaves the slots, the headings' ids and the links' addresses. */
const article = (source, change) =>
  source.replace(/^::.*|\{#.*?\}|\]\(.*?\)|([a-z]+)/gim, (whole, word) => (word ? change(word) : whole));

export function writePseudoLocale(folder, change = pseudo) {
  cpSync(inProject('locales/en'), folder, { recursive: true });
  for (const file of readdirSync(folder, { recursive: true }).filter((name) => name.includes('.'))) {
    const path = `${folder}/${file}`;
    writeFileSync(path, (file.endsWith('.md') ? article : messages)(readFileSync(path, 'utf8'), change));
  }
}
