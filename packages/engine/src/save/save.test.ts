import { readFileSync } from 'node:fs';
import Ajv from 'ajv';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { saveJsonSchema } from '../../scripts/save-json-schema.ts';
import { anyGame, rulesOf, start } from '../../test/games.ts';
import {
  boardStringOf,
  endingOf,
  historyOf,
  makeSave,
  momentsOf,
  PLAYERS,
  PRESETS,
  parseSave,
  play,
  replay,
  rulesSchema,
  setupOf,
  shotsOf,
  unwrap,
  viewOf,
} from '../index.ts';

const fixture = (name, version = 1) =>
  readFileSync(
    new URL(`../../test/fixtures/saves/v${version}-${name}.json`, import.meta.url),
    'utf8',
  );
const isValid = new Ajv().compile(saveJsonSchema());

test('any game, saved at any point, fits the schema and loads to the same state', () => {
  fc.assert(
    fc.property(anyGame, (game) => {
      const text = unwrap(makeSave(game));
      expect(isValid(JSON.parse(text))).toBe(true);
      const needsTwo = setupOf(game).rules.salvo || viewOf(game, 1).resigned;
      expect(JSON.parse(text).version).toBe(needsTwo ? 2 : 1);
      const loaded = unwrap(parseSave(text));
      expect(loaded.value).toEqual(game.value);
      expect(loaded.context).toEqual(game.context);
    }),
  );
});

test('there is no save before play', () => {
  expect(makeSave(start(rulesOf(5, 5, '2:1'))).refusal?.code).toBe('save-before-play');
});

// These files are as a release wrote them. Never regenerate them.
test.each(['italian', 'slagskip', 'classic', 'russian'])(
  'the version 1 save of %s opens whole',
  (name) => {
    const stored = JSON.parse(fixture(name));
    const game = unwrap(parseSave(fixture(name)));
    expect(setupOf(game)).toMatchObject({
      rules: PRESETS[name],
      seed: stored.seed,
      dialogue: stored.dialogue,
    });
    expect(shotsOf(game)).toHaveLength(stored.shots.length);
    expect(unwrap(makeSave(game))).toBe(fixture(name));
    expect({
      boards: PLAYERS.map((player) => boardStringOf(game, player)),
      level: setupOf(game).computer?.level,
      script: viewOf(game, 2).script,
      turn: viewOf(game, 1).turn,
    }).toMatchSnapshot();
  },
);

test.each([
  ['salvo', { winner: 1, resigned: undefined }],
  ['resigned', { winner: 2, resigned: 1 }],
])('the version 2 save "%s" opens whole', (name, ending) => {
  const game = unwrap(parseSave(fixture(name, 2)));
  expect(viewOf(game, 1)).toMatchObject(ending);
  expect(unwrap(makeSave(game))).toBe(fixture(name, 2));
});

describe('version 3', () => {
  const game = unwrap(parseSave(fixture('italian')));
  const reopened = (before) => {
    const text = unwrap(makeSave(before));
    expect(isValid(JSON.parse(text))).toBe(true);
    expect(JSON.parse(text).version).toBe(3);
    return unwrap(replay(historyOf(unwrap(parseSave(text)))));
  };

  test('keeps that a player ran out of time', () => {
    const lost = unwrap(play(game, { type: 'resign', player: 2, reason: 'timeout' }));
    expect(viewOf(reopened(lost), 1)).toMatchObject({ winner: 1, resigned: 2, ending: 'timeout' });
    expect(endingOf(game)).toBeUndefined();
  });

  test('gives way to version 4 for a player who was removed', () => {
    const text = unwrap(
      makeSave(unwrap(play(game, { type: 'resign', player: 2, reason: 'removed' }))),
    );
    expect([JSON.parse(text).version, isValid(JSON.parse(text))]).toEqual([4, true]);
    expect(endingOf(unwrap(parseSave(text)))).toBe('removed');
  });

  test("opens whole with the computer's memory, which is never saved again", () => {
    const { computer, ...stored } = JSON.parse(fixture('memory', 3));
    const { memory, ...player } = computer;
    const loaded = unwrap(parseSave(fixture('memory', 3)));
    expect(memory.games).toHaveLength(2);
    for (const moment of momentsOf(loaded)) expect(setupOf(moment).computer.memory).toEqual(memory);
    expect(JSON.parse(unwrap(makeSave(loaded)))).toEqual({
      ...stored,
      version: 1,
      computer: player,
    });
  });
});

describe('the versions', () => {
  const versions = saveJsonSchema().oneOf;

  test('that are released keep their shape', () => {
    const released = JSON.parse(fixture('schema', 3)).oneOf;
    expect(versions.slice(0, released.length)).toEqual(released);
  });

  test('end with one that holds every rule', () => {
    const held = Object.keys(versions.at(-1).properties.rules.properties);
    expect(held).toEqual(Object.keys(rulesSchema.entries));
  });
});

describe('a save that has been handled', () => {
  const text = fixture('italian');
  const windows = `\ufeff${text.replaceAll('\n', '\r\n')}`;

  test.each([
    ['Notepad, UTF-8', Buffer.from(windows)],
    ['Notepad, UTF-16', Buffer.from(windows, 'utf16le')],
    ['Notepad, UTF-16 big-endian', Buffer.from(windows, 'utf16le').swap16()],
    ['mail', text.replaceAll('  ', '\u00a0 ')],
    ['chat', `\`\`\`json\n${text}\`\`\`\n`],
    ['a minifier', JSON.stringify(JSON.parse(text))],
  ])('by %s loads', (_, source) => {
    expect(unwrap(parseSave(source)).context).toEqual(unwrap(parseSave(text)).context);
  });

  test.each([
    ['save-empty', ' \n'],
    ['save-broken', text.slice(0, 300)],
    ['save-not-json', 'PK\u0003\u0004'],
    ['save-foreign', '{"name": "battleship"}'],
    ['save-foreign', 'null'],
    ['save-too-large', text + ' '.repeat(1_000_000)],
  ])('is refused with %s (%#)', (code, source) => {
    expect(parseSave(source).refusal?.code).toBe(code);
  });

  test.each([
    [{ code: 'save-later-version', version: 5 }, (save) => Object.assign(save, { version: 5 })],
    [
      { code: 'save-field', path: 'resigned' },
      (save) => Object.assign(save, { version: 3, reason: 'timeout' }),
    ],
    [{ code: 'save-field', path: 'rules.rows' }, (save) => Object.assign(save.rules, { rows: 21 })],
    [{ code: 'save-field', path: 'winner' }, (save) => Object.assign(save, { winner: 1 })],
    [
      { code: 'save-field', path: `${'k'.repeat(60)}…` },
      (save) => Object.assign(save, { ['k'.repeat(900_000)]: 1 }),
    ],
    [{ code: 'save-field', path: 'shots' }, (save) => delete save.shots],
    [
      { code: 'save-setup', cause: { code: 'dialogue-needs-computer' } },
      (save) => Object.assign(save, { computer: null }),
    ],
    [
      { code: 'save-setup', cause: { code: 'script-repeats' } },
      (save) => save.computer.script.push(save.shots[1].at),
    ],
    [
      { code: 'save-fleet', player: 2, cause: { code: 'ships-left-to-place' } },
      (save) => save.players[1].ships.pop(),
    ],
    [
      { code: 'save-fleet', player: 1, cause: { code: 'ship-off-board' } },
      (save) => Object.assign(save.players[0].ships[0], { place: '5:9,a,V' }),
    ],
    [
      { code: 'save-shot', shot: 2, cause: { code: 'not-your-turn' } },
      (save) => save.shots.splice(1, 1),
    ],
    [
      { code: 'save-shot', shot: 3, cause: { code: 'shot-repeated' } },
      (save) => Object.assign(save.shots[2], save.shots[0]),
    ],
    [
      { code: 'save-shot', shot: 1, cause: { code: 'result-mismatch' } },
      (save) => Object.assign(save.shots[0], { result: 'sunk' }),
    ],
  ])('and tampered with is refused with %j', (refusal, tamper) => {
    const save = JSON.parse(text);
    tamper(save);
    expect(parseSave(JSON.stringify(save)).refusal).toMatchObject(refusal);
  });

  test('and has one character changed either loads or is refused, and never throws', () => {
    const character = fc.constantFrom(...'0129azHVx,:"[]{}- ');
    fc.assert(
      fc.property(fc.nat(text.length - 1), character, (index, changed) => {
        expect(() =>
          parseSave(text.slice(0, index) + changed + text.slice(index + 1)),
        ).not.toThrow();
      }),
      { numRuns: 1000 },
    );
  });
});
