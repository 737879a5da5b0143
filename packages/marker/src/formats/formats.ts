import { makeJson } from './json.ts';
import { makeJunit } from './junit.ts';
import { makeText } from './text.ts';

export const FORMATS = {
  text: { extension: 'txt', make: makeText },
  json: { extension: 'json', make: makeJson },
  junit: { extension: 'xml', make: makeJunit },
} as const;

export type Format = keyof typeof FORMATS;
