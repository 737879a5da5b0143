import fc from 'fast-check';
import { expect, test } from 'vitest';
import { markOurGame, unmetIn } from './our-game.ts';
import { twoAssignments } from './random-assignment.ts';

/** A marking takes a second or so. `ASSIGNMENTS=100` draws that many for each contact rule. */
const numRuns = Number(process.env.ASSIGNMENTS ?? 1);

// The bundle itself is marked at hard, in grade.test.ts.
test.each([
  ['any', 'easy'],
  ['corners', 'expert'],
  ['none', 'medium'],
])('with contact %s, our game at %s gets full marks under its assignment alone', (contact, level) =>
  fc.assert(
    fc.asyncProperty(
      twoAssignments.filter(([first]) => first.contact === contact),
      async ([first, second]) => {
        expect(unmetIn(await markOurGame(first, first, level))).toEqual([]);
        expect((await markOurGame(first, second)).mark ?? 0).toBeLessThan(100);
      },
    ),
    { numRuns, endOnFailure: true },
  ),
);
