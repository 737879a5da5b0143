import { readFileSync } from 'node:fs';

/** The code of a page's `nth` example in this language, counted from 1. */
export function example(page, language, nth = 1) {
  const text = readFileSync(new URL(`../../../docs/${page}.md`, import.meta.url), 'utf8');
  return text.split(`\`\`\`${language}\n`)[nth].split('```')[0];
}
