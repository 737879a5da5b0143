import type { Translated } from './language.ts';

/** What `battleship serve` tells whoever runs it. */
export interface ServerWords {
  invite(url: string): string;
  readonly onlyThisMachine: string;
  storedIn(place: string): string;
  cannotOpenStore(place: string, cause: string): string;
  readonly laterStore: string;
  readonly portTaken: string;
  cannotListen(cause: string): string;
  notAUrl(text: string): string;
  readonly notAStore: string;
  readonly notInstalled: string;
}

const en: ServerWords = {
  invite: (url) => `Other devices open ${url}`,
  onlyThisMachine: 'Only this machine can connect. Add --host to let other devices in.',
  storedIn: (place) => `Games are stored in ${place}. Ctrl-C stops the server.`,
  cannotOpenStore: (place, cause) => `cannot open ${place}: ${cause}`,
  laterStore: 'it is from a later version; update Battleship',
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
  storedIn: (place) => `Le partite sono conservate in ${place}. Ctrl-C ferma il server.`,
  cannotOpenStore: (place, cause) => `impossibile aprire ${place}: ${cause}`,
  laterStore: 'è di una versione successiva; aggiorna Battleship',
  portTaken: "la porta è occupata; scegline un'altra con --port",
  cannotListen: (cause) => `impossibile ascoltare su quell'indirizzo e quella porta: ${cause}`,
  notAUrl: (text) => `"${text}" non è un indirizzo http:// o https://`,
  notAStore: "l'archivio è un file oppure un URL postgres://",
  notInstalled: "il server non è accanto a questo file; installa l'intero pacchetto",
};

const nb: ServerWords = {
  invite: (url) => `Andre enheter åpner ${url}`,
  onlyThisMachine: 'Bare denne maskinen kan koble til. Legg til --host for andre enheter.',
  storedIn: (place) => `Spillene lagres i ${place}. Ctrl-C stopper serveren.`,
  cannotOpenStore: (place, cause) => `kan ikke åpne ${place}: ${cause}`,
  laterStore: 'det er fra en nyere versjon; oppdater Battleship',
  portTaken: 'porten er i bruk; velg en annen med --port',
  cannotListen: (cause) => `kan ikke lytte på den adressen og porten: ${cause}`,
  notAUrl: (text) => `"${text}" er ikke en adresse med http:// eller https://`,
  notAStore: 'et lager er en fil eller en postgres://-adresse',
  notInstalled: 'serveren ligger ikke ved siden av denne filen; installer hele pakken',
};

export const SERVER_WORDS: Translated<ServerWords> = { en, it, nb };
