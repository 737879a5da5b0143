import { createHash } from 'node:crypto';
import type { Language } from '../words/words.ts';
import { escapeMarkup, linesOf } from './visible.ts';

/** What every page shares: ink on chart paper, by day and by night. */
const STYLE = `
  :root { color-scheme: light dark; font: 1rem/1.45 system-ui, sans-serif;
    --paper: light-dark(#fcf8ee, #0b1826); --ink: light-dark(#12293f, #ece4d0);
    --faint: light-dark(#51606e, #a9b3ba); --rule: light-dark(#d5c9ab, #29415a); --shade: light-dark(#f1ead7, #14273b);
    --sea: light-dark(#7fc0d4, #1d6586); --fire: light-dark(#f2b195, #7a3320);
    --good: light-dark(#17662e, #7fd996); --bad: light-dark(#a8231b, #ffb4ab); }
  body { max-width: 62rem; margin: 1.5rem auto; padding: 0 .75rem; background: var(--paper); color: var(--ink); overflow-wrap: break-word; }
  h1, h2 { margin-bottom: .3rem; font-family: Georgia, serif; line-height: 1.2; }
  p { max-width: 46rem; margin-top: 0; }
  a { color: inherit; }
  ul { padding-left: 1.2rem; }
  table { border-spacing: 0; font-variant-numeric: tabular-nums; }
  th, td { padding: .35rem .4rem; border-bottom: 1px solid var(--rule); text-align: left; vertical-align: baseline; }
  tbody th { font-weight: normal; overflow-wrap: anywhere; }
  pre { margin: .4rem 0 .8rem; padding: .5rem; border-radius: .4rem; background: var(--shade); font-size: .8rem; white-space: pre-wrap; overflow-wrap: anywhere; }
  summary { padding: .6rem 0; cursor: pointer; }
  .number { text-align: right; white-space: nowrap; }
  .tag { padding: .1rem .3rem; border-radius: .25rem; background: var(--shade); font-size: .85rem; white-space: nowrap; }
  .passed { color: var(--good); }
  .failed { color: var(--bad); }
  @media print { :root { color-scheme: light; --paper: white; } body { margin: 0; } }`;

export interface Page {
  readonly language: Language;
  readonly title: string;
  /** Added to the shared style. */
  readonly style?: string;
  /** The only script that the page may run. The page must be readable without it. */
  readonly script?: string;
  /** Markup. */
  readonly body: readonly string[];
}

/** A page that needs no other file, and may load none. */
export function makePage({ language, title, style = '', script, body }: Page): string {
  const policy = ["default-src 'none'", "style-src 'unsafe-inline'"];
  if (script) {
    policy.push(`script-src 'sha256-${createHash('sha256').update(script).digest('base64')}'`);
  }
  return `<!doctype html>
<html lang="${language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
<title>${escapeMarkup(title)}</title>
<style>${STYLE}${style}
</style>
<main>
${body.filter(Boolean).join('\n')}
</main>${script ? `\n<script>${script}</script>` : ''}
</html>
`;
}

/** A heading with its items, or nothing if there are none. `lead` is markup that goes before them. */
export function makeSection(heading: string, items: readonly string[], lead = ''): string {
  return items.length > 0 ? [`<h2>${escapeMarkup(heading)}</h2>${lead}`, ...items].join('\n') : '';
}

/** `file` is a path from this page, with `/` between its folders. */
export function makeLink(file: string, text: string): string {
  return `<a href="./${file.split('/').map(encodeURIComponent).join('/')}">${escapeMarkup(text)}</a>`;
}

/** A sentence, and under it any lines that it quotes, such as a compiler's. */
export function makeNote(note: string): string {
  const [sentence = '', ...quoted] = linesOf(note);
  return `<p>${escapeMarkup(sentence)}</p>${makeQuote(quoted)}`;
}

export function makeQuote(lines: readonly string[]): string {
  const text = lines.join('\n').replaceAll('\t', '    ');
  return lines.length > 0 ? `<pre>${escapeMarkup(text)}</pre>` : '';
}
