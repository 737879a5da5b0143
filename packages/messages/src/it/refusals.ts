import { type Coordinate, excerptOf, makeSize } from '@battleship/engine';
import type { RefusalWords } from '../en/refusals.ts';

const cell = ({ row, column }: Coordinate): string => `riga ${row + 1}, colonna ${column + 1}`;

export const refusals: RefusalWords = {
  'board-size': ({ rows, columns, limit }) =>
    `righe e colonne vanno da 1 a ${limit}, e questo campo è ${rows}×${columns}`,
  'ship-size': ({ limit }) => `i lati di una nave vanno da 1 a ${limit} caselle`,
  'fleet-empty': 'la flotta non ha navi',
  'fleet-too-many': ({ limit }) => `una flotta ha al massimo ${limit} navi`,
  'fleet-does-not-fit': ({ cause }, describe) =>
    `con queste regole la flotta non entra nel campo${cause ? `: ${describe(cause)}` : ''}`,
  'ship-too-large': ({ size }) => `una nave da ${makeSize(size)} è più grande del campo`,
  'too-many-cells': ({ needed, available }) =>
    `le navi occupano ${needed} caselle, e il campo ne ha ${available}`,
  'no-room-for-ship': ({ size }) => `non resta posto per una nave da ${makeSize(size)}`,
  'no-room-for-rest': 'ogni nave rimanente ha un posto, ma non entrano tutte insieme',
  'no-room-apart': 'manca lo spazio per tenere separate le navi',
  'no-room-together': "le caselle bastano, ma non c'è modo di disporvi tutte le navi",
  'invalid-field': ({ path }) => `la voce "${path}" manca o non è valida`,
  'salvo-with-fire-again':
    'con la salva di colpi non si può sparare di nuovo dopo un colpo a segno',
  'salvo-needs-announce': 'con la salva di colpi gli affondamenti vanno annunciati',
  'fleet-undecided': 'la ricerca non ha né disposto la flotta né dimostrato che è impossibile',
  'seed-range': ({ limit }) => `il seme è un numero intero da 0 a ${limit}`,
  'dialogue-needs-announce': 'il dialogo italiano annuncia sempre gli affondamenti',
  'dialogue-needs-computer': 'il dialogo italiano si gioca contro il computer',
  'script-off-board': ({ at }) => `il colpo del computer in ${cell(at)} è fuori dal campo`,
  'script-repeats': ({ at }) => `il colpo del computer in ${cell(at)} è ripetuto`,

  'fleet-syntax': ({ text }) => `"${text}" non è lunghezza:quantità, come in 4:1,3:2`,
  'placement-syntax': 'una nave si scrive lunghezza:riga,colonna,H o V, come in 3:2,a,H',
  'size-syntax': 'la lunghezza è un numero come 4, oppure due come 2x3',
  'direction-syntax': 'la direzione deve essere H o V',
  // These two are quoted from the brief.
  'coordinate-syntax': 'formato coordinate non corretto',
  'row-not-a-number': 'formato numerico non corretto',

  'wrong-phase': 'comando non disponibile in questa fase del gioco',
  'game-over': 'la partita è finita',
  'not-your-turn': "tocca all'altro giocatore",
  'ship-not-available': 'non resta nessuna nave di questa lunghezza da posizionare',
  'ship-off-board': 'una nave uscirebbe dal campo',
  'ship-overlaps': "una nave si sovrapporrebbe a un'altra",
  'ship-touches': "una nave ne toccherebbe un'altra",
  'nothing-to-take-back': 'nessuna nave da togliere',
  'ships-left-to-place': ({ count }) =>
    count === 1 ? 'resta 1 nave da posizionare' : `restano ${count} navi da posizionare`,
  'board-mismatch': ({ rows, columns }) =>
    `il campo deve avere le dimensioni della partita, ${rows}×${columns}`,
  'damage-off-ship': ({ at }) => `il danno in ${cell(at)} non è su una nave`,
  'nothing-afloat': 'nessuna nave è a galla',
  'shot-off-board': 'colpo fuori dal campo',
  'shot-repeated': 'casella già colpita',
  'shots-due': ({ due }) => (due === 1 ? 'va sparato 1 colpo' : `vanno sparati ${due} colpi`),
  'salvo-repeats': 'la salva nomina due volte la stessa casella',

  'board-string-too-long': ({ limit }) => `la stringa di un campo ha al massimo ${limit} caratteri`,
  'board-string-length': ({ length }) =>
    `una stringa di lunghezza ${length} non è un quadrato; per altre forme separa le righe con |`,
  'board-string-ragged': ({ row, length, expected }) =>
    `la riga ${row} ha lunghezza ${length}, ma la prima ha lunghezza ${expected}`,
  'board-string-character': ({ character, position, row }) =>
    `carattere sconosciuto "${character}" alla posizione ${position}${row ? ` della riga ${row}` : ''}; usa . e le lettere da A a Z`,
  'board-string-no-sea':
    'questo campo non ha mare; il mare si scrive . o ~, non con O o uno spazio',
  'board-string-nothing-afloat': ({ length }) =>
    `niente è a galla in questo campo di lunghezza ${length}; una maiuscola indica una nave`,

  'save-empty': 'il salvataggio è vuoto',
  'save-too-large': ({ limit }) =>
    `il file è troppo grande: un salvataggio occupa al massimo ${limit / 1e6} MB`,
  'save-not-json': 'non è un salvataggio di Battleship: non è JSON',
  'save-broken': 'il salvataggio è troncato o danneggiato: non è JSON valido',
  'save-foreign': 'non è un salvataggio di Battleship: il formato non è "battleship-save"',
  'save-later-version': ({ version }) =>
    `il salvataggio è di una versione successiva (${version}); aggiorna Battleship per aprirlo`,
  'save-field': ({ path }) => `la voce "${path}" del salvataggio manca, è ignota o non è valida`,
  'save-setup': ({ cause }, describe) =>
    `le impostazioni del salvataggio sono impossibili: ${describe(cause)}`,
  'save-fleet': ({ player, cause }, describe) =>
    `nel salvataggio la flotta del giocatore ${player} è impossibile: ${describe(cause)}`,
  'save-shot': ({ shot, cause }, describe) =>
    `nel salvataggio il colpo ${shot} è impossibile: ${describe(cause)}`,
  'result-mismatch': "l'esito non corrisponde alla flotta",
  'save-before-play': 'si può salvare solo dopo aver posizionato le navi',

  'not-json': 'la richiesta non è JSON',
  'no-token': 'la richiesta non ha un token valido',
  'no-seat': 'non hai un posto in questa partita, e puoi solo guardare',
  'no-such-game': 'la partita non esiste: il link è sbagliato, oppure è scaduta',
  'no-such-route': 'il server non conosce questa richiesta',
  'seat-taken': 'qualcun altro si è già unito a questa partita',
  'game-not-over': 'la partita non è ancora finita',
  'body-too-large': ({ limit }) => `una richiesta ha al massimo ${limit} byte`,
  'too-many-requests': ({ seconds }) => `troppe richieste al server; riprova tra ${seconds} s`,
  'store-away': 'al momento il server non raggiunge il suo database',
  unreachable: 'il server non risponde',
  'no-server': "a quell'indirizzo non c'è un server di Battleship",
  'move-pending': 'la tua ultima mossa è ancora in viaggio',
  'fleet-damaged': 'una partita online comincia con le navi intatte',
  'game-begun': 'ci si può ritirare solo fino al primo colpo',
  'time-not-up': "l'altro giocatore ha ancora tempo",
  'no-such-handover':
    "questo link è già stato usato o è scaduto; creane uno nuovo sull'altro dispositivo",
  'too-many-handovers': ({ limit }) =>
    `una partita ha al massimo ${limit} link per altri dispositivi`,
  'no-such-room': 'la stanza non esiste: il link è sbagliato, oppure è scaduta',
  'name-taken': 'qualcuno nella stanza ha già quel nome',
  'room-full': ({ limit }) => `una stanza ha al massimo ${limit} membri`,
  'room-closed': 'la stanza è chiusa',
  'not-a-member': 'non fai parte di questa stanza',
  'member-removed': 'chi gestisce la stanza ti ha rimosso',
  'no-such-member': 'nessuno nella stanza ha quel nome',
  'already-a-member': 'questo dispositivo è nella stanza con un altro nome; prima lascia la stanza',
  'too-many-changes': ({ limit }) =>
    `un membro può fare al massimo ${limit} modifiche di questo tipo`,
  'not-the-host': 'può farlo solo chi gestisce la stanza',
  'later-store': 'la partita è stata salvata da una versione successiva, e il server va aggiornato',
  'server-moved': ({ server }) => `il server si è trasferito a ${excerptOf(server)}`,
};
