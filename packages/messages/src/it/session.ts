import type { SessionWords } from '../en/session.ts';

export const session: SessionWords = {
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
