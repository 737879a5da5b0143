import type { VNode } from 'preact';

/** Bravo Zulu, the naval signal for "well done". */
export function Flags(): VNode {
  return (
    <svg class="flags" viewBox="0 0 62 28" aria-hidden="true">
      <path class="halyard" d="M1 3Q31 7 61 3" />
      <g>
        <path fill="#d2381b" d="M7 4h21v22l-10.5-7L7 26z" />
      </g>
      <g>
        <path fill="#f6c342" d="M34 4h21L44.5 15z" />
        <path fill="#2563b0" d="M55 4v22L44.5 15z" />
        <path fill="#d2381b" d="M34 26h21L44.5 15z" />
        <path fill="#06111c" d="M34 4v22l10.5-11z" />
      </g>
    </svg>
  );
}
