import type * as en from '../en/obstacles.ts';

const CURES = {
  install: 'Installa bubblewrap:',
  apparmor: 'AppArmor la rifiuta finché non ne viene caricato il profilo:',
  namespaces: 'Su questo sistema gli user namespace sono disattivati. Attivali:',
  windows: 'Richiede Linux. Esegui "wsl --install" e correggi dentro WSL 2.',
  'not-linux': 'Richiede Linux. Correggi in una macchina virtuale o in un container Linux.',
  upgrade:
    'Richiede bubblewrap 0.8 o successivo, presente in Debian 12, Ubuntu 24.04 e conda-forge.',
  container:
    'Questo container non la permette. Correggi fuori dal container, oppure usalo come sandbox.',
  unknown: 'Richiede bubblewrap 0.8 o successivo e un kernel che permetta gli user namespace.',
};

export const obstacles: typeof en.obstacles = {
  'no-temporary-folder': ({ folder, detail }) =>
    `Impossibile usare la cartella temporanea "${folder}": ${detail}. Indicane un'altra con TMPDIR.`,
  overloaded: ({ detail }) =>
    `Questa macchina ha esaurito le risorse (${detail}). Chiudi altri programmi, o riduci --jobs.`,
  'no-sandbox': ({ detail, cure }) =>
    [
      `Non è stato eseguito nulla, perché qui la sandbox non funziona (${detail}).`,
      CURES[cure.kind],
      ...('commands' in cure ? cure.commands.map((it) => `  ${it}`) : []),
      'Con --no-sandbox i programmi vengono eseguiti senza. Possono allora leggere e modificare i tuoi file e usare la tua rete.',
    ].join('\n'),
  'missing-tool': ({ tool, submission }) =>
    `"${submission}" richiede ${tool}, che non è installato. Installalo, o indica un comando dopo --.`,
  'broken-tool': ({ tool, detail }) =>
    `Qui ${tool} fallisce anche con un piccolo programma corretto, quindi nessuno è stato valutato. Riparalo e riprova.\n${detail}`,
  'no-tool': ({ tool, detail }) =>
    `Richiede ${tool}, che qui non funziona (${detail}). Installalo e ripeti la correzione.`,
  'newer-java': ({ needed, installed }) =>
    `Richiede Java ${needed}, e questa macchina ha Java ${installed}. Installa Java ${needed} o successivo e ripeti la correzione.`,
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
    `Non c'è un jar eseguibile, né un programma principale in Java, C, C++, Python o JavaScript. Contiene: ${files}.`,
  'does-not-compile': ({ errors }) => `Non compila:\n${errors}`,
  'build-stopped': ({ limit }) =>
    `Il compilatore è stato fermato perché ${{ time: 'impiegava troppo tempo', memory: 'usava troppa memoria', processes: 'avviava troppi processi', files: 'scriveva troppo' }[limit]}.`,
};
