import type { ServerWords } from '../en/server.ts';

export const server: ServerWords = {
  invite: (url) => `Gli altri dispositivi aprono ${url}`,
  onlyThisMachine:
    'Può collegarsi solo questo computer. Aggiungi --host per gli altri dispositivi.',
  started: (version, place) => `Battleship ${version}. Le partite sono conservate in ${place}.`,
  keptFor: (days) =>
    `Una partita viene eliminata ${days === 1 ? '1 giorno' : `${days} giorni`} dopo l'ultima mossa.`,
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
