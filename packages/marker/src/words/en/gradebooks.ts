export const gradebooks = {
  /** What the columns of an adjustments file may be called, in lower case. */
  headings: {
    submission: ['submission', 'submissions'],
    points: ['points', 'point'],
    comment: ['comment', 'comments', 'comment(s)', 'feedback', 'feedback comments'],
  },
  bothGrades: (name: string, theirs: string, ours: string) =>
    `${name} has ${theirs} there and ${ours} here`,
  notInWorksheet: (names: string) => `Marked, but not in the worksheet: ${names}.`,
  notInDownload: (names: string) => `In the worksheet, but without a hand-in: ${names}.`,
  givenByPerson: (names: string) =>
    `Left out of the upload, because a person gave the grade in the gradebook: ${names}.`,
  locked: (names: string) =>
    `Left out of the upload, because the grade is locked or overridden in the gradebook: ${names}.`,
  nowUnmarked: (names: string) =>
    `These need marking by hand now, and keep their earlier grade until then: ${names}.`,
  unreadableTime: (names: string) =>
    `The time of grading could not be read, so Moodle may skip these unless you tick its box for records that were modified more recently: ${names}.`,
  noFeedbackFile: (names: string) =>
    `Moodle takes no feedback file for students who are in no group: ${names}.`,
  sameDownload: {
    moodle:
      'This worksheet has been used before. If you have uploaded or graded anything since you downloaded it, download it again and run with --keep. Otherwise Moodle will skip those students.',
    canvas:
      'This gradebook has been used before. If you have imported or graded anything since you exported it, export it again and run with --keep. Otherwise the import may replace newer grades.',
  },
  upToDate: (system: string) => `There are no grades or comments to change in ${system}.`,
  toUpload: {
    moodle: (grades: number, worksheet: string, feedback: string) =>
      grades === 0
        ? `No grade changes, only comments. Upload ${worksheet} first, and ${feedback} last.`
        : `Upload ${worksheet} first. Moodle should say that it updated ${grades} ${grades === 1 ? 'grade' : 'grades'}. If it says fewer, download the worksheet again and run with --keep. Upload ${feedback} last, or Moodle will skip the grades.`,
    canvas: (grades: number, worksheet: string) =>
      `Import ${worksheet} into Canvas's gradebook. Grades that change: ${grades}.`,
  },
};
