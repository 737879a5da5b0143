import type * as en from '../en/notices.ts';

export const notices: typeof en.notices = {
  markingAgainst: (title, option) => `Retter etter "${title}" (${option}).`,
  anotherAssignment: (title) =>
    `De fleste programmene skriver ingen av ledetekstene eller ordene i "${title}", så de ble ikke vurdert. Ikke last opp noe ennå. Oppgi oppgaven din med --assignment, og kjør på nytt.`,
  usualOptions: (options) =>
    `Spiller med valgene ${options}. For å bruke andre, skriv dem etter --.`,
  kept: (count) => `Resultater beholdt fra før: ${count}.`,
  interrupted: 'Det som er rettet, er lagret. Kjør samme kommando med --keep for å fortsette.',
  setAside: (folder) => `De gamle resultatene og rapportene ligger nå i ${folder}.`,
  dropped: (names) => `Tatt ut av klassen: ${names}.`,
  outdated: (names) =>
    `Utelatt, fordi en senere innlevering har erstattet den: ${names}. For å gå tilbake til den, legg til --only med studentens navn.`,
  stranded: (names) =>
    `Disse beholder de gamle resultatene, fordi mappen ikke har noen kopi av innleveringene: ${names}. For å rette dem på nytt, oppgi nedlastingen med --keep --class.`,
  needALook: (names) => `Må ses på manuelt: ${names}.`,
  lapsed: (names) => `Manuelle poeng teller ikke lenger for ${names}. Grunnen står i index.html.`,
  carriedOver: (names) =>
    `Disse har levert på nytt, og justeringene dine gjelder nå den nye innleveringen: ${names}. Sjekk at de fortsatt skal det.`,
  cutOff: (names, scale) =>
    `Justeringer gir poeng utenfor 0 til ${scale}, så summen ble kuttet: ${names}. Se index.html.`,
  alike: (count) => `Par av innleveringer som er svært like: ${count}. Se index.html.`,
  filledIn: (file) =>
    `${file} er endret, men er ikke i bruk. Legg til --adjust ${file} for å bruke den.`,
  blocked: (files) =>
    `Kunne ikke erstatte ${files}. Er filen åpen i Excel eller et annet program, så lukk den og kjør grade --keep på nytt. Alle poeng er lagret.`,
  firstMarks: 'Dette er de første poengene i denne mappen.',
  newMarks: 'Nye i klassen:',
  changedMarks: 'Endrede poeng:',
  noChanges: 'Ingen poeng er endret.',
  staleWorksheet: (file) => `${file} er fra en tidligere kjøring. --worksheet fornyer den.`,
  reportsIn: (folder) => `Rapportene ligger i ${folder}.`,
};
