import { MAX_SAVE_BYTES } from '@battleship/engine';

// A link carries `1.` and the save, deflated and in base64url. Every later release must open it.
const VERSION = 1;

/** Well above the link of the longest game. */
const MAX_LINK_LENGTH = 30_000;
const MAX_LINK_LINES = 200;

export async function packSave(save: string): Promise<string> {
  const deflated = new Blob([save]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return `${VERSION}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

/** The bytes of the save in a link, which any other text may follow. */
export async function unpackSave(packed: string): Promise<Blob | 'damaged' | 'later'> {
  const text = packed.slice(0, MAX_LINK_LENGTH).replace(/%20|%0[AD]/gi, ' ');
  const [, version, data = ''] = /^\s*(\d+)\.([\w\s>-]+)/.exec(text) ?? [];
  if (Number(version) > VERSION) return 'later';
  // Mail wraps and quotes long links, so only the checksum can tell at which word one ends.
  let joined = '';
  for (const word of data.split(/[\s>]+/, MAX_LINK_LINES)) {
    joined += word;
    const save = await inflate(joined).catch(() => undefined);
    if (save?.size) return save;
  }
  return 'damaged';
}

/** Stops just past the limit of a save, which the engine then refuses. */
async function inflate(base64url: string): Promise<Blob> {
  const base64 = base64url.replaceAll('-', '+').replaceAll('_', '/');
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const reader = new Blob([bytes])
    .stream()
    .pipeThrough(new DecompressionStream('deflate'))
    .getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  for (let size = 0; size <= MAX_SAVE_BYTES; ) {
    const { done, value } = await reader.read();
    if (done) break;
    chunks.push(value);
    size += value.length;
  }
  return new Blob(chunks);
}
