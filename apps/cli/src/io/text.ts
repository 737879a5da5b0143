/** Shows control characters as a terminal echoes them, such as `^[`, so that none is obeyed. */
export function asText(text: string): string {
  return text.replace(/[^\P{Cc}\t]/gu, (control) => {
    const code = control.charCodeAt(0);
    return code < 0x80 ? `^${String.fromCharCode(code ^ 0x40)}` : '\ufffd';
  });
}

/** At most a line of a text whose end matters as much as its start, such as a path. */
export function abridged(text: string, limit = 100): string {
  const characters = [...asText(text)];
  if (characters.length <= limit) return characters.join('');
  return [...characters.slice(0, limit / 2), '…', ...characters.slice(1 - limit / 2)].join('');
}
