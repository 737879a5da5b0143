import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { runInProcess } from './in-process.ts';
import { BRIEF, PLACED, SMALL, sandbox, transcript, typedIn } from './run.ts';

/** Saves are made by the bundle's dialogue, and read in this process. */
function coaching() {
  const box = sandbox();
  const ask = (command, save, ...options) => runInProcess([command, box.path(save), ...options]);
  return { ...box, ask };
}

test("a hint counts the layouts of the brief's board", async () => {
  const { run, ask } = coaching();
  run(BRIEF, `${PLACED}salva start\n`);
  const { exact, layouts, best, probabilities } = JSON.parse(
    (await ask('hint', 'start', '--json')).stdout,
  );
  expect([exact, layouts, probabilities.map((row) => row.length)]).toEqual([
    true,
    '1200',
    [5, 5, 5, 5, 5],
  ]);
  const chance = probabilities[Number(best[0]) - 1]['abcde'.indexOf(best[2])];
  expect(chance).toBeCloseTo(Math.max(...probabilities.flat()), 9);
});

test("a heat map keeps the dialogue's axes and symbols", async () => {
  const { run, ask } = coaching();
  run(['slagskip', '--board1', 'XX..|', '--board2', '.XX.|'], '0 0\n0 0\nsave no\n');
  expect((await ask('hint', 'no')).stdout.replace(/^Planning.*\n/m, '').split('\n')).toEqual([
    'Player One to fire. Chance of a hit, in per cent:',
    '     0    1    2    3',
    ' 0   .   50 [100]  50',
    'Advised shot: 2 0 (100.0%)',
    'Exact. Layouts that fit: 2',
    '',
  ]);
});

test("a review lists the brief's shots in order, and holds back what would tell of hidden ships", async () => {
  const { run, ask } = coaching();
  run(BRIEF, typedIn(transcript('example-1')));
  const { shots, players, winner } = JSON.parse((await ask('review', 'partita', '--json')).stdout);
  expect(shots.map(({ player, at, result }) => `${player} ${at} ${result}`).slice(0, 3)).toEqual([
    '1 1,a hit',
    '2 2,a miss',
    '1 2,a hit',
  ]);
  for (const shot of shots)
    expect(shot.probability).toBeLessThanOrEqual(shot.bestProbability + 1e-9);
  expect([shots.length, winner]).toEqual([14, null]);
  expect(players[0]).toMatchObject({ shots: 7, hits: 7, expertShots: null });

  const text = (await ask('review', 'partita')).stdout;
  expect(text).toMatch(/^10 {2}Computer +5,a +miss +\d.*%.*left a wounded ship$/m);
  expect(text).toMatch(/Luck +\+\d\.\d \(hits: 7, expected: \d\.\d\)/);
  expect((await ask('review', 'partita', '--lang', 'it')).stdout).toContain('Fortuna');
});

test("a finished game has no hint, and its review has expert's score", async () => {
  const { run, ask, read, path } = coaching();
  run(['-r', '1', '-c', '1', '-n', '1:1'], 'casuale\nsalva won\n');
  const shots = [{ player: 1, at: '1,a', result: 'sunk' }];
  writeFileSync(path('won'), JSON.stringify({ ...JSON.parse(read('won')), shots }));
  expect(await ask('hint', 'won')).toEqual({
    status: 2,
    stdout: '',
    stderr: 'battleship: the game is over\n',
  });
  expect((await ask('review', 'won')).stdout).toMatch(/Expert would have needed +1\n/);
});

test.each(['hint', 'review', 'boards'])(
  '%s refuses a bad save just as -l does',
  async (command) => {
    const { run, ask, read, path } = coaching();
    run(SMALL, 'casuale\nsalva cut\n');
    writeFileSync(path('cut'), read('cut').slice(0, 200));
    const refused = await ask(command, 'cut');
    expect(refused).toEqual(await ask('-l', 'cut'));
    expect(refused.status).toBe(2);
  },
);

test('a hint on a board too crowded to count says so, and claims neither a count nor a certainty', async () => {
  const { run, ask } = coaching();
  run(
    ['-r', '20', '-c', '20', '-n', '2x2:100', '--contact', 'any', '--seed', '1'],
    'casuale\nsalva full\n',
  );
  const { stdout } = await ask('hint', 'full');
  expect(stdout).toMatch(/\nRough figures: .*\n$/);
  expect(stdout).not.toContain('100');
});

test('a salvo is hinted as it is typed, and reviewed turn by turn', async () => {
  const { run, ask } = coaching();
  run([...SMALL, '--salvo', '--seed', '1'], 'casuale\nsalva start\n');
  const hint = (await ask('hint', 'start')).stdout;
  const [, line] = hint.match(/^Advised salvo: (.*)$/m);
  const { salvo } = JSON.parse((await ask('hint', 'start', '--json')).stdout);
  expect([line, hint.match(/\[/g).length]).toEqual([salvo.join('; '), 3]);

  run(['-l', 'start'], `${line}\nsalva later\n`);
  const { shots } = JSON.parse((await ask('review', 'later', '--json')).stdout);
  expect(shots.slice(0, 3)).toMatchObject(salvo.map((at) => ({ at, turn: 1, accuracy: 1 })));
  expect((await ask('review', 'later')).stdout).toMatch(/^# +Turn +Player .*\n1 +1 +Player One /);
});

test('a dialogue plays on from a save whose memory is damaged, and says so', () => {
  const { run, read, path } = sandbox();
  run([...SMALL, '--level', 'expert'], 'casuale\nsalva game\n');
  const save = JSON.parse(read('game'));
  const computer = { ...save.computer, memory: 'junk' };
  writeFileSync(path('damaged'), JSON.stringify({ ...save, version: 3, computer }));
  const [sound, damaged] = ['game', 'damaged'].map((name) => run(['-l', name], '1,a\n'));
  expect(damaged).toEqual({ ...sound, stderr: expect.stringMatching(/^La memoria .*\n$/) });
});
