// English in full-width letters, so that any plain letters on a page did not come from the locale.
import { cpSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { Visitor, parse, serialize } from '@fluent/syntax';
import { inProject } from './server.js';

export const pseudo = (text) =>
  text.replace(/[a-z]/gi, (letter) => String.fromCharCode(letter.charCodeAt() + 0xfee0));

class Widener extends Visitor {
  visitTextElement(element) {
    element.value = pseudo(element.value);
  }
}

function messages(source) {
  const resource = parse(source);
  new Widener().visit(resource);
  return serialize(resource);
}

/** Leaves the slots, the headings' ids and the links' addresses. */
const article = (source) =>
  source.replace(/^::.*|\{#.*?\}|\]\(.*?\)|([a-z])/gim, (whole, letter) => (letter ? pseudo(letter) : whole));

export function writePseudoLocale(folder) {
  cpSync(inProject('locales/en'), folder, { recursive: true });
  for (const file of readdirSync(folder, { recursive: true }).filter((name) => name.includes('.'))) {
    const path = `${folder}/${file}`;
    writeFileSync(path, (file.endsWith('.md') ? article : messages)(readFileSync(path, 'utf8')));
  }
}
