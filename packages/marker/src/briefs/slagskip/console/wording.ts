// The brief fixes no words. So a text is judged by how it differs from others, and where it uses
// the usual English, Norwegian or Italian words, also by those.
import { NAMES } from './questions.ts';

const HIT = /^(hit|treff|traff|truffet|colpito)$/;
const MISS = /^(miss|missed|bom|bomma|bommet|bomskudd|acqua|mancato)$/;
const WIN = /\b(wins?|won|winner|victor\w*|v[iu]nn\w*|vant|seier\w*|seiret|vin[ct]\w*)\b/i;
const PRAISE = /\b(congrat|gratul|complimenti)/i;
/** Words that end a game and name no winner. */
const FAREWELL =
  /^(the|game|is|over|end|ended|finished|good|bye|goodbye|thanks|for|playing|spillet|er|slutt|ferdig|fine|partita|finita)$/;
const TURN = /\b(turn|tur|turno|tocca)\b/i;

const PLAYER = String.raw`\b(?:(?:player|spiller|giocatore|p) ?(?:(1|one|en|én|uno)|2|two|to|due)|(${NAMES[0]})|${NAMES[1]})\b`;
const WINNER = [
  `${PLAYER},? +(?:you |du )?(?:has |have |har |ha |is the |er )?(?:win|won|v[iu]nn|vant|vin[ct])`,
  `(?:winner|vinner|vince|vincitore)(?:en)?(?: is| er| è)?:? +(?:il )?${PLAYER}`,
].map((phrase) => new RegExp(phrase, 'i'));

export function wordsIn(text: string): string[] {
  return text.toLowerCase().match(/\p{L}+/gu) ?? [];
}

/** The words of `texts` that none of `others` has. */
export function wordsOnlyIn(texts: readonly string[], others: readonly string[]): string[] {
  const known = new Set(others.flatMap(wordsIn));
  return [...new Set(texts.flatMap(wordsIn))].filter((word) => !known.has(word));
}

/** The lines of a text, without what changes from shot to shot: counts and coordinates. */
export function phrasesIn(text: string): string[] {
  const lines = text.replace(/\b[a-z]?\d+[a-z]?\b|\d+/gi, '#').split('\n');
  return lines.map((line) => line.trim()).filter((line) => line !== '');
}

/** The phrases of `texts` that none of `others` has. */
export function typicalOf(texts: readonly string[], others: readonly string[]): Set<string> {
  const known = new Set(others.flatMap(phrasesIn));
  return new Set(texts.flatMap(phrasesIn).filter((phrase) => !known.has(phrase)));
}

/** The share of `texts` that say something which none of `others` says. */
export function shareUnlike(texts: readonly string[], others: readonly string[]): number {
  const typical = typicalOf(texts, others);
  return (
    texts.filter((text) => phrasesIn(text).some((it) => typical.has(it))).length / texts.length
  );
}

/** How many of the texts speak of a hit, leaving aside what all of them say, such as a legend. */
export function countHitsTold(texts: readonly string[]): number {
  const counts = texts.map((text) => wordsIn(text).filter((word) => HIT.test(word)).length);
  const fewest = Math.min(...counts);
  return counts.filter((count) => count > fewest).length;
}

export function areSwapped(hits: readonly string[], misses: readonly string[]): boolean {
  const says = (words: string[], result: RegExp): boolean =>
    words.some((word) => result.test(word));
  const [ofHits, ofMisses] = [wordsOnlyIn(hits, misses), wordsOnlyIn(misses, hits)];
  return says(ofHits, MISS) && !says(ofHits, HIT) && says(ofMisses, HIT) && !says(ofMisses, MISS);
}

/** Whether some word, or two or three in a row, come far more often in `ones` than in `others`. */
export function tellApart(ones: readonly string[], others: readonly string[]): boolean {
  const leads = new Map<string, number>();
  for (const [texts, sign] of [
    [ones, 1],
    [others, -1],
  ] as const) {
    for (const text of texts) {
      const words = text.match(/\p{L}+|\d+|\p{So}/gu) ?? [];
      const runs = words.flatMap((_, at) =>
        [1, 2, 3].map((length) => `${words.slice(at, at + length)}`),
      );
      for (const run of new Set(runs)) leads.set(run, (leads.get(run) ?? 0) + sign / texts.length);
    }
  }
  return [...leads.values()].some((lead) => Math.abs(lead) > 0.5);
}

export function tellsOfWin(text: string): boolean {
  return WIN.test(text);
}

/** Whether the last words of a game may name a winner, name none, or are in an unknown language. */
export function closingOf(text: string): 'winner' | 'nobody' | 'unknown' {
  if (WIN.test(text) || PRAISE.test(text) || playersIn(text).length > 0) return 'winner';
  // Large letters drawn with strokes may say anything.
  if (phrasesIn(text).filter((line) => !/\p{L}{3}/u.test(line)).length >= 3) return 'unknown';
  const isEmpty = (word: string): boolean => [FAREWELL, HIT].some((it) => it.test(word));
  return wordsIn(text).every(isEmpty) ? 'nobody' : 'unknown';
}

/** The players that a text names, as 1 and 2. */
export function playersIn(text: string): number[] {
  const names = [...text.matchAll(new RegExp(PLAYER, 'gi'))];
  return [...new Set(names.map(([, isFirst, isFirstName]) => (isFirst || isFirstName ? 1 : 2)))];
}

/** The number of the player whose turn the text last announces. */
export function turnIn(text: string): number | undefined {
  const named = text
    .split('\n')
    .filter((line) => TURN.test(line))
    .map(playersIn);
  const [player, another] = named.findLast((players) => players.length > 0) ?? [];
  return another ? undefined : player;
}

/** The number of the player of whom it says in so many words that they won. */
export function winnerIn(text: string): number | undefined {
  return WINNER.flatMap((phrase) => playersIn(phrase.exec(text)?.[0] ?? ''))[0];
}
