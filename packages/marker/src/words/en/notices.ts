export const notices = {
  noSandbox: (cause: string) =>
    `Warning: ${cause} So programs run as you, with your files and your network. --no-sandbox accepts that.`,
  leftFiles: (folder: string) => `A program left files that could not be removed from ${folder}.`,
  kept: (count: number) => `Results kept from before: ${count}.`,
  interrupted: 'What was marked is saved. To go on, run the same command with --keep.',
  fromEarlier: (count: number) =>
    `The tables also hold what was marked earlier and is not in this download: ${count}.`,
  setAside: (count: number) =>
    `Marked here earlier, and left out of the new tables: ${count}. If they are of this class, mark their download with --keep, which reuses their results.`,
  leftOut: (option: string) => `The last run had ${option}. These marks are without it.`,
  needALook: (names: string) => `To look at by hand: ${names}.`,
  notInWorksheet: (names: string) => `In the download, but not in the worksheet: ${names}.`,
  notInDownload: (names: string) => `In the worksheet, but not in the download: ${names}.`,
  toUpload: (worksheet: string, feedback: string) => `Upload ${worksheet} and ${feedback}.`,
  staleWorksheet: (file: string) => `${file} is from an earlier run. --worksheet renews it.`,
  reportsIn: (folder: string) => `The reports are in ${folder}.`,
};
