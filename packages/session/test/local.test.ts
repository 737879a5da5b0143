import {
  historyOf,
  makePlacement,
  newGame,
  PRESETS,
  play,
  SAMPLE_LEVELS,
  setupOf,
  unwrap,
} from '@battleship/engine';
import { describe, expect, test } from 'vitest';
import { keptGameOf, startAtOnce } from '../src/local/index.ts';
import { at, FLEET, fleet, memoryDevice, SALVO, settled, ships, TINY } from './device.ts';
import { inBattle, open, placing } from './sessions.ts';

const placed = ({ view }) => view.own.ships.map(makePlacement).join(' ');

describe('a draft', () => {
  test('is refereed, and goes into the game only with Ready', async () => {
    const { session } = placing(TINY, 'easy');
    const { draft } = session;
    expect(draft.arrange(ships('2:1,a,H 1:1,b,H'))).toEqual({ code: 'ship-overlaps' });
    draft.arrange(FLEET.slice(0, 1));
    expect(await draft.ready()).toEqual({ code: 'ships-left-to-place', count: 1 });
    draft.arrange(FLEET);
    expect(historyOf(session.game).moves).toEqual([]);
    expect(await draft.ready()).toBeUndefined();
    await settled();
    expect([session.view.phase, session.draft]).toEqual(['play', undefined]);
    draft.clear();
    expect(placed(session)).toBe('2:1,a,H 1:3,d,H');
  });

  test('keeps its steps over a reload', () => {
    const { session, reload } = placing(TINY, 'easy');
    session.draft.arrange(ships('2:2,a,V'));
    session.draft.arrange(FLEET);
    session.draft.clear();
    const again = reload();
    const steps = [1, 2, 3].map(() => again.draft.undo() ?? placed(again));
    expect(steps).toEqual(['2:1,a,H 1:3,d,H', '2:2,a,V', '']);
    expect(again.draft.undo()).toEqual({ code: 'nothing-to-take-back' });
  });

  test('that was stored among the moves, with no steps, is undone ship by ship', () => {
    const moves = [
      { type: 'arrange', player: 1, ships: FLEET },
      { type: 'ready', player: 1 },
      { type: 'arrange', player: 2, ships: ships('2:2,a,V 1:1,d,H') },
    ];
    const { game, unplayed } = unwrap(keptGameOf({ setup: { rules: TINY, seed: 1 }, moves }));
    const { session } = open(game, { unplayed, holder: 2 });
    expect(placed(session)).toBe('2:2,a,V 1:1,d,H');
    session.draft.undo();
    expect(placed(session)).toBe('2:2,a,V');
  });

  test('is completed at random, and laid afresh when whole or at a dead end', async () => {
    const { session } = placing({ ...TINY, rows: 3, columns: 3, contact: 'none' }, 'easy');
    const { draft } = session;
    draft.arrange(ships('1:2,b,H'));
    await settled();
    expect(draft.deadEnd).toMatchObject({ code: 'no-room-for-ship' });
    expect(await draft.placeAtRandom()).toBeUndefined();
    expect([session.view.toPlace, draft.deadEnd]).toEqual([[], undefined]);

    const first = placed(session);
    await draft.placeAtRandom();
    expect(placed(session)).not.toBe(first);
    draft.arrange(ships('2:1,a,H'));
    await draft.placeAtRandom();
    expect(placed(session)).toMatch(/^2:1,a,H 1:3/);
  });

  test('keeps a ship that is placed while the worker lays a fleet', async () => {
    const { session } = placing(TINY, 'easy');
    const random = session.draft.placeAtRandom();
    session.draft.arrange(ships('2:2,a,V'));
    await random;
    expect(placed(session)).toBe('2:2,a,V');
  });

  test('takes the fleet of a board string, until it is cleared', async () => {
    const { session } = placing(PRESETS.classic, 'easy');
    expect(await session.draft.bring('???')).toMatchObject({ code: 'board-string-character' });
    await session.draft.bring(SAMPLE_LEVELS[1]);
    session.draft.arrange([]);
    expect(session.view.toPlace).toEqual(PRESETS.slagskip.fleet);
    session.draft.clear();
    expect(session.view.toPlace).toEqual(PRESETS.classic.fleet);
  });
});

describe('two people at one device', () => {
  test('see a draft only after saying who they are, also after a reload', async () => {
    const { session, reload } = placing(TINY, undefined, { holder: 1 });
    session.draft.arrange(FLEET);
    await session.draft.ready();
    expect([session.passTo, session.draft, placed(session)]).toEqual([2, undefined, '']);
    session.takeDevice();
    expect(session.draft.canUndo).toBe(false);
    session.draft.arrange(ships('2:2,a,V'));

    const again = reload();
    expect([again.passTo, placed(again)]).toEqual([2, '']);
    again.takeDevice();
    expect(placed(again)).toBe('2:2,a,V');
  });

  test('see no ship in battle, from the side of whoever fires, and all at the end', async () => {
    const { session } = inBattle(TINY, undefined);
    session.toggleSpying();
    await session.turn.fire([at(0, 0)]);
    expect(session.view).toMatchObject({ player: 2, own: { ships: [] }, enemyShips: [] });
    await session.resign();
    expect(session.view).toMatchObject({ winner: 1, own: { ships: FLEET }, enemyShips: FLEET });
  });
});

describe('a turn', () => {
  test('keeps its marks over a reload, and fires them once', async () => {
    const { session, reload } = inBattle(SALVO, undefined);
    for (const cell of [at(1, 1), at(0, 0), at(1, 1), at(2, 2)]) session.turn.toggle(cell);
    expect(session.turn.toggle(at(1, 3))).toEqual({ code: 'shots-due', due: 2 });

    const again = reload();
    const { turn } = again;
    expect(turn.marked).toEqual([at(0, 0), at(2, 2)]);
    await turn.fire();
    expect(await turn.fire()).toEqual({ code: 'not-your-turn' });
    expect([again.view.shots.length, again.turn.marked]).toEqual([2, []]);
  });

  test('has a hint until it is put away or the shot is fired', async () => {
    const { session } = inBattle(TINY, undefined);
    const { turn } = session;
    expect(await Promise.all([turn.toggleHint(), turn.toggleHint()])).toEqual([
      undefined,
      undefined,
    ]);
    const { best } = await turn.toggleHint();
    expect(turn.hint.best).toEqual(best);
    await turn.fire([best]);
    expect(session.turn.hint).toBeUndefined();
  });
});

describe('the computer', () => {
  test('fires after its pause, and the same shot after a reload', async () => {
    let endPause: () => void;
    const pause = () => new Promise((resolve) => (endPause = resolve));
    const { session, reload } = inBattle(TINY, 'hard', { pause });
    await session.turn.fire([at(1, 1)]);
    await settled();
    expect([session.view.shots.length, session.turn]).toEqual([1, undefined]);
    const again = reload();
    endPause();
    await settled();
    expect([session.view.shots.length, again.view.shots.length]).toEqual([1, 2]);

    const { session: unbroken } = inBattle(TINY, 'hard');
    await unbroken.turn.fire([at(1, 1)]);
    await settled();
    expect(unbroken.save).toBe(again.save);
  });

  test('does not fire at a player who has resigned meanwhile', async () => {
    const { session } = inBattle(TINY, 'hard');
    await Promise.all([session.turn.fire([at(1, 1)]), session.resign(), settled()]);
    expect(session.view).toMatchObject({ winner: 2, shots: { length: 1 } });
  });

  test('moves on a retry when its worker has failed', async () => {
    const { session, device } = inBattle(TINY, 'hard');
    device.worker.isBroken = true;
    await Promise.all([session.turn.fire([at(1, 1)]), settled()]);
    expect(session.hasWorkerFailed).toBe(true);
    device.worker.isBroken = false;
    session.retry();
    await settled();
    expect([session.hasWorkerFailed, session.view.shots.length]).toEqual([false, 2]);
  });

  test('shows its ships only to a spy', async () => {
    const { session } = open(await startAtOnce(memoryDevice(), TINY, 'easy'));
    await settled();
    expect(session.view).toMatchObject({ phase: 'play', enemyShips: [] });
    session.toggleSpying();
    expect(session.view.enemyShips).toHaveLength(2);
  });
});

test("a rematch takes Player One's fleet where that of the rules does not fit", async () => {
  const rules = { ...TINY, fleet: fleet('5:1') };
  const moves = [1, 2].flatMap((player) => [
    { type: 'bring', player, board: { ...TINY, ships: FLEET } },
    { type: 'ready', player },
  ]);
  const setup = { rules, computer: { level: 'easy' }, seed: 1 };
  const { session } = open(unwrap(play(unwrap(newGame(setup)), ...moves)));
  const next = setupOf(await session.rematch());
  expect(next).toMatchObject({ rules: TINY, computer: { level: 'easy' } });
  expect(next.seed).not.toBe(1);
});
