const WIDTH = 30;

/** Runs `work` with a bar on standard error, if that is a terminal, and wipes the bar afterwards. */
export async function withProgress<T>(
  work: (report: (done: number, total: number) => void) => Promise<T> | T,
): Promise<T> {
  if (!process.stderr.isTTY) return work(() => {});
  let shown = '';
  const show = (line: string): void => {
    if (line !== shown) process.stderr.write(`\r\x1b[K${line}`);
    shown = line;
  };
  try {
    return await work((done, total) => {
      const bar = '#'.repeat(Math.floor((WIDTH * done) / total)).padEnd(WIDTH, '.');
      show(`[${bar}] ${Math.floor((100 * done) / total)}%`);
    });
  } finally {
    show('');
  }
}
