export const copies = {
  title: (first: string, second: string) => `${first} and ${second}`,
  identical: 'The two hand-ins are identical.',
  similar: (percent: number) => `${percent}% of their own code matches.`,
  caution: 'This changes no mark, and does not show who wrote the code.',
  legend:
    'Marked lines are the same in both, apart from names, text, numbers, comments and layout. Lines in grey italics are in most hand-ins, and do not count.',
  noCode: 'They hold no source code that can be shown.',
  passages: 'The longest matching passages',
  allCode: 'All their code',
};
