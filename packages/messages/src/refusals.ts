import { type Coordinate, excerptOf, makeSize } from '@battleship/engine';
import type { OnlineRefusal as Refusal } from '@battleship/online/refusal';
import type { Language, Translated } from './language.ts';

type Describe = (refusal: Refusal) => string;

/** A phrase for each code, with no capital or full stop, so that it can follow a colon. */
type RefusalWords = {
  readonly [Code in Refusal['code']]:
    | string
    | ((refusal: Extract<Refusal, { code: Code }>, describe: Describe) => string);
};

const englishCell = ({ row, column }: Coordinate): string => `row ${row + 1}, column ${column + 1}`;

const en: RefusalWords = {
  'board-size': ({ rows, columns, limit }) =>
    `rows and columns run from 1 to ${limit}, and this board is ${rows}×${columns}`,
  'ship-size': ({ limit }) => `a ship's sides run from 1 to ${limit} cells`,
  'fleet-empty': 'the fleet has no ships',
  'fleet-too-many': ({ limit }) => `a fleet has at most ${limit} ships`,
  'fleet-does-not-fit': ({ cause }, describe) =>
    `the fleet does not fit on the board under these rules${cause ? `: ${describe(cause)}` : ''}`,
  'ship-too-large': ({ size }) => `a ship of size ${makeSize(size)} is larger than the board`,
  'too-many-cells': ({ needed, available }) =>
    `the ships cover ${needed} cells, and the board has ${available}`,
  'no-room-for-ship': ({ size }) => `no place is left for a ship of size ${makeSize(size)}`,
  'no-room-for-rest': 'each of the remaining ships has a place, but they do not all fit at once',
  'no-room-apart': 'there is no room to keep the ships apart',
  'no-room-together': 'there are cells enough, but no way to lay all the ships in them',
  'invalid-field': ({ path }) => `the field "${path}" is missing or invalid`,
  'salvo-with-fire-again': 'salvo cannot be played with fire-again',
  'salvo-needs-announce': 'salvo needs sinkings to be announced',
  'fleet-undecided': 'the search could neither place the fleet nor prove that impossible',
  'seed-range': ({ limit }) => `a seed is a whole number from 0 to ${limit}`,
  'dialogue-needs-announce': 'the Italian dialogue always announces sinkings',
  'dialogue-needs-computer': 'the Italian dialogue is played against the computer',
  'script-off-board': ({ at }) => `the computer's shot at ${englishCell(at)} is off the board`,
  'script-repeats': ({ at }) => `the computer's shot at ${englishCell(at)} is repeated`,

  'fleet-syntax': ({ text }) => `"${text}" is not size:count, as in 4:1,3:2`,
  'placement-syntax': 'a ship is written size:row,column,H or V, as in 3:2,a,H',
  'size-syntax': "a ship's size is a number such as 4, or two such as 2x3",
  'direction-syntax': 'the direction is H or V',
  'coordinate-syntax': 'malformed coordinates',
  'row-not-a-number': 'malformed number',

  'wrong-phase': 'that cannot be done in this phase of the game',
  'game-over': 'the game is over',
  'not-your-turn': "it is the other player's turn",
  'ship-not-available': 'no ship of that size is left to place',
  'ship-off-board': 'a ship would lie off the board',
  'ship-overlaps': 'a ship would overlap another',
  'ship-touches': 'a ship would touch another',
  'nothing-to-take-back': 'there is no ship to take back',
  'ships-left-to-place': ({ count }) =>
    count === 1 ? '1 ship is left to place' : `${count} ships are left to place`,
  'board-mismatch': ({ rows, columns }) =>
    `the board must be of the game's size, ${rows}×${columns}`,
  'damage-off-ship': ({ at }) => `the damage at ${englishCell(at)} is on no ship`,
  'nothing-afloat': 'no ship is afloat',
  'shot-off-board': 'that shot is off the board',
  'shot-repeated': 'that cell has already been fired at',
  'shots-due': ({ due }) => (due === 1 ? '1 shot is due' : `${due} shots are due`),
  'salvo-repeats': 'the salvo names a cell twice',

  'board-string-too-long': ({ limit }) => `a board string has at most ${limit} characters`,
  'board-string-length': ({ length }) =>
    `a board string of length ${length} is no square; split other shapes into rows with |`,
  'board-string-ragged': ({ row, length, expected }) =>
    `row ${row} has length ${length}, but the first row has length ${expected}`,
  'board-string-character': ({ character, position, row }) =>
    `unknown character "${character}" at position ${position}${row ? ` of row ${row}` : ''}; use . and the letters A to Z`,
  'board-string-no-sea': 'this board has no sea; write sea as . or ~, not as O or a blank',
  'board-string-nothing-afloat': ({ length }) =>
    `nothing is afloat on this board of length ${length}; a capital letter marks a ship`,

  'save-empty': 'the save is empty',
  'save-too-large': ({ limit }) => `the file is too large: a save is at most ${limit / 1e6} MB`,
  'save-not-json': 'this is not a Battleship save: it is not JSON',
  'save-broken': 'the save is cut short or damaged: it is not valid JSON',
  'save-foreign': 'this is not a Battleship save: its format is not "battleship-save"',
  'save-later-version': ({ version }) =>
    `the save is from a later version (${version}); update Battleship to open it`,
  'save-field': ({ path }) => `the save's field "${path}" is missing, unknown or invalid`,
  'save-setup': ({ cause }, describe) => `the save's settings are impossible: ${describe(cause)}`,
  'save-fleet': ({ player, cause }, describe) =>
    `player ${player}'s fleet in the save is impossible: ${describe(cause)}`,
  'save-shot': ({ shot, cause }, describe) =>
    `shot ${shot} in the save is impossible: ${describe(cause)}`,
  'result-mismatch': 'its result does not match the fleet',
  'save-before-play': 'a game can be saved once the ships are placed',

  'not-json': 'the request is not JSON',
  'no-token': 'the request has no valid token',
  'no-seat': 'you have no seat in this game, and can only watch',
  'no-such-game': 'there is no such game: the link is wrong, or the game has expired',
  'no-such-route': 'the server does not know that request',
  'seat-taken': 'someone else has already joined this game',
  'game-not-over': 'the game is not over yet',
  'body-too-large': ({ limit }) => `a request has at most ${limit} bytes`,
  'too-many-requests': ({ seconds }) => `the server is asked too much; try again in ${seconds} s`,
  'store-away': 'the server cannot reach its database just now',
  unreachable: 'the server does not answer',
  'no-server': 'no Battleship server runs at that address',
  'move-pending': 'your last move is still on its way',
  'fleet-damaged': 'an online game starts with undamaged ships',
  'time-not-up': 'the other player still has time',
  'no-such-handover': 'this link has been used or has expired; make a new one on the other device',
  'too-many-handovers': ({ limit }) => `a game has at most ${limit} links to other devices`,
  'no-such-room': 'there is no such room: the link is wrong, or the room has expired',
  'name-taken': 'someone in the room already has that name',
  'room-full': ({ limit }) => `a room has at most ${limit} members`,
  'room-closed': 'the room is closed',
  'not-a-member': 'you have not joined this room',
  'member-removed': 'the host has removed you from this room',
  'no-such-member': 'nobody in the room has that name',
  'not-the-host': 'only the host of the room can do that',
  'later-store': 'the game was stored by a later version, and the server needs an update',
  'server-moved': ({ server }) => `the server has moved to ${excerptOf(server)}`,
};

const italianCell = ({ row, column }: Coordinate): string =>
  `riga ${row + 1}, colonna ${column + 1}`;

const it: RefusalWords = {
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
  'script-off-board': ({ at }) => `il colpo del computer in ${italianCell(at)} è fuori dal campo`,
  'script-repeats': ({ at }) => `il colpo del computer in ${italianCell(at)} è ripetuto`,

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
  'damage-off-ship': ({ at }) => `il danno in ${italianCell(at)} non è su una nave`,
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
  'not-the-host': 'può farlo solo chi gestisce la stanza',
  'later-store': 'la partita è stata salvata da una versione successiva, e il server va aggiornato',
  'server-moved': ({ server }) => `il server si è trasferito a ${excerptOf(server)}`,
};

const norwegianCell = ({ row, column }: Coordinate): string =>
  `rad ${row + 1}, kolonne ${column + 1}`;

const nb: RefusalWords = {
  'board-size': ({ rows, columns, limit }) =>
    `rader og kolonner går fra 1 til ${limit}, og dette brettet er ${rows}×${columns}`,
  'ship-size': ({ limit }) => `sidene på et skip er fra 1 til ${limit} ruter`,
  'fleet-empty': 'flåten har ingen skip',
  'fleet-too-many': ({ limit }) => `en flåte har høyst ${limit} skip`,
  'fleet-does-not-fit': ({ cause }, describe) =>
    `flåten får ikke plass på brettet med disse reglene${cause ? `: ${describe(cause)}` : ''}`,
  'ship-too-large': ({ size }) => `et skip på ${makeSize(size)} er større enn brettet`,
  'too-many-cells': ({ needed, available }) =>
    `skipene dekker ${needed} ruter, og brettet har ${available}`,
  'no-room-for-ship': ({ size }) => `det er ingen plass igjen til et skip på ${makeSize(size)}`,
  'no-room-for-rest': 'hvert av skipene som gjenstår får plass, men ikke alle samtidig',
  'no-room-apart': 'det er ikke plass til å holde skipene fra hverandre',
  'no-room-together': 'det er nok ruter, men ingen måte å legge alle skipene på',
  'invalid-field': ({ path }) => `feltet "${path}" mangler eller er ugyldig`,
  'salvo-with-fire-again': 'salve kan ikke spilles med nytt skudd etter treff',
  'salvo-needs-announce': 'salve krever at senkede skip meldes',
  'fleet-undecided': 'søket kunne verken plassere flåten eller vise at det er umulig',
  'seed-range': ({ limit }) => `et frø er et heltall fra 0 til ${limit}`,
  'dialogue-needs-announce': 'den italienske dialogen melder alltid fra om senkede skip',
  'dialogue-needs-computer': 'den italienske dialogen spilles mot datamaskinen',
  'script-off-board': ({ at }) => `datamaskinens skudd i ${norwegianCell(at)} er utenfor brettet`,
  'script-repeats': ({ at }) => `datamaskinens skudd i ${norwegianCell(at)} er gjentatt`,

  'fleet-syntax': ({ text }) => `"${text}" er ikke størrelse:antall, som i 4:1,3:2`,
  'placement-syntax': 'et skip skrives størrelse:rad,kolonne,H eller V, som i 3:2,a,H',
  'size-syntax': 'størrelsen er ett tall, som 4, eller to, som 2x3',
  'direction-syntax': 'retningen er H eller V',
  'coordinate-syntax': 'feil format på koordinatene',
  'row-not-a-number': 'feil tallformat',

  'wrong-phase': 'det går ikke i denne delen av spillet',
  'game-over': 'spillet er over',
  'not-your-turn': 'det er den andre spillerens tur',
  'ship-not-available': 'ingen skip av den størrelsen gjenstår',
  'ship-off-board': 'et skip ville ligget utenfor brettet',
  'ship-overlaps': 'et skip ville ligget oppå et annet',
  'ship-touches': 'et skip ville ligget inntil et annet',
  'nothing-to-take-back': 'det er ingen skip å ta tilbake',
  'ships-left-to-place': ({ count }) => `${count} skip gjenstår å plassere`,
  'board-mismatch': ({ rows, columns }) => `brettet må ha spillets størrelse, ${rows}×${columns}`,
  'damage-off-ship': ({ at }) => `skaden i ${norwegianCell(at)} er ikke på et skip`,
  'nothing-afloat': 'ingen skip flyter',
  'shot-off-board': 'skuddet er utenfor brettet',
  'shot-repeated': 'den ruten er allerede bombet',
  'shots-due': ({ due }) => `det skal skytes ${due} skudd`,
  'salvo-repeats': 'salven nevner en rute to ganger',

  'board-string-too-long': ({ limit }) => `en brettstreng har høyst ${limit} tegn`,
  'board-string-length': ({ length }) =>
    `en brettstreng med lengde ${length} er ikke et kvadrat; del andre former i rader med |`,
  'board-string-ragged': ({ row, length, expected }) =>
    `rad ${row} har lengde ${length}, men første rad har lengde ${expected}`,
  'board-string-character': ({ character, position, row }) =>
    `ukjent tegn "${character}" på plass ${position}${row ? ` i rad ${row}` : ''}; bruk . og bokstavene A til Z`,
  'board-string-no-sea':
    'dette brettet har ikke hav; skriv hav som . eller ~, ikke som O eller tomt',
  'board-string-nothing-afloat': ({ length }) =>
    `ingenting flyter på dette brettet med lengde ${length}; en stor bokstav betyr skip`,

  'save-empty': 'det lagrede spillet er tomt',
  'save-too-large': ({ limit }) => `filen er for stor: et lagret spill er høyst ${limit / 1e6} MB`,
  'save-not-json': 'dette er ikke et lagret Battleship-spill: det er ikke JSON',
  'save-broken': 'det lagrede spillet er avkuttet eller skadet: det er ikke gyldig JSON',
  'save-foreign': 'dette er ikke et lagret Battleship-spill: formatet er ikke "battleship-save"',
  'save-later-version': ({ version }) =>
    `spillet er lagret i en nyere versjon (${version}); oppdater Battleship for å åpne det`,
  'save-field': ({ path }) => `feltet "${path}" i filen mangler, er ukjent eller er ugyldig`,
  'save-setup': ({ cause }, describe) => `innstillingene i filen er umulige: ${describe(cause)}`,
  'save-fleet': ({ player, cause }, describe) =>
    `flåten til spiller ${player} i filen er umulig: ${describe(cause)}`,
  'save-shot': ({ shot, cause }, describe) => `skudd ${shot} i filen er umulig: ${describe(cause)}`,
  'result-mismatch': 'resultatet stemmer ikke med flåten',
  'save-before-play': 'spillet kan lagres når skipene er plassert',

  'not-json': 'forespørselen er ikke JSON',
  'no-token': 'forespørselen har ingen gyldig nøkkel',
  'no-seat': 'du har ingen plass i dette spillet, og kan bare se på',
  'no-such-game': 'spillet finnes ikke: lenken er feil, eller spillet er utløpt',
  'no-such-route': 'serveren kjenner ikke den forespørselen',
  'seat-taken': 'noen andre er allerede med i dette spillet',
  'game-not-over': 'spillet er ikke over ennå',
  'body-too-large': ({ limit }) => `en forespørsel er på høyst ${limit} byte`,
  'too-many-requests': ({ seconds }) => `for mange forespørsler; prøv igjen om ${seconds} s`,
  'store-away': 'serveren når ikke databasen sin akkurat nå',
  unreachable: 'serveren svarer ikke',
  'no-server': 'det kjører ingen Battleship-server på den adressen',
  'move-pending': 'det forrige trekket ditt er fortsatt underveis',
  'fleet-damaged': 'et nettspill begynner med uskadde skip',
  'time-not-up': 'den andre spilleren har fortsatt tid',
  'no-such-handover': 'lenken er brukt eller utløpt; lag en ny på den andre enheten',
  'too-many-handovers': ({ limit }) => `et spill har høyst ${limit} lenker til andre enheter`,
  'no-such-room': 'rommet finnes ikke: lenken er feil, eller rommet er utløpt',
  'name-taken': 'noen i rommet har allerede det navnet',
  'room-full': ({ limit }) => `et rom har høyst ${limit} medlemmer`,
  'room-closed': 'rommet er stengt',
  'not-a-member': 'du er ikke med i dette rommet',
  'member-removed': 'verten har fjernet deg fra dette rommet',
  'no-such-member': 'ingen i rommet har det navnet',
  'not-the-host': 'bare verten for rommet kan gjøre det',
  'later-store': 'spillet er lagret av en nyere versjon, og serveren må oppdateres',
  'server-moved': ({ server }) => `serveren har flyttet til ${excerptOf(server)}`,
};

export const REFUSAL_WORDS: Translated<RefusalWords> = { en, it, nb };

/** Why the engine or a server said no, as a phrase with no capital or full stop. */
export function describeRefusal(language: Language, refusal: Refusal): string {
  // TypeScript cannot see that the entry and the refusal have the same code.
  const phrase = REFUSAL_WORDS[language][refusal.code] as
    | string
    | ((refusal: Refusal, describe: Describe) => string)
    | undefined;
  // A later server may have codes that this release has no words for.
  if (phrase === undefined) return excerptOf(refusal.code);
  if (typeof phrase === 'string') return phrase;
  return phrase(refusal, (cause) => describeRefusal(language, cause));
}
