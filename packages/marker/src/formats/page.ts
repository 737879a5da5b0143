import type { Language } from '../words/words.ts';
import { escapeMarkup, linesOf } from './visible.ts';

const STYLE = `
  :root { color-scheme: light dark; background: Canvas; font: 1rem/1.45 system-ui, sans-serif; --good: #17662e; --bad: #b3261e; }
  @media (prefers-color-scheme: dark) { :root { --good: #7fd996; --bad: #ffb4ab; } }
  body { margin: 1.5rem auto; padding: 0 .75rem; overflow-wrap: break-word; }
  table { width: 100%; border-collapse: collapse; }
  th, td { text-align: left; vertical-align: baseline; }
  pre { margin: .4rem 0; padding: .5rem; border-radius: .4rem; background: #8882; font-size: .8rem; white-space: pre-wrap; overflow-wrap: anywhere; }
  .name { padding: .1rem .3rem; border-radius: .25rem; background: #8882; font-size: .85rem; white-space: nowrap; }
  .passed { color: var(--good); }
  .failed { color: var(--bad); }`;

/** A page that needs no other file and runs no script. Its `body` is markup. */
export function makePage(language: Language, title: string, style: string, body: string[]): string {
  return `<!doctype html>
<html lang="${language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${escapeMarkup(title)}</title>
<style>${STYLE}${style}
</style>
<main>
${body.join('\n')}
</main>
</html>
`;
}

/** A sentence, and under it any lines that it quotes, such as a compiler's. */
export function makeNote(note: string): string {
  const [sentence = '', ...quoted] = linesOf(note);
  return `<p>${escapeMarkup(sentence)}</p>${makeQuote(quoted)}`;
}

export function makeQuote(lines: readonly string[]): string {
  return lines.length > 0 ? `<pre>${escapeMarkup(lines.join('\n'))}</pre>` : '';
}
