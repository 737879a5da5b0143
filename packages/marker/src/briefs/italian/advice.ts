import type { ProgrammingLanguage } from '@battleship/programs';
import { type Language, WORDS, type Words } from '../../words/words.ts';

/** What the marker says about a program, in the language of the report. */
export type JudgeWords = Words['italian']['problems'] & Pick<Words['italian'], 'notes'>;

/** How each programming language shows a prompt at once, and reads a whole line. */
const CODE = {
  java: { flush: 'System.out.flush()', read: 'Scanner(System.in).nextLine()' },
  c: { flush: 'fflush(stdout)', read: 'fgets(line, sizeof line, stdin)' },
  'c++': { flush: 'std::cout << std::flush', read: 'std::getline(std::cin, line)' },
  python: { flush: 'print(prompt, end="", flush=True)', read: 'input()' },
  javascript: { flush: 'process.stdout.write(prompt)', read: 'node:readline' },
};

/** Advice names code only where we know what the program is written in. */
export function judgeWordsFor(language: Language, writtenIn?: ProgrammingLanguage): JudgeWords {
  const { problems, notes } = WORDS[language].italian;
  if (!writtenIn) return { ...problems, notes };
  const { flush, read } = CODE[writtenIn];
  const [flushing, reading] = [problems.flushWith(flush), problems.readWith(read)];
  return {
    ...problems,
    notes,
    unprompted: `${problems.unprompted} ${flushing}`,
    skipsEmptyLine: `${problems.skipsEmptyLine} ${reading}`,
    needsTerminal: `${problems.needsTerminal} ${flushing} ${reading}`,
  };
}
