import type { Player, View } from '@battleship/engine';
import type { Seating } from '@battleship/session';
import { GAME_WORDS } from './game.ts';
import type { Language, Translated } from './language.ts';

/** What both the browser and the terminal say during a game. English sets the shape. */
export type SessionWords = typeof en;

/** How one player is spoken of. */
export interface PlayerWords {
  readonly name: string;
  readonly waters: string;
  readonly turn: string;
  readonly wins: string;
  readonly resigned: string;
  readonly timedOut: string;
}

const en = {
  you: {
    name: 'You',
    waters: 'Your waters',
    turn: 'Your turn',
    wins: 'You win!',
    resigned: 'You resigned.',
    timedOut: 'You ran out of time.',
  },
  computer: {
    name: 'Computer',
    waters: 'Enemy waters',
    turn: 'Computer’s turn',
    wins: 'The computer wins',
    resigned: 'The computer resigned.',
    timedOut: 'The computer ran out of time.',
  },
  opponent: {
    name: 'Opponent',
    waters: 'Enemy waters',
    turn: 'Opponent’s turn',
    wins: 'Your opponent wins',
    resigned: 'Your opponent resigned.',
    timedOut: 'Your opponent ran out of time.',
  },
  /** `isTitle` is for Player One and Player Two, who take an article in some languages. */
  named: (name: string, _isTitle: boolean): PlayerWords => ({
    name,
    waters: `${name}’s waters`,
    turn: `${name}’s turn`,
    wins: `${name} wins!`,
    resigned: `${name} resigned.`,
    timedOut: `${name} ran out of time.`,
  }),
  handOver: (player: string): string => `Over to ${player}`,
  lookAway: 'The next screen is private. The other player looks away.',
  toPlace: 'Ships to place',
  allPlaced: 'The whole fleet is placed.',
  deadEnd: (cause: string): string => `Dead end: ${cause}. Move a ship or undo.`,
  waitingForFleet: 'Waiting for your opponent',
  fleetsBeingPlaced: 'The fleets are being placed',
  workingOutHint: 'Working out the chances…',
  workerFailed: 'The computer could not finish working that out.',
  shotOf: (number: number, count: number): string => `Shot ${number} of ${count}`,
  withdrawn: 'The invitation was withdrawn.',
  resignQuestion: 'Resign this game?',
  memory: {
    title: 'What Expert remembers',
    willLearn: 'Expert learns from your games on this device.',
    remembers: (games: number): string =>
      `Expert remembers ${games === 1 ? '1 game' : `${games} games`} under these rules.`,
    nothingYet: 'Expert remembers no game under these rules yet.',
    hiding: 'Where you hide',
    firing: 'Where you fire first',
    forget: 'Forget my games',
    forgetQuestion: 'Make Expert forget all your games?',
    forgotten: 'Expert has forgotten your games. A game under way keeps what it began with.',
    damaged: 'Expert’s memory could not be read, so it plays without it. No game is lost.',
  },
};

const it: SessionWords = {
  you: {
    name: 'Tu',
    waters: 'Le tue acque',
    turn: 'Tocca a te',
    wins: 'Hai vinto!',
    resigned: 'Hai abbandonato.',
    timedOut: 'Hai esaurito il tempo.',
  },
  computer: {
    name: 'Computer',
    waters: 'Acque nemiche',
    turn: 'Tocca al computer',
    wins: 'Ha vinto il computer',
    resigned: 'Il computer ha abbandonato.',
    timedOut: 'Il computer ha esaurito il tempo.',
  },
  opponent: {
    name: 'Avversario',
    waters: 'Acque nemiche',
    turn: 'Tocca all’avversario',
    wins: 'Ha vinto l’avversario',
    resigned: 'L’avversario ha abbandonato.',
    timedOut: 'L’avversario ha esaurito il tempo.',
  },
  named: (name, isTitle) => ({
    name,
    waters: `Acque ${isTitle ? 'del' : 'di'} ${name}`,
    turn: `Tocca ${isTitle ? 'al' : 'a'} ${name}`,
    wins: `Vince ${isTitle ? 'il ' : ''}${name}!`,
    resigned: `${isTitle ? 'Il ' : ''}${name} ha abbandonato.`,
    timedOut: `${isTitle ? 'Il ' : ''}${name} ha esaurito il tempo.`,
  }),
  handOver: (player) => `Passa al ${player}`,
  lookAway: 'La prossima schermata è segreta: l’altro giocatore non guardi.',
  toPlace: 'Navi da posizionare',
  allPlaced: 'Tutta la flotta è in posizione.',
  deadEnd: (cause) => `Vicolo cieco: ${cause}. Sposta una nave o annulla.`,
  waitingForFleet: 'In attesa dell’avversario',
  fleetsBeingPlaced: 'Le flotte prendono posizione',
  workingOutHint: 'Calcolo le probabilità…',
  workerFailed: 'Il computer non è riuscito a finire il calcolo.',
  shotOf: (number, count) => `Colpo ${number} di ${count}`,
  withdrawn: 'L’invito è stato ritirato.',
  resignQuestion: 'Abbandonare la partita?',
  memory: {
    title: 'Che cosa ricorda l’Esperto',
    willLearn: 'L’Esperto impara dalle tue partite su questo dispositivo.',
    remembers: (games) =>
      `L’Esperto ricorda ${games === 1 ? '1 partita' : `${games} partite`} con queste regole.`,
    nothingYet: 'L’Esperto non ricorda ancora partite con queste regole.',
    hiding: 'Dove nascondi le navi',
    firing: 'Dove spari all’inizio',
    forget: 'Dimentica le mie partite',
    forgetQuestion: 'Far dimenticare all’Esperto tutte le tue partite?',
    forgotten:
      'L’Esperto ha dimenticato le tue partite. Una partita in corso tiene la memoria con cui è iniziata.',
    damaged:
      'La memoria dell’Esperto è illeggibile, quindi gioca senza. Nessuna partita è andata persa.',
  },
};

const nb: SessionWords = {
  you: {
    name: 'Du',
    waters: 'Ditt farvann',
    turn: 'Din tur',
    wins: 'Du vant!',
    resigned: 'Du ga opp.',
    timedOut: 'Du gikk tom for tid.',
  },
  computer: {
    name: 'Datamaskin',
    waters: 'Fiendens farvann',
    turn: 'Datamaskinens tur',
    wins: 'Datamaskinen vant',
    resigned: 'Datamaskinen ga opp.',
    timedOut: 'Datamaskinen gikk tom for tid.',
  },
  opponent: {
    name: 'Motstander',
    waters: 'Fiendens farvann',
    turn: 'Motstanderens tur',
    wins: 'Motstanderen vant',
    resigned: 'Motstanderen ga opp.',
    timedOut: 'Motstanderen gikk tom for tid.',
  },
  named: (name) => ({
    name,
    waters: `${name} sitt farvann`,
    turn: `${name} sin tur`,
    wins: `${name} vant!`,
    resigned: `${name} ga opp.`,
    timedOut: `${name} gikk tom for tid.`,
  }),
  handOver: (player) => `Over til ${player}`,
  lookAway: 'Neste skjermbilde er hemmelig. Den andre spilleren ser bort.',
  toPlace: 'Skip som skal plasseres',
  allPlaced: 'Hele flåten er plassert.',
  deadEnd: (cause) => `Blindvei: ${cause}. Flytt et skip eller angre.`,
  waitingForFleet: 'Venter på motstanderen',
  fleetsBeingPlaced: 'Flåtene blir plassert',
  workingOutHint: 'Regner ut sjansene …',
  workerFailed: 'Datamaskinen fikk ikke regnet ferdig.',
  shotOf: (number, count) => `Skudd ${number} av ${count}`,
  withdrawn: 'Invitasjonen er trukket tilbake.',
  resignQuestion: 'Gi opp dette spillet?',
  memory: {
    title: 'Hva Ekspert husker',
    willLearn: 'Ekspert lærer av spillene dine på denne enheten.',
    remembers: (games) => `Ekspert husker ${games} spill med disse reglene.`,
    nothingYet: 'Ekspert husker ingen spill med disse reglene ennå.',
    hiding: 'Der du gjemmer skip',
    firing: 'Der du skyter først',
    forget: 'Glem spillene mine',
    forgetQuestion: 'Skal Ekspert glemme alle spillene dine?',
    forgotten:
      'Ekspert har glemt spillene dine. Et spill som pågår, beholder minnet det begynte med.',
    damaged: 'Minnet til Ekspert kunne ikke leses, så den spiller uten. Ingen spill er tapt.',
  },
};

export const SESSION_WORDS: Translated<SessionWords> = { en, it, nb };

/** The words for a player, as whoever is at this device thinks of them. */
export function playerWords(language: Language, seating: Seating, player: Player): PlayerWords {
  const { you, computer, opponent, named } = SESSION_WORDS[language];
  const name = seating.names?.[player];
  if (player === seating.you) return you;
  if (name) return named(name, false);
  if (seating.you) return seating.type === 'computer' ? computer : opponent;
  return named(GAME_WORDS[language].players[player], true);
}

/** Why a game ended, unless it was by the last ship's sinking. */
export function describeEnding(
  language: Language,
  seating: Seating,
  { ending, resigned }: View,
): string | undefined {
  if (ending === 'withdrawn') return SESSION_WORDS[language].withdrawn;
  const loser = resigned && playerWords(language, seating, resigned);
  return ending === 'timeout' ? loser?.timedOut : loser?.resigned;
}

/** How a game that is over has ended, in a sentence or two. */
export function describeOutcome(language: Language, seating: Seating, view: View): string {
  const { ending, winner } = view;
  const wins = winner && ending !== 'withdrawn' && playerWords(language, seating, winner).wins;
  return [describeEnding(language, seating, view), wins].filter(Boolean).join(' ');
}
