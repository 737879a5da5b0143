/** Control, formatting and unassigned characters, which could steer a terminal or break XML. */
const UNPRINTABLE = /[\p{C}\p{Zl}\p{Zp}]/gu;

/** One line of plain text, with anything unprintable spelt out. */
export function printable(text: string): string {
  const names: Record<string, string> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };
  return text.replace(
    UNPRINTABLE,
    (character) => names[character] ?? `\\u{${character.codePointAt(0)?.toString(16)}}`,
  );
}

/** The same for several lines. */
export function printableLines(text: string): string {
  return linesOf(text).map(printable).join('\n');
}

/** One line, with each space as a dot and any look-alike of a space spelt out. */
export function visible(line: string): string {
  return printable(line).replace(/\p{Zs}/gu, (space) =>
    space === ' ' ? '·' : `\\u{${space.charCodeAt(0).toString(16)}}`,
  );
}

/** Text for XML or HTML, in an element or between double quotes. */
export function escapeMarkup(text: string): string {
  return printableLines(text).replace(/[&<>"]/g, entityOf);
}

export function entityOf(character: string): string {
  return `&#${character.charCodeAt(0)};`;
}

export function linesOf(text: string): string[] {
  return text === '' ? [] : text.replace(/\r?\n$/, '').split(/\r?\n/);
}
