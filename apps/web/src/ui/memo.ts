import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';

/** A drawing that is made again only when one of its props changes. */
export function memo<Props extends object>(draw: (props: Props) => VNode): (props: Props) => VNode {
  return function Memo(props) {
    return useMemo(() => draw(props), Object.values(props));
  };
}
