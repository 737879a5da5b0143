import type { Player } from '@battleship/engine';
import type { OnlineState } from '@battleship/online';
import type { Seat } from '@battleship/session';
import type { OnlineSession } from '@battleship/session/online';
import type { Language, Translated } from './language.ts';
import { describeOutcome, playerWords, SESSION_WORDS } from './session.ts';

/** What both the browser and the terminal say of online games and rooms. English sets the shape. */
export type OnlineWords = typeof en;

const en = {
  online: 'Online',
  yourName: 'Your name',
  badName: (limit: number): string => `A name has 1 to ${limit} printable characters.`,
  invite: 'Send this link to a friend. The first to join plays you, and anyone after that watches.',
  invited: 'You are invited to play',
  invitedBy: (name: string): string => `${name} invites you to play`,
  join: 'Join',
  watch: 'Watch',
  watching: 'You are watching',
  nobodyYet: 'Nobody has joined yet.',
  hasJoined: (name: string): string => `${name} has joined.`,
  otherIsReady: 'Your opponent is ready.',
  withdraw: 'Withdraw',
  withdrawQuestion: 'Withdraw this invitation?',
  isHere: (name: string): string => `${name} is here`,
  isAway: (name: string): string => `${name} is away`,
  reconnecting: 'Reconnecting…',
  sending: 'Sending…',
  unsent: 'Your move is not sent yet. It is kept, and goes when the connection is back.',
  dropped: (cause: string): string => `A move that was waiting to be sent was refused: ${cause}.`,
  clock: {
    limit: 'Time for each turn',
    none: 'No limit',
    perTurn: (time: string): string => `${time} a turn`,
    left: (time: string): string => `Time left: ${time}`,
    late: 'Your time is up. Move before your opponent claims the win.',
    up: 'Time is up.',
    mayClaim: 'Your opponent is out of time.',
    claim: 'Claim the win',
  },
  rematch: {
    asked: 'Waiting for an answer to your rematch…',
    offered: 'Your opponent asks for a rematch.',
    accepted: 'The rematch is accepted.',
    declined: 'The rematch was declined.',
    withdrawn: 'The offer of a rematch was taken back.',
  },
  rematchActions: {
    accept: 'Accept rematch',
    decline: 'Decline',
    takeBack: 'Take back',
    open: 'Go to the rematch',
  },
  handOver: {
    title: 'Continue on another device',
    help: 'Open this link there. It moves this one seat, works once and lasts an hour. Show it to nobody else.',
    question: 'Continue this game on this device?',
    accept: 'Continue here',
    done: 'Your seat has moved to another device.',
  },
  statuses: {
    inviting: 'Nobody has joined yet',
    placing: 'Place your fleet',
    yourTurn: SESSION_WORDS.en.you.turn,
    waiting: SESSION_WORDS.en.waitingForFleet,
    won: 'You won',
    lost: 'You lost',
    calledOff: 'Called off',
    over: 'Finished',
    gone: 'No longer on the server',
  },
  marks: {
    unsent: 'a move is not sent yet',
    asked: 'rematch asked for',
    offered: 'rematch offered',
  },
  room: {
    untitled: 'Room',
    invite: 'Everyone who opens this link can join the room.',
    play: 'Play',
    resume: 'Back to your game',
    back: 'Back to the room',
    seeking: 'Waiting for an opponent…',
    stopSeeking: 'Stop waiting',
    youAre: (name: string): string => `You are ${name}.`,
    standings: 'Standings',
    columns: { name: 'Name', wins: 'Wins', losses: 'Losses' },
    noMembers: 'Nobody has joined yet.',
    games: 'Games under way',
    noGames: 'No game is under way.',
    csv: 'Standings as CSV',
    remove: 'Remove',
    removeQuestion: (name: string): string =>
      `Remove ${name} from the room? They lose any game under way.`,
    close: 'Close the room',
    closeQuestion: 'Close the room? Games under way still count, and the standings stay.',
    closed: 'The room is closed.',
  },
};

const it: OnlineWords = {
  online: 'Online',
  yourName: 'Il tuo nome',
  badName: (limit) => `Un nome ha da 1 a ${limit} caratteri stampabili.`,
  invite: 'Manda questo link a un amico. Chi entra per primo gioca con te, gli altri guardano.',
  invited: 'Ti hanno invitato a giocare',
  invitedBy: (name) => `${name} ti invita a giocare`,
  join: 'Partecipa',
  watch: 'Guarda',
  watching: 'Stai guardando',
  nobodyYet: 'Non è ancora entrato nessuno.',
  hasJoined: (name) => `${name} partecipa.`,
  otherIsReady: 'L’avversario è pronto.',
  withdraw: 'Ritira',
  withdrawQuestion: 'Ritirare l’invito?',
  isHere: (name) => `${name} è presente`,
  isAway: (name) => `${name} è assente`,
  reconnecting: 'Riconnessione…',
  sending: 'Invio in corso…',
  unsent: 'La tua mossa non è ancora partita. È conservata, e parte quando torna la connessione.',
  dropped: (cause) => `Una mossa in attesa di invio è stata rifiutata: ${cause}.`,
  clock: {
    limit: 'Tempo per turno',
    none: 'Senza limite',
    perTurn: (time) => `${time} per turno`,
    left: (time) => `Tempo rimasto: ${time}`,
    late: 'Il tuo tempo è scaduto. Muovi prima che l’avversario reclami la vittoria.',
    up: 'Il tempo è scaduto.',
    mayClaim: 'L’avversario ha esaurito il tempo.',
    claim: 'Reclama la vittoria',
  },
  rematch: {
    asked: 'In attesa di una risposta alla rivincita…',
    offered: 'L’avversario chiede la rivincita.',
    accepted: 'La rivincita è accettata.',
    declined: 'La rivincita è stata rifiutata.',
    withdrawn: 'La proposta di rivincita è stata ritirata.',
  },
  rematchActions: {
    accept: 'Accetta la rivincita',
    decline: 'Rifiuta',
    takeBack: 'Ritira',
    open: 'Vai alla rivincita',
  },
  handOver: {
    title: 'Continua su un altro dispositivo',
    help: 'Apri lì questo link. Sposta solo questo posto, vale una volta e dura un’ora. Non mostrarlo ad altri.',
    question: 'Continuare la partita su questo dispositivo?',
    accept: 'Continua qui',
    done: 'Il tuo posto è passato a un altro dispositivo.',
  },
  statuses: {
    inviting: 'Non è ancora entrato nessuno',
    placing: 'Posiziona la flotta',
    yourTurn: SESSION_WORDS.it.you.turn,
    waiting: SESSION_WORDS.it.waitingForFleet,
    won: 'Hai vinto',
    lost: 'Hai perso',
    calledOff: 'Annullata',
    over: 'Finita',
    gone: 'Non più sul server',
  },
  marks: {
    unsent: 'una mossa non è ancora partita',
    asked: 'rivincita chiesta',
    offered: 'rivincita proposta',
  },
  room: {
    untitled: 'Stanza',
    invite: 'Chi apre questo link può entrare nella stanza.',
    play: 'Gioca',
    resume: 'Torna alla tua partita',
    back: 'Torna alla stanza',
    seeking: 'In attesa di un avversario…',
    stopSeeking: 'Smetti di aspettare',
    youAre: (name) => `Sei ${name}.`,
    standings: 'Classifica',
    columns: { name: 'Nome', wins: 'Vinte', losses: 'Perse' },
    noMembers: 'Non è ancora entrato nessuno.',
    games: 'Partite in corso',
    noGames: 'Nessuna partita in corso.',
    csv: 'Classifica in CSV',
    remove: 'Rimuovi',
    removeQuestion: (name) => `Rimuovere ${name} dalla stanza? Perde l’eventuale partita in corso.`,
    close: 'Chiudi la stanza',
    closeQuestion: 'Chiudere la stanza? Le partite in corso contano ancora, e la classifica resta.',
    closed: 'La stanza è chiusa.',
  },
};

const nb: OnlineWords = {
  online: 'På nett',
  yourName: 'Navnet ditt',
  badName: (limit) => `Et navn har 1 til ${limit} skrivbare tegn.`,
  invite:
    'Send denne lenken til en venn. Den første som blir med, spiller mot deg, og de neste ser på.',
  invited: 'Du er invitert til å spille',
  invitedBy: (name) => `${name} inviterer deg til å spille`,
  join: 'Bli med',
  watch: 'Se på',
  watching: 'Du ser på',
  nobodyYet: 'Ingen har blitt med ennå.',
  hasJoined: (name) => `${name} er med.`,
  otherIsReady: 'Motstanderen er klar.',
  withdraw: 'Trekk tilbake',
  withdrawQuestion: 'Trekke tilbake invitasjonen?',
  isHere: (name) => `${name} er til stede`,
  isAway: (name) => `${name} er borte`,
  reconnecting: 'Kobler til igjen …',
  sending: 'Sender …',
  unsent:
    'Trekket ditt er ikke sendt ennå. Det er tatt vare på, og sendes når forbindelsen er tilbake.',
  dropped: (cause) => `Et trekk som ventet på å bli sendt, ble avvist: ${cause}.`,
  clock: {
    limit: 'Tid per tur',
    none: 'Ingen grense',
    perTurn: (time) => `${time} per tur`,
    left: (time) => `Tid igjen: ${time}`,
    late: 'Tiden din er ute. Gjør trekket før motstanderen krever seieren.',
    up: 'Tiden er ute.',
    mayClaim: 'Motstanderen har gått tom for tid.',
    claim: 'Krev seieren',
  },
  rematch: {
    asked: 'Venter på svar om omkamp …',
    offered: 'Motstanderen ber om omkamp.',
    accepted: 'Omkampen er godtatt.',
    declined: 'Omkampen ble avslått.',
    withdrawn: 'Tilbudet om omkamp er trukket tilbake.',
  },
  rematchActions: {
    accept: 'Godta omkamp',
    decline: 'Avslå',
    takeBack: 'Trekk tilbake',
    open: 'Gå til omkampen',
  },
  handOver: {
    title: 'Fortsett på en annen enhet',
    help: 'Åpne denne lenken der. Den flytter bare denne plassen, virker én gang og varer i en time. Ikke vis den til andre.',
    question: 'Fortsette dette spillet på denne enheten?',
    accept: 'Fortsett her',
    done: 'Plassen din er flyttet til en annen enhet.',
  },
  statuses: {
    inviting: 'Ingen har blitt med ennå',
    placing: 'Plasser flåten',
    yourTurn: SESSION_WORDS.nb.you.turn,
    waiting: SESSION_WORDS.nb.waitingForFleet,
    won: 'Du vant',
    lost: 'Du tapte',
    calledOff: 'Avlyst',
    over: 'Ferdig',
    gone: 'Ikke lenger på serveren',
  },
  marks: {
    unsent: 'et trekk er ikke sendt ennå',
    asked: 'bedt om omkamp',
    offered: 'tilbud om omkamp',
  },
  room: {
    untitled: 'Rom',
    invite: 'Alle som åpner denne lenken, kan bli med i rommet.',
    play: 'Spill',
    resume: 'Tilbake til spillet ditt',
    back: 'Tilbake til rommet',
    seeking: 'Venter på en motstander …',
    stopSeeking: 'Slutt å vente',
    youAre: (name) => `Du er ${name}.`,
    standings: 'Tabell',
    columns: { name: 'Navn', wins: 'Seire', losses: 'Tap' },
    noMembers: 'Ingen har blitt med ennå.',
    games: 'Spill som pågår',
    noGames: 'Ingen spill pågår.',
    csv: 'Tabellen som CSV',
    remove: 'Fjern',
    removeQuestion: (name) => `Fjerne ${name} fra rommet? Et spill som pågår, blir tapt.`,
    close: 'Steng rommet',
    closeQuestion: 'Stenge rommet? Spill som pågår, teller fortsatt, og tabellen blir stående.',
    closed: 'Rommet er stengt.',
  },
};

export const ONLINE_WORDS: Translated<OnlineWords> = { en, it, nb };

/** How a listed game stands, in a few phrases. */
export function describeSeat(language: Language, { status, outbox, rematch }: Seat): string[] {
  const { statuses, marks } = ONLINE_WORDS[language];
  const isWaiting = rematch === 'asked' || rematch === 'offered';
  return [
    statuses[status],
    ...(outbox ? [marks.unsent] : []),
    ...(isWaiting ? [marks[rematch]] : []),
  ];
}

/** For the window's title and a notification, if the player is wanted. */
export function describeCall(
  language: Language,
  { call, seating, view }: OnlineSession,
): string | undefined {
  const { statuses, rematch } = ONLINE_WORDS[language];
  if (call === 'over') return describeOutcome(language, seating, view);
  return call === 'rematch' ? rematch.offered : call && statuses[call];
}

/** Whether the opponent is there, or for a watcher each player. Unknown while disconnected. */
export function describePresence(language: Language, { state, seating }: OnlineSession): string[] {
  const { isHere, isAway } = ONLINE_WORDS[language];
  if (!state.joined || state.connection !== 'live') return [];
  // A server that does not see the asker tells nothing of presence.
  if (state.you && !state.present[state.you]) return [];
  const others = ([1, 2] satisfies Player[]).filter((player) => player !== state.you);
  return others.map((player) =>
    (state.present[player] ? isHere : isAway)(playerWords(language, seating, player).name),
  );
}

/** While a clock runs, what it shows at `now`. It changes every second. */
export function describeClock(
  language: Language,
  state: OnlineState,
  now: number,
): string | undefined {
  const { left, late, up, mayClaim } = ONLINE_WORDS[language].clock;
  const { deadline, you, view } = state;
  if (deadline === undefined) return undefined;
  if (state.mayClaim) return mayClaim;
  const seconds = Math.ceil((deadline - now) / 1000);
  if (seconds <= 0) return view?.turn === you ? late : up;
  if (seconds >= 3600) return left(describeTime(language, seconds - (seconds % 60)));
  return left(`${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`);
}

/** A length of time in its two largest units, such as `1 day 12 hours`. */
export function describeTime(language: Language, seconds: number): string {
  const counts = {
    day: seconds / 86_400,
    hour: (seconds / 3600) % 24,
    minute: (seconds / 60) % 60,
    second: seconds % 60,
  };
  return Object.entries(counts)
    .filter(([, count]) => count >= 1)
    .slice(0, 2)
    .map(([unit, count]) =>
      Math.floor(count).toLocaleString(language, { style: 'unit', unit, unitDisplay: 'long' }),
    )
    .join(' ');
}
