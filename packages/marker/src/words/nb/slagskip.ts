import type * as en from '../en/slagskip.ts';

export const titles: typeof en.titles = {
  runs: 'Spiller et helt spill i konsollen',
  board: 'Viser et brett på 10×10 med spillerens treff og bom, og ingen andre skip',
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

export const problems: typeof en.problems = {
  crashed: (status) => `Programmet krasjet under spillet (${status}).`,
  flood: 'Det skrev ut uten stans.',
  hang: 'Programmet sluttet å svare etter et lovlig skudd.',
  wrongSize: (rows, columns) => `Brettet er ${rows}×${columns}.`,
  showsShips: 'Det viser skip som ingen har truffet.',
  wrongBoard: 'Brettet mangler noen av spillerens skudd.',
  noHitShown: 'Ingen treff blir noen gang vist på et brett.',
  sameAgain: 'Den samme spilleren fikk et skudd til.',
  playersAlike: 'Begge spillerne tiltales med de samme ordene.',
  resultsAlike: 'Et treff besvares med de samme ordene som en bom.',
  resultsSwapped: 'Treff kalles bom, og bom kalles treff.',
  repeatTaken: 'Et gjentatt skudd ble spilt som alle andre.',
  repeatCostsTurn: 'Et gjentatt skudd ble avvist, men kostet spilleren turen.',
  repeatEnds: 'Et gjentatt skudd avbrøt spillet.',
  neverEnds: 'En spiller har bombet alle rutene, og spillet fortsetter.',
  goesOn: 'En flåte ble senket, og spillet fortsatte.',
  endsEarly: 'Spillet sluttet mens skip fortsatt fløt.',
  noWinner: 'Spillet sluttet uten å si hvem som vant.',
  wrongWinner: 'Taperen ble utropt til vinner.',
  wrongValue: (method) => `${method} ga feil verdi.`,
  threw: (method) => `${method} kastet et unntak.`,
  noReturn: 'Kallet returnerte ikke innen tidsfristen.',
  endedJava: 'Kallet avsluttet programmet.',
  xIsRow: 'Klassen bruker x som rad. Resten ble kontrollert med x og y byttet om.',
  notCleared: 'Noe av det forrige spillet er igjen etter init.',
  moreDamage: 'Et nytt skudd på en truffet rute endret brettet.',

  itReturns: '(kallet returnerer)',
  rightSize: '(et brett på 10×10)',
  shipsHidden: '(et skip ser ut som hav til det er truffet)',
  shotShown: '(et merke for hvert av spillerens skudd)',
  hitShown: '(et treff ser annerledes ut enn en bom)',
  otherPlayer: '(den andre spillerens tur)',
  gameGoesOn: '(spillet fortsetter)',
  hitTold: '(en beskjed om at det var treff)',
  playerNamed: '(navnet på spilleren som har tur)',
  refusal: '(en avvisning, og et nytt forsøk)',
  winnerNamed: '(spillet stopper og sier hvem som vant)',
  playerWins: (player) => `(spiller ${player} har vunnet)`,

  transcript: 'De første turene i konsollen',
  answerTo: (shot) => `Svaret på skuddet ${shot}`,
  noConsole:
    'Fant ikke noe konsollprogram som kjører uten JavaFX. Oppgaven krever det, så se på innleveringen selv.',
  consoleNotBuilt: (cause) => `Konsollen kunne ikke startes. ${cause}`,
  interfaceNotBuilt: (cause) => `IBattleship-klassen kunne ikke kontrolleres. ${cause}`,
  noInterface:
    'Fant ingen klasse med metodene i IBattleship. Oppgaven tillater det, så de teller ikke.',
  laterEdition: (name, methods) =>
    `${name} følger en senere utgave av IBattleship (${methods}). Den utgaven blir ikke kontrollert, så grensesnittet teller ikke.`,

  unread: {
    atStart: {
      exit: 'Programmet avsluttet før det ba om et skudd.',
      flood: 'Programmet skrev ut uten stans før det ba om et skudd.',
      hang: 'Programmet hang før det ba om et skudd. Øk --timeout hvis det bare er tregt.',
      overtime: 'Programmet brukte for lang tid før det ba om et skudd. Øk --timeout.',
      questions:
        'Retteprogrammet kunne ikke svare på spørsmålene før første skudd. Prøv programmet med --play.',
      placing:
        'Programmet ber spillerne plassere skipene sine, og det kan ikke retteprogrammet. Prøv det med --play.',
    },
    sometimes: 'Dette skjedde bare i noen av kjøringene.',
    endsAtShot:
      'Programmet krasjet eller avsluttet før retteprogrammet fikk lest brettet. Kanskje det venter skudd på en form som retteprogrammet ikke kjenner. Les utskriften, eller prøv programmet med --play.',
    noBoard:
      'Retteprogrammet fant ikke noe brett i det programmet skriver ut. Les utskriften, eller prøv programmet med --play.',
    noShotShown:
      'Retteprogrammet fant noe som kan være et brett, men ingen av skuddene det skrev, dukket opp der. Det prøvde to tall, og en bokstav med et tall, på én linje og på to. Les utskriften, eller prøv programmet med --play.',
    tooSlow:
      'Programmet hang, eller svarer for sakte til at retteprogrammet kan spille. Øk --timeout, eller prøv det med --play.',
    lostTrack: (shot) =>
      `Retteprogrammet kunne lese brettet i starten, men mistet oversikten ved skuddet ${shot}. Les utskriftene, eller prøv programmet med --play.`,
    oneBoard:
      'Alle skuddene havnet på ett brett. Kanskje spillerne deler det, eller motstanderen er datamaskinen. Les utskriften, eller prøv programmet med --play.',
    size: (rows, columns) =>
      `Brettet ser ut til å være ${rows}×${columns}, men programmet godtar skudd utenfor. Kontroller størrelsen i utskriften.`,
    moment:
      'Retteprogrammet kunne ikke avgjøre om spillet slutter akkurat når den første flåten er senket. Spill det ferdig med --play.',
    closing:
      'Retteprogrammet kjenner ikke ordene som spillet slutter med, og vet derfor ikke om de nevner vinneren. Spill det ferdig med --play.',
    tooLittle:
      'Spillene viste ikke nok til å vurdere kravene som ikke er kontrollert. Les utskriften, eller prøv programmet med --play.',
  },
};
