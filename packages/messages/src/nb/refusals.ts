import { type Coordinate, excerptOf, makeSize } from '@battleship/engine';
import type { RefusalWords } from '../en/refusals.ts';

const cell = ({ row, column }: Coordinate): string => `rad ${row + 1}, kolonne ${column + 1}`;

export const refusals: RefusalWords = {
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
  'script-off-board': ({ at }) => `datamaskinens skudd i ${cell(at)} er utenfor brettet`,
  'script-repeats': ({ at }) => `datamaskinens skudd i ${cell(at)} er gjentatt`,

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
  'damage-off-ship': ({ at }) => `skaden i ${cell(at)} er ikke på et skip`,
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
  'game-begun': 'et spill kan bare avlyses fram til første skudd',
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
  'already-a-member': 'denne enheten er med i rommet under et annet navn; forlat rommet først',
  'too-many-changes': ({ limit }) => `et medlem kan gjøre høyst ${limit} slike endringer`,
  'not-the-host': 'bare verten for rommet kan gjøre det',
  'later-store': 'spillet er lagret av en nyere versjon, og serveren må oppdateres',
  'server-moved': ({ server }) => `serveren har flyttet til ${excerptOf(server)}`,
};
