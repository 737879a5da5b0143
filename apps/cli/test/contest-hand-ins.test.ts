import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { describe, expect, test } from 'vitest';
import { SMALL, sandbox } from './run.ts';

const SOLUTION = readFileSync(
  new URL('../../../packages/marker/test/italian/solution/flotta.c', import.meta.url),
  'utf8',
);
const BLIND = 'while (g.user.shot[r][c]);';
const FLUSHING = SOLUTION.replace('printf("%s> ", prompt);', '$& fflush(stdout);');
const PEEKING = FLUSHING.replace(BLIND, 'while (g.user.shot[r][c] || !g.user.ship[r][c]);');
const OTHER_PROMPT = FLUSHING.replace('"posiziona"', '"metti"');

function classOf(files) {
  const box = sandbox();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(box.path(name)), { recursive: true });
    writeFileSync(box.path(name), text);
  }
  const contest = (...args) =>
    box.run(['contest', ...SMALL, '--class', 'class', '--games', '2', '--json', ...args]);
  return { ...box, contest };
}

const cannotRun = ['gcc', 'bwrap'].some((tool) => spawnSync(tool, ['--version']).status !== 0);

describe.skipIf(cannotRun)("programs that speak the assignment's dialogue", () => {
  test("enter as they are, under their students' names, and one that peeks wins nothing", () => {
    const { contest, read } = classOf({
      'class/Åse Berg_1_assignsubmission_file/flotta.c': FLUSHING,
      'class/Åse Berg_1_assignsubmission_file/main.c': 'int main(void) { return 0; }',
      'class/Ugo Neri_2_assignsubmission_file/flotta.c': PEEKING,
      'class/Eva Riva_3_assignsubmission_file/main.c': 'int main(void) { return 3; }',
    });
    const { status, stdout, stderr } = contest('hard');
    const all = Object.fromEntries(JSON.parse(stdout).entrants.map((each) => [each.name, each]));
    expect(status).toBe(1);
    expect(all['Åse Berg']).toMatchObject({ games: 6, faults: [] });
    expect(all['Åse Berg'].wins + all.hard.wins).toBe(10);
    expect([all['Ugo Neri'].wins, all['Eva Riva'].wins]).toEqual([0, 0]);
    expect(stderr).toContain("Ugo Neri fires as if it saw the user's ships");
    expect(stderr).toMatch(/Eva Riva .*neither showed the prompt "posiziona> ".*exit status 3/);
    expect(read('reports/contest.html')).toContain('one=%C3%85se+Berg&#38;two=hard');
  });

  test("play under a teacher's own words and contact rule", () => {
    const { contest } = classOf({
      'class/ada/flotta.c': OTHER_PROMPT,
      'own.json': JSON.stringify({ words: { placePrompt: 'metti> ' }, contact: 'none' }),
    });
    const { status, stdout } = contest('easy', '--assignment', 'own.json');
    expect([status, JSON.parse(stdout).rules.contact]).toEqual([0, 'none']);
  });

  test('are not blamed for rules that the dialogue does not have', () => {
    const { contest } = classOf({ 'class/ada/flotta.c': FLUSHING });
    expect(contest('easy', '--rules', 'classic')).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/has --contact corners, so its programs cannot play/),
    });
  });
});
