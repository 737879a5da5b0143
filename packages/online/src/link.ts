/** A game's or a room's ID: 128 random bits. */
export const ID = /^[\w-]{22}$/;

/** Where a game is. `server` is the address of its page, and ends with a slash. */
export interface GameAddress {
  readonly server: string;
  readonly id: string;
}

export type RoomAddress = GameAddress;

/** The invitation. The ID is in the fragment, which a link's preview never sends to a server. */
export function makeLink({ server, id }: GameAddress): string {
  return `${server}#online=${id}`;
}

export function makeHandoverLink(game: GameAddress, code: string): string {
  return `${makeLink(game)}&handover=${code}`;
}

/** With a `handover`, the link moves a membership to the device that opens it. */
export function makeRoomLink({ server, id }: RoomAddress, handover?: string): string {
  return `${server}#room=${id}${handover ? `&handover=${handover}` : ''}`;
}

/** Where a link leads, and the code that it has if it hands something over. */
type Linked = GameAddress & { readonly handover?: string };

/** The game that a link leads to, with or without a chat's text around it. */
export function parseLink(text: string): Linked | undefined {
  return linkedIn(text, /(https?:\/\/[^\s#]{1,2000})#online=([\w-]+)/i);
}

export function parseRoomLink(text: string): Linked | undefined {
  return linkedIn(text, /(https?:\/\/[^\s#]{1,2000})#room=([\w-]+)/i);
}

function linkedIn(text: string, link: RegExp): Linked | undefined {
  const [, page = '', id = ''] = link.exec(text) ?? [];
  const server = parseServer(page);
  if (!server || !ID.test(id)) return undefined;
  // A code has a token's characters, but a full stop at its end is the sentence's.
  const handover = new RegExp(`=${id}&handover=([\\w.~-]*[\\w~-])`).exec(text)?.[1];
  return handover ? { server, id, handover } : { server, id };
}

/** A server's address, from that of its page or as a person types it, such as `laptop:2005`. */
export function parseServer(text: string): string | undefined {
  try {
    const url = new URL(text.includes('://') ? text : `http://${text.trim()}`);
    const folder = url.pathname.replace(/\/(index\.html)?$/, '');
    return /^https?:$/.test(url.protocol) ? `${url.origin}${folder}/` : undefined;
  } catch {
    return undefined;
  }
}

/** A secret of 128 bits that holds a seat. Unlike `randomUUID`, this needs no secure context. */
export function newToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
