import { vi } from 'vitest';
import { runCommand } from '../src/command-line.ts';
import { ALL_COMMANDS } from '../src/commands/all.ts';

/** Runs a command in this process, which is far quicker than the bundle. It gets no input. */
export async function runInProcess(args) {
  const written = { stdout: '', stderr: '' };
  const spies = Object.keys(written).map((name) =>
    vi.spyOn(process[name], 'write').mockImplementation((text, done) => {
      written[name] += text;
      done?.();
      return true;
    }),
  );
  try {
    await runCommand(args, ALL_COMMANDS);
    return { status: process.exitCode ?? 0, ...written };
  } finally {
    process.exitCode = undefined;
    for (const spy of spies) spy.mockRestore();
  }
}
