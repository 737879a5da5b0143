import type * as en from '../en/notices.ts';

export const notices: typeof en.notices = {
  noSandbox: (cause) =>
    `Advarsel: ${cause} Programmene får derfor tilgang til filene og nettverket ditt. --no-sandbox godtar det.`,
  leftFiles: (folder) => `Et program etterlot filer i ${folder} som ikke kunne slettes.`,
  kept: (count) => `Resultater beholdt fra før: ${count}.`,
  interrupted: 'Det som er rettet, er lagret. Kjør samme kommando med --keep for å fortsette.',
  fromEarlier: (count) =>
    `Tabellene har også med det som er rettet tidligere og ikke er i denne nedlastingen: ${count}.`,
  setAside: (count) =>
    `Rettet her tidligere, og utelatt fra de nye tabellene: ${count}. Hører de til denne klassen, så rett nedlastingen deres med --keep, som bruker resultatene på nytt.`,
  leftOut: (option) => `Forrige kjøring hadde ${option}. Disse poengene er regnet ut uten.`,
  needALook: (names) => `Må ses på manuelt: ${names}.`,
  notInWorksheet: (names) => `I nedlastingen, men ikke i vurderingsarket: ${names}.`,
  notInDownload: (names) => `I vurderingsarket, men ikke i nedlastingen: ${names}.`,
  toUpload: (worksheet, feedback) => `Last opp ${worksheet} og ${feedback}.`,
  staleWorksheet: (file) => `${file} er fra en tidligere kjøring. --worksheet fornyer den.`,
  reportsIn: (folder) => `Rapportene ligger i ${folder}.`,
};
