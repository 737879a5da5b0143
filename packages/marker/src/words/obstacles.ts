import type { Obstacle } from '@battleship/programs';

type Sentences = {
  readonly [Code in Obstacle['code']]: (obstacle: Obstacle & { code: Code }) => string;
};

const en: Sentences = {
  'no-temporary-folder': ({ folder, detail }) =>
    `Cannot use the temporary folder "${folder}": ${detail}. Set TMPDIR to another.`,
  'no-sandbox': ({ detail }) =>
    `The sandbox needs bubblewrap, which does not work here (${detail}).`,
  'no-tool': ({ tool, submission, detail }) =>
    `"${submission}" needs ${tool}, which does not work here (${detail}). Install it, or give a command after --.`,
  'no-such-command': ({ file }) => `Cannot run "${file}": no such command.`,
  'not-executable': ({ file }) => `Cannot run "${file}": it is not executable.`,
  'cannot-start': ({ file, detail }) => `Cannot run "${file}": ${detail}.`,
  unreadable: ({ detail }) => `The submission cannot be opened: ${detail}.`,
  'damaged-archive': ({ detail }) => `An archive is damaged, or is not one (${detail}).`,
  'still-zipped': () => 'It is a zip file. Add --unpack to open it.',
  encrypted: () => 'A zip file needs a password.',
  'unknown-compression': ({ method }) =>
    `A zip file is packed with ${method}, which cannot be opened.`,
  'leaves-folder': ({ path }) => `In an archive, the path "${path}" leads out of its folder.`,
  'too-many-files': ({ limit }) => `It holds more than ${limit} files.`,
  'too-large': ({ megabytes }) => `It holds more than ${megabytes} MB.`,
  'no-match': ({ pattern, hasZip, archive }) =>
    `No file matches ${pattern}.${hasZip ? ' There is a zip file, which --unpack would open.' : ''}${archive ? ` ${en['other-archive']({ code: 'other-archive', file: archive })}` : ''}`,
  'several-matches': ({ pattern, files }) => `Several files match ${pattern}: ${files}.`,
  empty: () => 'The submission is empty.',
  'other-archive': ({ file }) => `${file} is no zip file, and must be unpacked by hand.`,
  'no-program': ({ files }) =>
    `There is no runnable jar, and no main program in Java, C, Python or JavaScript. It holds: ${files}.`,
  'does-not-compile': ({ errors }) => `It does not compile:\n${errors}`,
  'build-stopped': ({ limit }) =>
    `The compiler was stopped for ${{ time: 'taking too long', memory: 'using too much memory', processes: 'starting too many processes' }[limit]}.`,
};

const it: Sentences = {
  'no-temporary-folder': ({ folder, detail }) =>
    `Impossibile usare la cartella temporanea "${folder}": ${detail}. Indicane un'altra con TMPDIR.`,
  'no-sandbox': ({ detail }) => `La sandbox richiede bubblewrap, che qui non funziona (${detail}).`,
  'no-tool': ({ tool, submission, detail }) =>
    `"${submission}" richiede ${tool}, che qui non funziona (${detail}). Installalo, o indica un comando dopo --.`,
  'no-such-command': ({ file }) => `Impossibile eseguire "${file}": il comando non esiste.`,
  'not-executable': ({ file }) => `Impossibile eseguire "${file}": non è eseguibile.`,
  'cannot-start': ({ file, detail }) => `Impossibile eseguire "${file}": ${detail}.`,
  unreadable: ({ detail }) => `Impossibile aprire la consegna: ${detail}.`,
  'damaged-archive': ({ detail }) => `Un archivio è danneggiato, o non è un archivio (${detail}).`,
  'still-zipped': () => 'È un file zip. Aggiungi --unpack per aprirlo.',
  encrypted: () => 'Un file zip richiede una password.',
  'unknown-compression': ({ method }) =>
    `Un file zip è compresso con ${method}, e non si può aprire.`,
  'leaves-folder': ({ path }) => `In un archivio, il percorso "${path}" esce dalla sua cartella.`,
  'too-many-files': ({ limit }) => `Contiene più di ${limit} file.`,
  'too-large': ({ megabytes }) => `Contiene più di ${megabytes} MB.`,
  'no-match': ({ pattern, hasZip, archive }) =>
    `Nessun file corrisponde a ${pattern}.${hasZip ? " C'è un file zip, che --unpack aprirebbe." : ''}${archive ? ` ${it['other-archive']({ code: 'other-archive', file: archive })}` : ''}`,
  'several-matches': ({ pattern, files }) => `Più file corrispondono a ${pattern}: ${files}.`,
  empty: () => 'La consegna è vuota.',
  'other-archive': ({ file }) => `${file} non è un file zip, e va estratto a mano.`,
  'no-program': ({ files }) =>
    `Non c'è un jar eseguibile, né un programma principale in Java, C, Python o JavaScript. Contiene: ${files}.`,
  'does-not-compile': ({ errors }) => `Non compila:\n${errors}`,
  'build-stopped': ({ limit }) =>
    `Il compilatore è stato fermato perché ${{ time: 'impiegava troppo tempo', memory: 'usava troppa memoria', processes: 'avviava troppi processi' }[limit]}.`,
};

const nb: Sentences = {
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
    `Ingen fil passer til ${pattern}.${hasZip ? ' Det finnes en zip-fil, som --unpack ville åpnet.' : ''}${archive ? ` ${nb['other-archive']({ code: 'other-archive', file: archive })}` : ''}`,
  'several-matches': ({ pattern, files }) => `Flere filer passer til ${pattern}: ${files}.`,
  empty: () => 'Innleveringen er tom.',
  'other-archive': ({ file }) => `${file} er ingen zip-fil, og må pakkes ut for hånd.`,
  'no-program': ({ files }) =>
    `Det finnes ingen kjørbar jar, og ikke noe hovedprogram i Java, C, Python eller JavaScript. Den inneholder: ${files}.`,
  'does-not-compile': ({ errors }) => `Koden kompilerer ikke:\n${errors}`,
  'build-stopped': ({ limit }) =>
    `Kompilatoren ble stoppet fordi den ${{ time: 'brukte for lang tid', memory: 'brukte for mye minne', processes: 'startet for mange prosesser' }[limit]}.`,
};

const OBSTACLES = { en, it, nb };

/** Why a program cannot be run: a sentence, and under it any errors of a compiler. */
export function describeObstacle(obstacle: Obstacle, language: keyof typeof OBSTACLES): string {
  const sentence = OBSTACLES[language][obstacle.code] as (obstacle: Obstacle) => string;
  return sentence(obstacle);
}
