/** What `battleship serve` tells whoever runs it. */
export interface ServerWords {
  invite(url: string): string;
  readonly onlyThisMachine: string;
  started(version: string, place: string): string;
  keptFor(days: number): string;
  readonly howToStop: string;
  cannotOpenStore(place: string, cause: string): string;
  laterStore(): string;
  storeInUse(): string;
  noSqlite(cause: string): string;
  certificate(cause: string): string;
  readonly portTaken: string;
  cannotListen(cause: string): string;
  notAUrl(text: string): string;
  readonly notAStore: string;
  readonly notInstalled: string;
}

export const server: ServerWords = {
  invite: (url) => `Other devices open ${url}`,
  onlyThisMachine: 'Only this machine can connect. Add --host to let other devices in.',
  started: (version, place) => `Battleship ${version}. Games are stored in ${place}.`,
  keptFor: (days) =>
    `A game is deleted ${days === 1 ? '1 day' : `${days} days`} after its last move.`,
  howToStop: 'Ctrl-C stops the server.',
  cannotOpenStore: (place, cause) => `cannot open ${place}: ${cause}`,
  laterStore: () => 'it is from a later version; update Battleship',
  storeInUse: () =>
    'another server is using it; stop that one, or choose another file with --store',
  noSqlite: (cause) =>
    `SQLite needs the package libsql, which is missing or not built for this system (${cause}); use a postgres:// store instead`,
  certificate: (cause) =>
    `${cause}; sslmode=require checks the certificate here, as verify-full does: add sslrootcert=FILE to the URL, or use sslmode=no-verify`,
  portTaken: 'the port is in use; choose another with --port',
  cannotListen: (cause) => `cannot listen at that address and port: ${cause}`,
  notAUrl: (text) => `"${text}" is not an http:// or https:// address`,
  notAStore: 'a store is a file or a postgres:// URL',
  notInstalled: 'the server is not beside this file; install the whole package',
};
