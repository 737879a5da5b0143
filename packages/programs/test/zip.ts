import { crc32 } from 'node:zlib';

const bytesOf = (width, value) => Buffer.from(Uint32Array.of(value).buffer, 0, width);

/** A zip of stored files, written field by field so that it can say what no zip tool would. */
export function zipOf(files, { encoding = 'utf8', flags = 0, method = 0, size = undefined } = {}) {
  const [bodies, directory] = [[], []];
  let offset = 0;
  for (const [path, content] of Object.entries(files)) {
    const [name, data] = [Buffer.from(path, encoding), Buffer.from(content)];
    const fields = Buffer.concat([
      ...[20, flags, method, 0, 0].map((value) => bytesOf(2, value)),
      ...[crc32(data), data.length, size ?? data.length, name.length].map((it) => bytesOf(4, it)),
    ]);
    const body = Buffer.concat([Buffer.from('PK\x03\x04'), fields, name, data]);
    directory.push(
      Buffer.from('PK\x01\x02\x14\0'),
      fields,
      Buffer.alloc(10),
      bytesOf(4, offset),
      name,
    );
    bodies.push(body);
    offset += body.length;
  }
  const list = Buffer.concat(directory);
  const entries = bytesOf(2, bodies.length);
  const end = [entries, entries, bytesOf(4, list.length), bytesOf(4, offset), bytesOf(2, 0)];
  return Buffer.concat([...bodies, list, Buffer.from('PK\x05\x06\0\0\0\0'), ...end]);
}
