import type { ServerWords } from '../en/server.ts';

export const server: ServerWords = {
  invite: (url) => `Andre enheter åpner ${url}`,
  onlyThisMachine: 'Bare denne maskinen kan koble til. Legg til --host for andre enheter.',
  started: (version, place) => `Battleship ${version}. Spillene lagres i ${place}.`,
  keptFor: (days) =>
    `Et spill slettes ${days === 1 ? '1 dag' : `${days} dager`} etter siste trekk.`,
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
