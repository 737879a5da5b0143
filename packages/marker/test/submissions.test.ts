import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { describe, expect, onTestFinished, test } from 'vitest';
import { markClass, withSubmissions } from '../src/index.ts';
import { hasPlaceholder } from '../src/submissions/template.ts';

const bytesOf = (width, value) => Buffer.from(Uint32Array.of(value).buffer, 0, width);

/** A zip of stored files, written field by field so that it can say what no zip tool would. */
function zipOf(files, { encoding = 'utf8', flags = 0, size = undefined, count = undefined } = {}) {
  const [bodies, directory] = [[], []];
  for (const [path, content] of Object.entries(files)) {
    const [name, data] = [Buffer.from(path, encoding), Buffer.from(content)];
    const method = size === undefined && flags === 0 ? 0 : 8;
    const fields = [
      ...[20, flags, method, 0, 0].map((value) => bytesOf(2, value)),
      ...[crc32(data), data.length, size ?? data.length, name.length].map((value) =>
        bytesOf(4, value),
      ),
    ];
    const offset = bytesOf(4, Buffer.concat(bodies).length);
    directory.push(Buffer.from('PK\x01\x02\x14\0'), ...fields, Buffer.alloc(10), offset, name);
    bodies.push(Buffer.from('PK\x03\x04'), ...fields, name, data);
  }
  const [body, list] = [Buffer.concat(bodies), Buffer.concat(directory)];
  const entries = bytesOf(2, count ?? Object.keys(files).length);
  const sizes = [bytesOf(4, list.length), bytesOf(4, body.length), bytesOf(2, 0)];
  return Buffer.concat([body, list, Buffer.from('PK\x05\x06\0\0\0\0'), entries, entries, ...sizes]);
}

/** Marks files whose names are Latin-1, with a command that prints the one `.jar` and ends. */
async function markFiles(files, path = '', unpack = true) {
  const folder = mkdtempSync(join(tmpdir(), 'marker-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const bytes = (name) => Buffer.concat([Buffer.from(`${folder}/`), Buffer.from(name, 'latin1')]);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(bytes(name.replace(/[^/]*$/, '')), { recursive: true });
    writeFileSync(bytes(name), content);
  }
  const outcomes = {};
  await withSubmissions(join(folder, path), unpack, (submissions) => {
    const onMarked = ({ checks: [runs], notes }, index) => {
      outcomes[submissions[index].name] = runs.failures[0].actual || notes[0];
    };
    return markClass(submissions, ['sh', '-c', 'cat "$0"', '{*.jar}'], onMarked, {
      unpack,
      seconds: 120,
    });
  });
  return outcomes;
}

describe.skipIf(process.platform !== 'linux')('{*.jar} finds the one file', () => {
  test('however it was handed in', async () => {
    const outcomes = await markFiles({
      'plain.jar': 'a',
      'mac.zip': zipOf({ 'Niccolò/dist/gioco.jar': 'b', '__MACOSX/Niccolò/dist/._gioco.jar': '' }),
      'WINDOWS.ZIP': zipOf({ 'Niccol\x95\\GIOCO.JAR': 'c' }, { encoding: 'latin1' }),
      'moodle/progetto.zip': zipOf({ 'dentro.zip': zipOf({ 'gioco.jar': 'd' }) }),
      'Niccolò/perché.jar': 'e',
    });
    expect(outcomes).toEqual({
      'plain.jar': 'a',
      'mac.zip': 'b',
      'WINDOWS.ZIP': 'c',
      moodle: 'd',
      Niccolò: 'e',
    });
  });

  test("in a whole class's zip", async () => {
    const download = zipOf({ 'class/Niccolò/a.zip': zipOf({ 'a.jar': 'a' }), 'class/b.jar': 'b' });
    expect(await markFiles({ 'all.zip': download }, 'all.zip')).toEqual({
      Niccolò: 'a',
      'b.jar': 'b',
    });
    await expect(markFiles({ 'all.zip': download }, 'all.zip', false)).rejects.toThrow('--unpack');
  });

  test('or the submission gets a note, and the class goes on', async () => {
    const cases = [
      [zipOf({ 'Main.java': '' }), 'No file matches *.jar.'],
      [zipOf({ 'a.rar': '' }), 'a.rar is no zip file'],
      [zipOf({ 'a.jar': '', 'lib/b.jar': '' }), 'Several files match *.jar: a.jar, lib/b.jar.'],
      [zipOf({ 'a/../../b.jar': '' }), 'leads out of its folder'],
      [zipOf({ '..\\b.jar': '' }), 'leads out of its folder'],
      [zipOf({ 'a.jar': '' }, { size: 200_000_001 }), 'more than 200 MB'],
      [zipOf({ 'a.jar': '' }, { count: 10_001 }), 'more than 10000 files'],
      [zipOf({ 'a.jar': '' }, { flags: 1 }), 'needs a password'],
      [zipOf({ 'a.jar': 'right' }).toString('latin1').replace('right', 'wrong'), 'wrong checksum'],
      ['Rar!', 'damaged, or is not one'],
    ];
    const files = cases.map(([zip], index) => [`${index}.zip`, Buffer.from(zip, 'latin1')]);
    const outcomes = await markFiles(Object.fromEntries(files));
    expect(files.map(([name]) => outcomes[name])).toEqual(
      cases.map(([, note]) => expect.stringContaining(note)),
    );
  });
});

test('the braces of a script are no pattern', () => {
  const words = ['{}/run', '{*.jar}', '{Main.java}', '{ print }', '{1..3}', '{a,b}', '$' + '{*}'];
  expect(words.filter(hasPlaceholder)).toEqual(['{}/run', '{*.jar}', '{Main.java}']);
});
