import { withTemporaryFolder } from '../cleanup.ts';
import { isMachines, keepObstacle, NotRunnable } from '../obstacle.ts';
import { runToEnd } from '../process/run.ts';
import type { Submission } from '../submissions/layouts.ts';
import type { Harness } from './java.ts';
import { openProject } from './project.ts';

const VERSION_OPTIONS = { javac: '-version', java: '-version', cc: '--version', python3: '-V' };
const CHECK_SECONDS = 30;

/** Throws `no-sandbox` unless bubblewrap works here. */
export async function checkSandbox(): Promise<void> {
  const detail = await complaintOf(['true'], true);
  if (detail !== undefined) throw new NotRunnable({ code: 'no-sandbox', detail });
}

/** Throws `no-tool` if a compiler or runtime that one of them needs does not work here. */
export async function checkTools(
  submissions: readonly Submission[],
  { sandbox = false, harness }: { sandbox?: boolean; harness?: Harness | undefined } = {},
): Promise<void> {
  if (submissions.length === 0) return;
  const broken = new Map<string, string>();
  for (const command of Object.entries(VERSION_OPTIONS)) {
    const complaint = await complaintOf(command, sandbox);
    if (complaint !== undefined) broken.set(command[0], complaint);
  }
  // Opening everything once more is worth it only where something is missing.
  for (const submission of broken.size > 0 ? submissions : []) {
    for (const tool of await toolsFor(submission, harness)) {
      const detail = broken.get(tool);
      if (detail === undefined) continue;
      throw new NotRunnable({ code: 'no-tool', tool, submission: submission.name, detail });
    }
  }
}

function toolsFor(
  submission: Submission,
  harness: Harness | undefined,
): Promise<readonly string[]> {
  return withTemporaryFolder(async (folder) => {
    const project = await openProject(submission, folder).catch(keepObstacle);
    if (project instanceof NotRunnable) return [];
    return harness && !project.java.isEmpty
      ? ['javac', 'java']
      : (project.candidates[0]?.tools ?? []);
  });
}

/** What is wrong, if the command does not succeed. Being on the PATH is not enough: macOS has stubs. */
async function complaintOf(command: string[], isConfined: boolean): Promise<string | undefined> {
  const program = { command, sandbox: isConfined ? {} : undefined };
  try {
    const { exit, output } = await withTemporaryFolder((folder) =>
      runToEnd(program, folder, CHECK_SECONDS),
    );
    return exit?.status === 0 ? undefined : (output.split('\n')[0] ?? '');
  } catch (error) {
    if (isMachines(keepObstacle(error).obstacle)) throw error;
    return 'no such command';
  }
}
