import { signal } from '@preact/signals';
import type { FunctionComponent, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Waiting } from './message-screen.tsx';

/** A screen, or a part of one, whose code is fetched when it is first shown. */
export function lazy<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
  meanwhile: () => VNode | null = () => <Waiting />,
): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props>>();
  const fetchCode = async (): Promise<void> => {
    loaded.value = await load();
  };
  return function Lazy(props) {
    useEffect(() => void fetchCode(), []);
    const Loaded = loaded.value;
    return Loaded ? <Loaded {...props} /> : meanwhile();
  };
}
