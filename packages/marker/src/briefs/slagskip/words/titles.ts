import type { Requirement } from '../requirements.ts';

type RequirementTitles = Readonly<Record<Requirement, string>>;

const en: RequirementTitles = {
  runs: 'Plays a whole game in the console',
  board: "Shows the player's own hits and misses, and no other cell",
  turns: 'Alternates between the two players',
  'whose-turn': 'Says whose turn it is',
  results: 'Says whether a shot hit',
  'repeated-shot': 'Refuses a cell that the player has already bombed',
  winner: 'Stops when a fleet is sunk, and says who won',
  'no-arguments': 'The IBattleship class can be made with no arguments',
  init: 'init reads a level and clears the earlier game',
  size: 'getSize gives the side of the board',
  coordinates: 'x is the column and y the row',
  fire: 'fire is true for a hit and false for a miss',
  'cell-character': 'getCellCharacter gives ~ until a cell is bombed, then . or the ship',
  'cell-hit': 'isCellHit is true for every bombed cell',
  'count-ships': "countShips counts the ships' cells: hit, not hit or all",
  'repeated-hit': 'A repeated hit does no more damage',
};

const it: RequirementTitles = {
  runs: 'Gioca una partita intera nella console',
  board: "Mostra i colpi del giocatore, a segno e a vuoto, e nessun'altra casella",
  turns: 'Alterna i due giocatori',
  'whose-turn': 'Dice di chi è il turno',
  results: 'Dice se un colpo è andato a segno',
  'repeated-shot': 'Rifiuta una casella che il giocatore ha già bombardato',
  winner: 'Si ferma quando una flotta è affondata, e dice chi ha vinto',
  'no-arguments': 'La classe di IBattleship si può creare senza argomenti',
  init: 'init legge un livello e azzera la partita precedente',
  size: 'getSize dà il lato del campo',
  coordinates: 'x è la colonna e y la riga',
  fire: 'fire dà true per un colpo a segno e false per uno a vuoto',
  'cell-character': 'getCellCharacter dà ~ finché la casella non è bombardata, poi . o la nave',
  'cell-hit': 'isCellHit dà true per ogni casella bombardata',
  'count-ships': 'countShips conta le caselle delle navi: colpite, non colpite o tutte',
  'repeated-hit': 'Un colpo ripetuto non fa altri danni',
};

const nb: RequirementTitles = {
  runs: 'Spiller et helt spill i konsollen',
  board: 'Viser spillerens egne treff og bom, og ingen andre ruter',
  turns: 'Veksler mellom de to spillerne',
  'whose-turn': 'Sier hvem sin tur det er',
  results: 'Sier om et skudd traff',
  'repeated-shot': 'Avviser en rute som spilleren allerede har bombet',
  winner: 'Stopper når en flåte er senket, og sier hvem som vant',
  'no-arguments': 'IBattleship-klassen kan opprettes uten argumenter',
  init: 'init leser et brett og nullstiller det forrige spillet',
  size: 'getSize gir brettets sidelengde',
  coordinates: 'x er kolonnen og y er raden',
  fire: 'fire gir true for treff og false for bom',
  'cell-character': 'getCellCharacter gir ~ til ruten er bombet, deretter . eller skipet',
  'cell-hit': 'isCellHit gir true for hver rute som er bombet',
  'count-ships': 'countShips teller skipenes ruter: truffet, ikke truffet eller alle',
  'repeated-hit': 'Et gjentatt treff gjør ikke mer skade',
};

export const TITLES = { en, it, nb };
