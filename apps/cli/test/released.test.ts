import { expect, test } from 'vitest';
import { sandbox } from './run.ts';

const GAME = `--rules -r --rows -c --columns -n --fleet --contact --fire-again --no-fire-again
  --announce --no-announce --level --seed -l --load --echo --lang --color --labels -h --help`;

/** What release 1 offers. The marker's and the arena's flags are pinned in their own tests. */
const RELEASED = {
  '': `${GAME} -V --version --computer-fleet --computer-shots
    slagskip boards web hint review grade arena help`,
  slagskip: `${GAME} --board1 --board2`,
  boards: '--lang',
  web: '--port --lang',
  hint: '--json --lang',
  review: '--json --lang',
};

test.each(Object.entries(RELEASED))('`battleship %s` keeps its released words', (name, words) => {
  const { stdout } = sandbox().run([name, '--help'].filter(Boolean));
  const offered = stdout.match(/(?<=^ {2}(-\w, )?)[\w-]+/gm);
  expect(offered).toEqual(expect.arrayContaining(words.split(/\s+/)));
});
