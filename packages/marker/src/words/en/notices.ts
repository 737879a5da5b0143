export const notices = {
  markingAgainst: (title: string, option: string) => `Marking against "${title}" (${option}).`,
  anotherAssignment: (title: string) =>
    `Most programs print none of the prompts or words of "${title}", so they were not judged. Upload nothing yet. Name your assignment with --assignment, and run again.`,
  usualOptions: (options: string) =>
    `Playing with the options ${options}. To choose others, give them after --.`,
  kept: (count: number) => `Results kept from before: ${count}.`,
  interrupted: 'What was marked is saved. To go on, run the same command with --keep.',
  setAside: (folder: string) => `The old record and its reports are now in ${folder}.`,
  dropped: (names: string) => `Taken out of the class: ${names}.`,
  outdated: (names: string) =>
    `Left out, because a later hand-in has replaced it: ${names}. To go back to it, add --only with the student's name.`,
  stranded: (names: string) =>
    `These keep their old results, because the folder has no copy of their hand-ins: ${names}. To mark them again, give their download with --keep --class.`,
  needALook: (names: string) => `To look at by hand: ${names}.`,
  lapsed: (names: string) => `Points by hand no longer count for ${names}. index.html says why.`,
  carriedOver: (names: string) =>
    `These have handed in again, and your adjustments now apply to the new hand-in: ${names}. Check that they still should.`,
  cutOff: (names: string, scale: string) =>
    `Adjustments take the mark outside 0 to ${scale}, so it was cut off: ${names}. See index.html.`,
  alike: (count: number) => `Pairs of hand-ins that are much alike: ${count}. See index.html.`,
  filledIn: (file: string) =>
    `${file} has been edited, but is not in use. To use it, add --adjust ${file}.`,
  blocked: (files: string) =>
    `Could not replace ${files}. If Excel or another program has it open, close it, and run grade --keep again. All marks are saved.`,
  firstMarks: 'These are the first marks in this folder.',
  newMarks: 'New in the class:',
  changedMarks: 'Marks that changed:',
  noChanges: 'No mark changed.',
  staleWorksheet: (file: string) => `${file} is from an earlier run. --worksheet renews it.`,
  reportsIn: (folder: string) => `The reports are in ${folder}.`,
};
