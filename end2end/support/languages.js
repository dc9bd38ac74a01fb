// The languages, and what a control is called in each.
import { readFileSync, readdirSync } from 'node:fs';
import { parse } from '@fluent/syntax';
import { inProject } from './server.js';

export const LANGUAGES = readdirSync(inProject('locales'));

/** Those without arguments, by id. */
export function messagesOf(language) {
  const folder = inProject(`locales/${language}`);
  const files = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith('.ftl'));
  const entries = files.flatMap((file) => parse(readFileSync(`${folder}/${file}`, 'utf8')).body);
  const plain = entries.filter(({ value }) => value?.elements[0].value);
  return Object.fromEntries(plain.map(({ id, value }) => [id.name, value.elements[0].value]));
}

/** Controls whose names have arguments, or are part of another's. */
const BY_PART = {
  More: (own) => new RegExp(`^${own.more}$`),
  Opponent: (own) => own['opponent-button'].trim(),
  'turning point': (_, source) => /moves-turning-point = .*\}\P{L}*(.+)/u.exec(source('review'))[1],
};

/** Has `open`, `button` and the like work in `language` for this profile, when they are given English. */
export function speak(page, language) {
  const [english, own] = ['en', language].map(messagesOf);
  const source = (name) => readFileSync(inProject(`locales/${language}/${name}.ftl`), 'utf8');
  const wording = (text) => {
    const names = Object.keys(english)
      .filter((id) => english[id] === text)
      .map((id) => own[id]);
    if (text in BY_PART) return BY_PART[text](own, source);
    // One English word may be several in another language.
    return new Set(names).size > 1 ? new RegExp(`^(${names.join('|')})$`) : names[0];
  };
  Object.assign(page.context(), { prefix: language === 'en' ? '' : `/${language}`, wording });
  return own;
}
