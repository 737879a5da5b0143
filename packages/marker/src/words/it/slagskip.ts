import type * as en from '../en/slagskip.ts';

export const titles: typeof en.titles = {
  runs: 'Gioca una partita intera nella console',
  board: "Mostra un campo 10×10 con i colpi del giocatore, a segno e a vuoto, e nessun'altra nave",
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
  hang: 'Ha smesso di rispondere dopo un colpo valido.',
  wrongSize: (rows, columns) => `Il campo è ${rows}×${columns}.`,
  showsShips: 'Mostra navi che nessuno ha colpito.',
  wrongBoard: 'Il campo omette alcuni colpi del giocatore.',
  noHitShown: 'Nessun colpo a segno compare mai su un campo.',
  sameAgain: 'Lo stesso giocatore ha avuto un altro colpo.',
  playersAlike: 'Si rivolge ai due giocatori con le stesse parole.',
  resultsAlike: 'Risponde a un colpo a segno con le stesse parole di uno a vuoto.',
  resultsSwapped: 'Scambia i colpi a segno con quelli a vuoto.',
  repeatTaken: 'Un colpo ripetuto è stato giocato come gli altri.',
  repeatCostsTurn: 'Un colpo ripetuto è stato rifiutato, ma è costato il turno al giocatore.',
  repeatEnds: 'Un colpo ripetuto ha interrotto la partita.',
  neverEnds: 'Un giocatore ha bombardato ogni casella, e la partita continua.',
  goesOn: 'Una flotta è stata affondata, e la partita è continuata.',
  endsEarly: 'La partita è finita con navi ancora a galla.',
  noWinner: 'La partita è finita senza dire chi ha vinto.',
  wrongWinner: 'Ha dichiarato vincitore chi ha perso.',
  wrongValue: (method) => `${method} ha dato un valore sbagliato.`,
  threw: (method) => `${method} ha lanciato un'eccezione.`,
  noReturn: 'La chiamata non è terminata entro il tempo limite.',
  endedJava: 'La chiamata ha terminato il programma.',
  xIsRow: 'Usa x come riga. Il correttore ha scambiato x e y per verificare il resto.',
  notCleared: 'Dopo init resta qualcosa della partita precedente.',
  moreDamage: 'Sparare di nuovo a una casella colpita ha cambiato il campo.',

  itReturns: '(la chiamata termina)',
  rightSize: '(un campo 10×10)',
  shipsHidden: '(una nave sembra mare finché non è colpita)',
  shotShown: '(un segno per ogni colpo del giocatore)',
  hitShown: '(un colpo a segno si distingue da uno a vuoto)',
  otherPlayer: "(il turno dell'altro giocatore)",
  gameGoesOn: '(la partita continua)',
  hitTold: '(un messaggio di colpo a segno)',
  playerNamed: '(il nome del giocatore di turno)',
  refusal: '(un rifiuto, e un altro tentativo)',
  winnerNamed: '(la partita si ferma, e dice chi ha vinto)',
  playerWins: (player) => `(ha vinto il giocatore ${player})`,

  transcript: 'I primi turni nella console',
  answerTo: (shot) => `La risposta al colpo ${shot}`,
  noConsole:
    'Non è stato trovato un programma per la console che funzioni senza JavaFX. Il testo lo richiede, quindi guarda tu la consegna.',
  consoleNotBuilt: (cause) => `Non è stato possibile avviare la console. ${cause}`,
  interfaceNotBuilt: (cause) =>
    `Non è stato possibile verificare la classe di IBattleship. ${cause}`,
  noInterface:
    'Non è stata trovata una classe con i metodi di IBattleship. Il testo lo consente, quindi non contano.',
  laterEdition: (name, methods) =>
    `${name} segue un'edizione successiva di IBattleship (${methods}). Il correttore non la verifica, quindi l'interfaccia non conta.`,

  unread: {
    atStart: {
      exit: 'Il programma è terminato prima di chiedere un colpo.',
      flood: 'Il programma ha stampato senza fine prima di chiedere un colpo.',
      hang: 'Il programma si è bloccato prima di chiedere un colpo. Se è solo lento, aumenta --timeout.',
      overtime: 'Il programma ha impiegato troppo prima di chiedere un colpo. Aumenta --timeout.',
      questions:
        'Il correttore non ha saputo rispondere alle domande prima del primo colpo. Prova il programma con --play.',
      placing:
        'Il programma chiede ai giocatori di posizionare le navi, cosa che il correttore non sa fare. Provalo con --play.',
    },
    sometimes: 'È successo solo in alcune esecuzioni.',
    endsAtShot:
      'Il programma è andato in errore o è terminato prima che il correttore riuscisse a leggere il campo. Forse si aspetta i colpi in una forma che il correttore non conosce. Leggi la trascrizione, o prova il programma con --play.',
    noBoard:
      'Il correttore non ha trovato un campo in ciò che il programma stampa. Leggi la trascrizione, o prova il programma con --play.',
    noShotShown:
      'Il correttore ha trovato quello che sembra un campo, ma nessuno dei colpi che ha digitato vi è comparso. Ha provato due numeri, e una lettera con un numero, su una riga e su due. Leggi la trascrizione, o prova il programma con --play.',
    tooSlow:
      'Il programma si è bloccato, o risponde troppo lentamente perché il correttore possa giocare. Aumenta --timeout, o provalo con --play.',
    lostTrack: (shot) =>
      `All'inizio il correttore leggeva il campo, ma ha perso il filo della partita al colpo ${shot}. Leggi le trascrizioni, o prova il programma con --play.`,
    oneBoard:
      "Tutti i colpi sono finiti su un solo campo. Forse i giocatori lo condividono, o l'avversario è il computer. Leggi la trascrizione, o prova il programma con --play.",
    size: (rows, columns) =>
      `Il campo sembra ${rows}×${columns}, ma il programma accetta colpi al di fuori. Controlla le dimensioni nella trascrizione.`,
    moment:
      'Il correttore non ha capito se la partita finisce proprio quando affonda la prima flotta. Giocala fino in fondo con --play.',
    closing:
      'Il correttore non conosce le parole con cui la partita finisce, quindi non sa se nominano il vincitore. Giocala fino in fondo con --play.',
    tooLittle:
      'Le partite non hanno mostrato abbastanza per giudicare i requisiti non verificati. Leggi la trascrizione, o prova il programma con --play.',
  },
};
