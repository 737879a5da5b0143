import type * as en from '../en/obstacles.ts';

export const obstacles: typeof en.obstacles = {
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
    `Nessun file corrisponde a ${pattern}.${hasZip ? " C'è un file zip, che --unpack aprirebbe." : ''}${archive ? ` ${obstacles['other-archive']({ code: 'other-archive', file: archive })}` : ''}`,
  'several-matches': ({ pattern, files }) => `Più file corrispondono a ${pattern}: ${files}.`,
  empty: () => 'La consegna è vuota.',
  'other-archive': ({ file }) => `${file} non è un file zip, e va estratto a mano.`,
  'no-program': ({ files }) =>
    `Non c'è un jar eseguibile, né un programma principale in Java, C, Python o JavaScript. Contiene: ${files}.`,
  'does-not-compile': ({ errors }) => `Non compila:\n${errors}`,
  'build-stopped': ({ limit }) =>
    `Il compilatore è stato fermato perché ${{ time: 'impiegava troppo tempo', memory: 'usava troppa memoria', processes: 'avviava troppi processi' }[limit]}.`,
};
