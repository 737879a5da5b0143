import type { Obstacle } from '@battleship/programs';

type Sentences = {
  readonly [Code in Obstacle['code']]: (obstacle: Obstacle & { code: Code }) => string;
};

export const obstacles: Sentences = {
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
    `No file matches ${pattern}.${hasZip ? ' There is a zip file, which --unpack would open.' : ''}${archive ? ` ${obstacles['other-archive']({ code: 'other-archive', file: archive })}` : ''}`,
  'several-matches': ({ pattern, files }) => `Several files match ${pattern}: ${files}.`,
  empty: () => 'The submission is empty.',
  'other-archive': ({ file }) => `${file} is no zip file, and must be unpacked by hand.`,
  'no-program': ({ files }) =>
    `There is no runnable jar, and no main program in Java, C, Python or JavaScript. It holds: ${files}.`,
  'does-not-compile': ({ errors }) => `It does not compile:\n${errors}`,
  'build-stopped': ({ limit }) =>
    `The compiler was stopped for ${{ time: 'taking too long', memory: 'using too much memory', processes: 'starting too many processes' }[limit]}.`,
};
