import type * as en from '../en/gradebooks.ts';

export const gradebooks: typeof en.gradebooks = {
  headings: {
    submission: ['innlevering', 'innleveringer'],
    points: ['poeng'],
    comment: ['kommentar', 'kommentarer', 'tilbakemelding'],
  },
  bothGrades: (name, theirs, ours) => `${name} har ${theirs} der og ${ours} her`,
  notInWorksheet: (names) => `Rettet, men ikke i vurderingsarket: ${names}.`,
  notInDownload: (names) => `I vurderingsarket, men uten innlevering: ${names}.`,
  givenByPerson: (names) =>
    `Utelatt fra opplastingen, fordi en person har satt karakteren i karakterboka: ${names}.`,
  locked: (names) =>
    `Utelatt fra opplastingen, fordi karakteren er låst eller overstyrt i karakterboka: ${names}.`,
  nowUnmarked: (names) =>
    `Disse må nå rettes manuelt, og beholder den tidligere karakteren inntil da: ${names}.`,
  unreadableTime: (names) =>
    `Tidspunktet for vurderingen kunne ikke leses, så Moodle kan hoppe over disse hvis du ikke krysser av for oppføringer som er endret senere: ${names}.`,
  noFeedbackFile: (names) =>
    `Moodle tar ikke imot tilbakemeldingsfiler for studenter uten gruppe: ${names}.`,
  sameDownload: {
    moodle:
      'Dette vurderingsarket er brukt før. Har du lastet opp eller vurdert noe etter at du lastet det ned, så last det ned på nytt og kjør med --keep. Ellers hopper Moodle over de studentene.',
    canvas:
      'Denne karakterboka er brukt før. Har du importert eller vurdert noe etter at du eksporterte den, så eksporter den på nytt og kjør med --keep. Ellers kan importen erstatte nyere karakterer.',
  },
  upToDate: (system) => `Ingen karakterer eller kommentarer skal endres i ${system}.`,
  toUpload: {
    moodle: (grades, worksheet, feedback) =>
      grades === 0
        ? `Ingen karakterer endres, bare kommentarer. Last opp ${worksheet} først, og ${feedback} til slutt.`
        : `Last opp ${worksheet} først. Moodle skal melde at den oppdaterte ${grades} ${grades === 1 ? 'karakter' : 'karakterer'}. Er det færre, så last ned vurderingsarket på nytt og kjør med --keep. Last opp ${feedback} til slutt, ellers hopper Moodle over karakterene.`,
    canvas: (grades, worksheet) =>
      `Importer ${worksheet} i karakterboka i Canvas. Karakterer som endres: ${grades}.`,
  },
};
