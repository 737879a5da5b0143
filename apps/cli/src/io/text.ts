/** Shows control characters as a terminal echoes them, such as `^[`, so that none is obeyed. */
export function asText(text: string): string {
  return text.replace(/[^\P{Cc}\t]/gu, (control) => {
    const code = control.charCodeAt(0);
    return code < 0x80 ? `^${String.fromCharCode(code ^ 0x40)}` : '\ufffd';
  });
}
