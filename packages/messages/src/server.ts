import type { Translated } from './language.ts';

/** What `battleship serve` tells whoever runs it. */
export interface ServerWords {
  invite(url: string): string;
  readonly onlyThisMachine: string;
  started(version: string, place: string): string;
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

const en: ServerWords = {
  invite: (url) => `Other devices open ${url}`,
  onlyThisMachine: 'Only this machine can connect. Add --host to let other devices in.',
  started: (version, place) => `Battleship ${version}. Games are stored in ${place}.`,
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

const it: ServerWords = {
  invite: (url) => `Gli altri dispositivi aprono ${url}`,
  onlyThisMachine:
    'Può collegarsi solo questo computer. Aggiungi --host per gli altri dispositivi.',
  started: (version, place) => `Battleship ${version}. Le partite sono conservate in ${place}.`,
  howToStop: 'Ctrl-C ferma il server.',
  cannotOpenStore: (place, cause) => `impossibile aprire ${place}: ${cause}`,
  laterStore: () => 'è di una versione successiva; aggiorna Battleship',
  storeInUse: () =>
    'un altro server lo sta usando; fermalo, oppure scegli un altro file con --store',
  noSqlite: (cause) =>
    `SQLite richiede il pacchetto libsql, che manca o non esiste per questo sistema (${cause}); usa un archivio postgres://`,
  certificate: (cause) =>
    `${cause}; qui sslmode=require verifica il certificato, come verify-full: aggiungi sslrootcert=FILE all'URL, oppure usa sslmode=no-verify`,
  portTaken: "la porta è occupata; scegline un'altra con --port",
  cannotListen: (cause) => `impossibile ascoltare su quell'indirizzo e quella porta: ${cause}`,
  notAUrl: (text) => `"${text}" non è un indirizzo http:// o https://`,
  notAStore: "l'archivio è un file oppure un URL postgres://",
  notInstalled: "il server non è accanto a questo file; installa l'intero pacchetto",
};

const nb: ServerWords = {
  invite: (url) => `Andre enheter åpner ${url}`,
  onlyThisMachine: 'Bare denne maskinen kan koble til. Legg til --host for andre enheter.',
  started: (version, place) => `Battleship ${version}. Spillene lagres i ${place}.`,
  howToStop: 'Ctrl-C stopper serveren.',
  cannotOpenStore: (place, cause) => `kan ikke åpne ${place}: ${cause}`,
  laterStore: () => 'det er fra en nyere versjon; oppdater Battleship',
  storeInUse: () => 'en annen server bruker det; stopp den, eller velg en annen fil med --store',
  noSqlite: (cause) =>
    `SQLite trenger pakken libsql, som mangler eller ikke finnes for dette systemet (${cause}); bruk et postgres://-lager i stedet`,
  certificate: (cause) =>
    `${cause}; her kontrollerer sslmode=require sertifikatet, slik verify-full gjør: legg sslrootcert=FIL til adressen, eller bruk sslmode=no-verify`,
  portTaken: 'porten er i bruk; velg en annen med --port',
  cannotListen: (cause) => `kan ikke lytte på den adressen og porten: ${cause}`,
  notAUrl: (text) => `"${text}" er ikke en adresse med http:// eller https://`,
  notAStore: 'et lager er en fil eller en postgres://-adresse',
  notInstalled: 'serveren ligger ikke ved siden av denne filen; installer hele pakken',
};

export const SERVER_WORDS: Translated<ServerWords> = { en, it, nb };
