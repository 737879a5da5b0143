import type { Coordinate } from '@battleship/engine';
import type { RefusalWords } from './words.ts';

const cell = ({ row, column }: Coordinate): string => `rad ${row + 1}, kolonne ${column + 1}`;

export const nb: RefusalWords = {
  'board-size': ({ rows, columns, limit }) =>
    `rader og kolonner går fra 1 til ${limit}, og dette brettet er ${rows}×${columns}`,
  'ship-size': ({ limit }) => `sidene på et skip er fra 1 til ${limit} ruter`,
  'fleet-empty': 'flåten har ingen skip',
  'fleet-too-many': ({ limit }) => `en flåte har høyst ${limit} skip`,
  'fleet-does-not-fit': 'flåten får ikke plass på brettet med disse reglene',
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

  'board-string-too-long': ({ limit }) => `en brettstreng har høyst ${limit} tegn`,
  'board-string-length': ({ length }) =>
    `en brettstreng med lengde ${length} er ikke et kvadrat; del andre former i rader med |`,
  'board-string-ragged': ({ row, length, expected }) =>
    `rad ${row} har lengde ${length}, men første rad har lengde ${expected}`,
  'board-string-character': ({ character, position, row }) =>
    `ukjent tegn "${character}" på plass ${position}${row ? ` i rad ${row}` : ''}; bruk . og bokstavene A til Z`,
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
};
