import type * as en from '../en/slagskip.ts';

export const titles: typeof en.titles = {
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

export const problems: typeof en.problems = {
  crashed: (status) => `È andato in errore durante la partita (${status}).`,
  flood: 'Ha stampato senza fine.',
  noBoard: 'A un colpo valido non è seguito né un campo né un vincitore.',
  showsShips: 'Mostra navi che nessuno ha colpito.',
  wrongBoard: 'Il campo non mostra i colpi di quel giocatore.',
  noHitShown: 'Nessun colpo a segno compare mai su un campo.',
  sameAgain: 'Lo stesso giocatore ha avuto un altro colpo.',
  playersAlike: 'Si rivolge ai due giocatori con le stesse parole.',
  resultsAlike: 'Risponde a un colpo a segno con le stesse parole di uno a vuoto.',
  resultsSwapped: 'Scambia i colpi a segno con quelli a vuoto.',
  repeatTaken: 'Un colpo ripetuto è stato giocato come gli altri.',
  repeatEnds: 'Un colpo ripetuto ha interrotto la partita.',
  neverEnds: 'Un giocatore ha bombardato ogni casella, e la partita continua.',
  endsEarly: 'La partita è finita con navi ancora a galla.',
  noWinner: 'La partita è finita senza dire chi ha vinto.',
  wrongWinner: 'Ha dichiarato vincitore chi ha perso.',
  notBuilt: 'Non è stato possibile compilarlo o avviarlo.',
  wrongValue: (method) => `${method} ha dato un valore sbagliato.`,
  threw: (method) => `${method} ha lanciato un'eccezione.`,
  noReturn: 'La chiamata non è terminata entro il tempo limite.',
  endedJava: 'La chiamata ha terminato il programma.',
  xIsRow: 'Usa x come riga. Il correttore ha scambiato x e y per verificare il resto.',
  notCleared: 'Dopo init resta qualcosa della partita precedente.',
  moreDamage: 'Sparare di nuovo a una casella colpita ha cambiato il campo.',

  itBuilds: '(compila e si avvia)',
  itReturns: '(la chiamata termina)',
  hitShown: '(una X per ogni colpo a segno)',
  hitTold: '(un messaggio di colpo a segno)',
  playerNamed: '(il nome del giocatore di turno)',
  refusal: '(un rifiuto, e un altro tentativo)',
  winnerNamed: '(la partita si ferma, e dice chi ha vinto)',
  playerWins: (player) => `(ha vinto il giocatore ${player})`,

  transcript: 'I primi turni nella console',
  ownLayout:
    'La console non mostra i campi che il testo suggerisce, o non legge i colpi come x y. È consentito, e va corretta a mano: vedi la trascrizione.',
  noConsole:
    'Non è stato trovato un programma per la console che funzioni senza JavaFX. Quella parte va corretta a mano.',
  noInterface:
    'Non è stata trovata una classe con i metodi di IBattleship. Il testo lo consente, quindi non contano.',
  laterEdition: (name, methods) =>
    `${name} segue un'edizione successiva di IBattleship (${methods}), e va corretta a mano.`,
};
