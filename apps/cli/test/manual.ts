import { readFileSync } from 'node:fs';

/** The code of a page's first example in this language. */
export function example(page, language) {
  const text = readFileSync(new URL(`../../../docs/${page}.md`, import.meta.url), 'utf8');
  return text.split(`\`\`\`${language}\n`)[1].split('```')[0];
}
