import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Launcher } from '@battleship/programs';
import { examine, settingsOf } from '../../src/examine.ts';
import type { CheckStatus } from '../../src/findings.ts';
import { countedWith, makeReport, type Report } from '../../src/report.ts';

/** Pairs of a text that stands once in the solution and what replaces it. */
export type Edits = readonly (readonly [string, string])[];

export const requirementsWith = (report: Report, status: CheckStatus) =>
  countedWith(report, status).map(({ requirement }) => requirement);

export function edited(edits: Edits, file = 'game.mjs') {
  const source = readFileSync(new URL(`./solution/${file}`, import.meta.url), 'utf8');
  return edits.reduce((text, [from, to]) => {
    const parts = text.split(from);
    if (parts.length !== 2) throw new Error(`${from} stands ${parts.length - 1} times in ${file}`);
    return parts.join(to);
  }, source);
}

/**
 * Runs a variant of the solution in this process, which is many times quicker than starting Node
 * and lets its chances be seeded. With `trickle`, the end of each answer comes a character at a time.
 */
export function inProcess(edits: Edits, seed: number, trickle = false): Launcher {
  const game = new Function(edited(edits).replace('export ', 'return '))();
  let state = Math.imul(seed + 1, 0x9e3779b1) || 1;
  const random = () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
  return async (options, listener, folder) => {
    let output = '';
    const turns = game(options, {
      write: (text) => {
        output += text;
      },
      warn: listener.stderr,
      random,
      readFile: (name) => readFileSync(join(folder.path, name), 'utf8'),
      writeFile: (name, text) => writeFileSync(join(folder.path, name), text),
    });
    const step = async (line?: string) => {
      let status: number | undefined;
      try {
        if (turns.next(line).done) status = 0;
      } catch (error) {
        listener.stderr(`${error.stack}\n`);
        status = 1;
      }
      const pieces = trickle ? [output.slice(0, -3), ...output.slice(-3)] : [output];
      output = '';
      for (const piece of pieces) {
        listener.stdout(piece);
        if (trickle) await new Promise(setImmediate);
      }
      if (status !== undefined) listener.exit({ status, leftChildren: false });
    };
    step();
    return { write: (text) => void step(text.slice(0, -1)), kill: async () => {} };
  };
}

/** A variant answers before the marker first looks, so a short limit is safe on any machine. */
export async function markVariant(
  edits: Edits,
  seed = 1,
  options = {},
  pipes = inProcess(edits, seed),
) {
  const settings = settingsOf({ seed, seconds: 0.1, ...options });
  return makeReport(await examine({ pipes, shown: ['variant'] }, settings), settings.rubric);
}
