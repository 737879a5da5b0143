import type * as en from '../en/obstacles.ts';

export const obstacles: typeof en.obstacles = {
  'no-temporary-folder': ({ folder, detail }) =>
    `Kan ikke bruke den midlertidige mappen "${folder}": ${detail}. Velg en annen med TMPDIR.`,
  'no-sandbox': ({ detail }) => `Sandkassen krever bubblewrap, som ikke virker her (${detail}).`,
  'no-tool': ({ tool, submission, detail }) =>
    `"${submission}" krever ${tool}, som ikke virker her (${detail}). Installer det, eller oppgi en kommando etter --.`,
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
    `Det finnes ingen kjørbar jar, og ikke noe hovedprogram i Java, C, Python eller JavaScript. Den inneholder: ${files}.`,
  'does-not-compile': ({ errors }) => `Koden kompilerer ikke:\n${errors}`,
  'build-stopped': ({ limit }) =>
    `Kompilatoren ble stoppet fordi den ${{ time: 'brukte for lang tid', memory: 'brukte for mye minne', processes: 'startet for mange prosesser' }[limit]}.`,
};
