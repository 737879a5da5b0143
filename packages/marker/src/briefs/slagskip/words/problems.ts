const en = {
  crashed: (status: number | string) => `It crashed during the game (${status}).`,
  flood: 'It printed without end.',
  noBoard: 'A legal shot brought neither a board nor a winner.',
  showsShips: 'It shows ships that nobody has hit.',
  wrongBoard: "The board does not show the player's own shots.",
  noHitShown: 'No hit is ever shown on a board.',
  sameAgain: 'The same player got another shot.',
  playersAlike: 'Both players are addressed in the same words.',
  resultsAlike: 'A hit is answered in the same words as a miss.',
  resultsSwapped: 'A hit is called a miss, and a miss a hit.',
  repeatTaken: 'A repeated shot was played like any other.',
  repeatEnds: 'A repeated shot ended the game.',
  neverEnds: 'A player has bombed every cell, and the game goes on.',
  endsEarly: 'The game ended with ships afloat.',
  noWinner: 'The game ended without saying who won.',
  wrongWinner: 'It named the loser as the winner.',
  notBuilt: 'It could not be built or started.',
  wrongValue: (method: string) => `${method} gave the wrong value.`,
  threw: (method: string) => `${method} threw an exception.`,
  noReturn: 'The call did not return within the time limit.',
  endedJava: 'The call ended the program.',
  xIsRow: 'It takes x for the row. The marker swapped x and y to check the rest.',
  notCleared: 'Something of the earlier game is left after init.',
  moreDamage: 'Firing at a hit cell again changed the board.',

  itBuilds: '(it compiles and starts)',
  itReturns: '(the call returns)',
  hitShown: '(an X for each hit)',
  hitTold: '(a message that it was a hit)',
  playerNamed: '(the name of the player whose turn it is)',
  refusal: '(a refusal, and another try)',
  winnerNamed: '(the game stops, and says who won)',
  playerWins: (player: number) => `(player ${player} has won)`,

  transcript: 'The first turns in the console',
  ownLayout:
    'The console does not show the boards that the brief suggests, or does not take shots as x y. That is allowed, and it is left for marking by hand: see the transcript.',
  noConsole:
    'No console program was found that runs without JavaFX. That part is left for marking by hand.',
  noInterface:
    'No class was found with the methods of IBattleship. The brief allows that, so they do not count.',
  laterEdition: (name: string, methods: string) =>
    `${name} follows a later edition of IBattleship (${methods}), and is left for marking by hand.`,
};

export type Problems = typeof en;

const it: Problems = {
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

const nb: Problems = {
  crashed: (status) => `Programmet krasjet under spillet (${status}).`,
  flood: 'Det skrev ut uten stans.',
  noBoard: 'Et lovlig skudd ga verken et brett eller en vinner.',
  showsShips: 'Det viser skip som ingen har truffet.',
  wrongBoard: 'Brettet viser ikke spillerens egne skudd.',
  noHitShown: 'Ingen treff blir noen gang vist på et brett.',
  sameAgain: 'Den samme spilleren fikk et skudd til.',
  playersAlike: 'Begge spillerne tiltales med de samme ordene.',
  resultsAlike: 'Et treff besvares med de samme ordene som en bom.',
  resultsSwapped: 'Treff kalles bom, og bom kalles treff.',
  repeatTaken: 'Et gjentatt skudd ble spilt som alle andre.',
  repeatEnds: 'Et gjentatt skudd avbrøt spillet.',
  neverEnds: 'En spiller har bombet alle rutene, og spillet fortsetter.',
  endsEarly: 'Spillet sluttet mens skip fortsatt fløt.',
  noWinner: 'Spillet sluttet uten å si hvem som vant.',
  wrongWinner: 'Taperen ble utropt til vinner.',
  notBuilt: 'Koden kunne ikke kompileres eller startes.',
  wrongValue: (method) => `${method} ga feil verdi.`,
  threw: (method) => `${method} kastet et unntak.`,
  noReturn: 'Kallet returnerte ikke innen tidsfristen.',
  endedJava: 'Kallet avsluttet programmet.',
  xIsRow: 'Klassen bruker x som rad. Resten ble kontrollert med x og y byttet om.',
  notCleared: 'Noe av det forrige spillet er igjen etter init.',
  moreDamage: 'Et nytt skudd på en truffet rute endret brettet.',

  itBuilds: '(koden kompilerer og starter)',
  itReturns: '(kallet returnerer)',
  hitShown: '(en X for hvert treff)',
  hitTold: '(en beskjed om at det var treff)',
  playerNamed: '(navnet på spilleren som har tur)',
  refusal: '(en avvisning, og et nytt forsøk)',
  winnerNamed: '(spillet stopper og sier hvem som vant)',
  playerWins: (player) => `(spiller ${player} har vunnet)`,

  transcript: 'De første turene i konsollen',
  ownLayout:
    'Konsollen viser ikke brettene som oppgaven foreslår, eller leser ikke skudd som x y. Det er lov, og må vurderes for hånd: se utskriften.',
  noConsole: 'Fant ikke noe konsollprogram som kjører uten JavaFX. Den delen må vurderes for hånd.',
  noInterface:
    'Fant ingen klasse med metodene i IBattleship. Oppgaven tillater det, så de teller ikke.',
  laterEdition: (name, methods) =>
    `${name} følger en senere utgave av IBattleship (${methods}), og må vurderes for hånd.`,
};

/** What went wrong, then what was expected instead, then notes. */
export const PROBLEMS = { en, it, nb };
