import type * as en from '../en/obstacles.ts';

const CURES = {
  install: 'Installer bubblewrap:',
  apparmor: 'AppArmor avviser den til profilen er lastet inn:',
  namespaces: 'Dette systemet har slått av user namespaces. Slå dem på:',
  windows: 'Den krever Linux. Kjør "wsl --install", og rett inne i WSL 2.',
  'not-linux': 'Den krever Linux. Rett i en virtuell maskin eller container med Linux.',
  upgrade:
    'Den krever bubblewrap 0.8 eller nyere, som finnes i Debian 12, Ubuntu 24.04 og conda-forge.',
  container:
    'Denne containeren tillater den ikke. Rett utenfor containeren, eller la containeren være sandkassen.',
  unknown: 'Den krever bubblewrap 0.8 eller nyere, og en kjerne som tillater user namespaces.',
};

export const obstacles: typeof en.obstacles = {
  'no-temporary-folder': ({ folder, detail }) =>
    `Kan ikke bruke den midlertidige mappen "${folder}": ${detail}. Velg en annen med TMPDIR.`,
  overloaded: ({ detail }) =>
    `Denne maskinen har gått tom for ressurser (${detail}). Lukk andre programmer, eller senk --jobs.`,
  'no-sandbox': ({ detail, cure }) =>
    [
      `Ingenting ble kjørt, fordi sandkassen ikke virker her (${detail}).`,
      CURES[cure.kind],
      ...('commands' in cure ? cure.commands.map((it) => `  ${it}`) : []),
      '--no-sandbox kjører programmene uten den. Da kan de lese og endre filene dine og bruke nettverket ditt.',
    ].join('\n'),
  'missing-tool': ({ tool, submission }) =>
    `"${submission}" krever ${tool}, som ikke er installert. Installer det, eller oppgi en kommando etter --.`,
  'broken-tool': ({ tool, detail }) =>
    `${tool} feiler her selv på et lite, riktig program, så ingen ble rettet. Reparer det og prøv igjen.\n${detail}`,
  'no-tool': ({ tool, detail }) =>
    `Den krever ${tool}, som ikke virker her (${detail}). Installer det, og rett på nytt.`,
  'newer-java': ({ needed, installed }) =>
    `Den krever Java ${needed}, og denne maskinen har Java ${installed}. Installer Java ${needed} eller nyere, og rett på nytt.`,
  'no-such-command': ({ file }) => `Kan ikke kjøre "${file}": kommandoen finnes ikke.`,
  'not-executable': ({ file }) => `Kan ikke kjøre "${file}": filen er ikke kjørbar.`,
  'cannot-start': ({ file, detail }) => `Kan ikke kjøre "${file}": ${detail}.`,
  unreadable: ({ detail }) => `Innleveringen kan ikke åpnes: ${detail}.`,
  'damaged-archive': ({ detail }) => `Et arkiv er skadet, eller er ikke et arkiv (${detail}).`,
  'still-zipped': () => 'Det er en zip-fil. Legg til --unpack for å åpne den.',
  encrypted: () => 'En zip-fil krever passord.',
  'unknown-compression': ({ method }) => `En zip-fil er pakket med ${method}, og kan ikke åpnes.`,
  'leaves-folder': ({ path }) => `I et arkiv fører stien "${path}" ut av mappen sin.`,
  'too-many-files': ({ limit }) => `Den inneholder mer enn ${limit} filer.`,
  'too-large': ({ megabytes }) => `Den inneholder mer enn ${megabytes} MB.`,
  'no-match': ({ pattern, hasZip, archive }) =>
    `Ingen fil passer til ${pattern}.${hasZip ? ' Det finnes en zip-fil, som --unpack ville åpnet.' : ''}${archive ? ` ${obstacles['other-archive']({ code: 'other-archive', file: archive })}` : ''}`,
  'several-matches': ({ pattern, files }) => `Flere filer passer til ${pattern}: ${files}.`,
  empty: () => 'Innleveringen er tom.',
  'other-archive': ({ file }) => `${file} er ingen zip-fil, og må pakkes ut for hånd.`,
  'no-program': ({ files }) =>
    `Det finnes ingen kjørbar jar, og ikke noe hovedprogram i Java, C, C++, Python eller JavaScript. Den inneholder: ${files}.`,
  'does-not-compile': ({ errors }) => `Koden kompilerer ikke:\n${errors}`,
  'build-stopped': ({ limit }) =>
    `Kompilatoren ble stoppet fordi den ${{ time: 'brukte for lang tid', memory: 'brukte for mye minne', processes: 'startet for mange prosesser', files: 'skrev for mye' }[limit]}.`,
};
