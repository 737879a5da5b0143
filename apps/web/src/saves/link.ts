import { MAX_SAVE_BYTES } from '@battleship/engine';

// A link carries `1.` and the save, deflated and in base64url. Every later release must open it.
const VERSION = 1;

export async function packSave(save: string): Promise<string> {
  const deflated = new Blob([save]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return `${VERSION}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

/** The bytes of the save. Inflating stops just past the limit, which the engine then refuses. */
export async function unpackSave(packed: string): Promise<Blob | 'damaged' | 'later'> {
  // Mail wraps long links, and a sentence may end right after one.
  const [, version, data = ''] =
    /^(\d+)\.([\w-]+)/.exec(packed.replace(/\s|%20|%0[AD]/gi, '')) ?? [];
  if (Number(version) > VERSION) return 'later';
  try {
    const base64 = data.replaceAll('-', '+').replaceAll('_', '/');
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
    return chunks.length > 0 ? new Blob(chunks) : 'damaged';
  } catch {
    return 'damaged';
  }
}
