// The brief fixes no words. So a text is judged by how it differs from others, and where it uses
// the usual English, Norwegian or Italian words, also by those.

const HIT = /^(hit|treff|traff|truffet|colpito)$/;
const MISS = /^(miss|missed|bom|bommet|bomskudd|acqua|mancato)$/;
const WIN =
  /\b(wins?|won|winner|victor\w*|congrat\w*|v[iu]nn\w*|vant|seier\w*|gratul\w*|vin[ct]\w*)\b/i;
const PLAYER = String.raw`(?:player|spiller|giocatore) ?(?:(1|one|en|én|uno)|2|two|to|due)\b`;
const WINNER = [
  `${PLAYER},? (?:has |har |ha |is the )?(?:win|won|v[iu]nn|vant|vin[ct])`,
  `(?:winner|vinner|vince|vincitore)(?:en)?:? (?:is |er |il |è il )?${PLAYER}`,
].map((phrase) => new RegExp(phrase, 'i'));

export function wordsIn(text: string): string[] {
  return text.toLowerCase().match(/\p{L}+/gu) ?? [];
}

/** The words of `texts` that none of `others` has. */
export function wordsOnlyIn(texts: readonly string[], others: readonly string[]): string[] {
  const known = new Set(others.flatMap(wordsIn));
  return [...new Set(texts.flatMap(wordsIn))].filter((word) => !known.has(word));
}

/** Whether most hits are answered as some miss is, numbers apart. */
export function areAlike(hits: readonly string[], misses: readonly string[]): boolean {
  const known = new Set(misses.map((text) => `${wordsIn(text)}`));
  return hits.filter((text) => known.has(`${wordsIn(text)}`)).length > hits.length / 2;
}

export function areSwapped(hits: readonly string[], misses: readonly string[]): boolean {
  const says = (words: string[], result: RegExp): boolean =>
    words.some((word) => result.test(word));
  const [ofHits, ofMisses] = [wordsOnlyIn(hits, misses), wordsOnlyIn(misses, hits)];
  return says(ofHits, MISS) && !says(ofHits, HIT) && says(ofMisses, HIT) && !says(ofMisses, MISS);
}

/** Whether some word or pair of words comes far more often in the one's texts than in the other's. */
export function tellApart(ones: readonly string[], others: readonly string[]): boolean {
  const leads = new Map<string, number>();
  for (const [texts, sign] of [
    [ones, 1],
    [others, -1],
  ] as const) {
    for (const text of texts) {
      const words = text.match(/\p{L}+|\d+/gu) ?? [];
      for (const phrase of new Set(
        words.flatMap((word, at) => [word, `${words[at - 1]} ${word}`]),
      )) {
        leads.set(phrase, (leads.get(phrase) ?? 0) + sign / texts.length);
      }
    }
  }
  return [...leads.values()].some((lead) => Math.abs(lead) > 0.5);
}

export function tellsOfWin(text: string): boolean {
  return WIN.test(text);
}

/** The players that a text names by number, as 1 and 2. */
export function playersIn(text: string): number[] {
  return [
    ...new Set(
      [...text.matchAll(new RegExp(PLAYER, 'gi'))].map(([, isFirst]) => (isFirst ? 1 : 2)),
    ),
  ];
}

/** The number of the player of whom it says in so many words that they won. */
export function winnerIn(text: string): number | undefined {
  return WINNER.flatMap((phrase) => playersIn(phrase.exec(text)?.[0] ?? ''))[0];
}
