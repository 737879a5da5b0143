import { realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { asNotRunnable, NotRunnable } from '../obstacle.ts';
import { runToEnd } from '../process/launchers.ts';
import { locate } from '../process/paths.ts';

export type Tool = 'java' | 'javac' | 'cc' | 'c++' | 'python3';

/** The names that each tool goes by, the most usual first. */
const NAMES: Record<Tool, readonly string[]> = {
  java: ['java'],
  javac: ['javac'],
  cc: ['cc', 'gcc', 'clang'],
  'c++': ['c++', 'g++', 'clang++'],
  python3: process.platform === 'win32' ? ['python', 'py', 'python3'] : ['python3', 'python'],
};

const ANSWER_SECONDS = 30;
const PYTHON_PATH = ['-I', '-X', 'utf8', '-c', 'import sys; print(sys.executable)'];

const answers = new Map<string, Promise<string | NotRunnable>>();

export function isInstalled(tool: Tool): boolean {
  return filesFor(tool).length > 0;
}

/** The file to run. Throws `no-tool` if there is none. */
export async function pathOf(tool: Tool): Promise<string> {
  const files = filesFor(tool);
  if (tool !== 'python3' && files[0]) return files[0];
  // `python` may be Python 2 or an advert for one, and `py` and pyenv only start the real one.
  let failure = new NotRunnable({ code: 'no-tool', tool, detail: 'no such command' });
  for (const file of files) {
    const answer = await answerOf(tool, [file, ...PYTHON_PATH]);
    if (typeof answer === 'string') return answer;
    failure = answer;
  }
  throw failure;
}

/** The number that people know the installed Java by, such as 8 or 21. */
export async function javaVersion(): Promise<number> {
  const answer = await answerOf('java', [await pathOf('java'), '-version']);
  if (answer instanceof NotRunnable) throw answer;
  return Number(/version "(?:1\.)?(\d+)/.exec(answer)?.[1] ?? Number.POSITIVE_INFINITY);
}

function filesFor(tool: Tool): string[] {
  // An old `java` often stands before a newer JDK on the PATH, and cannot run what that compiles.
  const javac = tool === 'java' && locate('javac');
  const beside = javac ? [join(dirname(realpathSync(javac)), 'java')] : [];
  return [...beside, ...NAMES[tool]].flatMap((name) => locate(name) ?? []);
}

/** What a tool says about itself. It is asked once. */
function answerOf(tool: Tool, command: readonly string[]): Promise<string | NotRunnable> {
  const ask = async (): Promise<string> => {
    const { exit, output } = await runToEnd({ command }, ANSWER_SECONDS);
    if (exit?.status === 0) return output.trim();
    throw new NotRunnable({ code: 'no-tool', tool, detail: output.trim().split('\n')[0] ?? '' });
  };
  const answer = answers.get(`${command}`) ?? ask().catch(asNotRunnable);
  answers.set(`${command}`, answer);
  return answer;
}
