import type { MachineFault, Obstacle } from '@battleship/programs';

type Cause = Obstacle | MachineFault;
type Sentences = { readonly [Code in Cause['code']]: (cause: Cause & { code: Code }) => string };

const CURES = {
  install: 'Install bubblewrap:',
  apparmor: 'AppArmor refuses it until its profile is loaded:',
  namespaces: 'This system has user namespaces switched off. Switch them on:',
  windows: 'It needs Linux. Run "wsl --install", and mark inside WSL 2.',
  'not-linux': 'It needs Linux. Mark in a Linux virtual machine or container.',
  upgrade: 'It needs bubblewrap 0.8 or later, which Debian 12, Ubuntu 24.04 and conda-forge have.',
  container:
    'This container does not allow it. Mark outside it, or let the container be your sandbox.',
  unknown: 'It needs bubblewrap 0.8 or later, and a kernel that allows user namespaces.',
};

export const obstacles: Sentences = {
  'no-temporary-folder': ({ folder, detail }) =>
    `Cannot use the temporary folder "${folder}": ${detail}. Set TMPDIR to another.`,
  overloaded: ({ detail }) =>
    `This machine has run out of resources (${detail}). Close other programs, or lower --jobs.`,
  'no-sandbox': ({ detail, cure }) =>
    [
      `Nothing was run, because the sandbox does not work here (${detail}).`,
      CURES[cure.kind],
      ...('commands' in cure ? cure.commands.map((it) => `  ${it}`) : []),
      '--no-sandbox runs the programs without it. They can then read and change your files, and use your network.',
    ].join('\n'),
  'missing-tool': ({ tool, submission }) =>
    `"${submission}" needs ${tool}, which is not installed. Install it, or give a command after --.`,
  'broken-tool': ({ tool, detail }) =>
    `${tool} fails here even on a small correct program, so nobody was marked. Repair it and try again.\n${detail}`,
  'no-tool': ({ tool, detail }) =>
    `It needs ${tool}, which does not work here (${detail}). Install that, and mark it again.`,
  'newer-java': ({ needed, installed }) =>
    `It needs Java ${needed}, and this machine has Java ${installed}. Install Java ${needed} or later, and mark it again.`,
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
    `There is no runnable jar, and no main program in Java, C, C++, Python or JavaScript. It holds: ${files}.`,
  'does-not-compile': ({ errors }) => `It does not compile:\n${errors}`,
  'build-stopped': ({ limit }) =>
    `The compiler was stopped for ${{ time: 'taking too long', memory: 'using too much memory', processes: 'starting too many processes', files: 'writing too much' }[limit]}.`,
};
