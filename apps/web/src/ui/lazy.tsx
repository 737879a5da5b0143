import { signal } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import { useEffect } from 'preact/hooks';
import { Waiting } from './waiting.tsx';

/** A screen whose code is fetched when it is first shown. */
export function lazy<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props>>();
  const fetchCode = async (): Promise<void> => {
    loaded.value = await load();
  };
  return function Lazy(props) {
    useEffect(() => void fetchCode(), []);
    const Loaded = loaded.value;
    return Loaded ? <Loaded {...props} /> : <Waiting />;
  };
}
