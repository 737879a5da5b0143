import type { Prompts } from '../../conversation.ts';

const PROMPT = /(?:posiziona|gioca)> (?=(?:\r?\n)*$)/;
const NEAR_PROMPT = /(?<=^|\n)(?:.{0,40}> *| *(?:posiziona|gioca)\b.{0,40})(?=\s*$)/i;

/** The prompts of one program. A wrong one at which it has waited is known at once the next time. */
export function italianPrompts(): Prompts {
  const seen = new Set<string>();
  return {
    find(tail) {
      const exact = PROMPT.exec(tail)?.[0];
      if (exact || seen.size === 0) return exact;
      const near = NEAR_PROMPT.exec(tail)?.[0];
      return near && seen.has(near) ? near : undefined;
    },
    guess(tail) {
      const near = NEAR_PROMPT.exec(tail)?.[0];
      if (near) seen.add(near);
      return near;
    },
    quit: 'quit',
  };
}
