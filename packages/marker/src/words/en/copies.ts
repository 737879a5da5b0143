export const copies = {
  title: (first: string, second: string) => `${first} and ${second}`,
  identical: 'The two hand-ins are identical.',
  similar: (percent: number) => `${percent}% of their own code matches.`,
  caution: 'This changes no mark, and does not show who wrote the code.',
  legend:
    'Marked lines are the same in both, apart from names, text, numbers, comments and layout. Lines in grey italics are in most hand-ins, and do not count.',
  comparedWhole:
    'Both have almost nothing but code that most of the class has, so here that code counts too. Check whether it came with the assignment.',
  mostlyCommon: 'Mostly shared code',
  mostlyCommonAdvice:
    'Over half of each of these hand-ins is code that most of the class has, and the search for copies may have left it out. Read one of them. If that code did not come with the assignment, they have a common source.',
  mostlyCommonCount: (count: number) =>
    `Hand-ins that are mostly code which most of the class has, and may hide copies: ${count}. See index.html.`,
  noCode: 'They hold no source code that can be shown.',
  passages: 'The longest matching passages',
  allCode: 'All their code',
};
