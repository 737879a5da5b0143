import { type Signal, signal } from '@preact/signals';

interface Subject {
  subscribe(listener: () => void): unknown;
}

const revisions = new WeakMap<Subject, Signal<number>>();

/** For a thing that changes in place, such as a session: the component that calls this follows it. */
export function observed<Changing extends Subject>(subject: Changing): Changing {
  if (!revisions.has(subject)) {
    const revision = signal(0);
    subject.subscribe(() => {
      revision.value = revision.peek() + 1;
    });
    revisions.set(subject, revision);
  }
  revisions.get(subject)?.value;
  return subject;
}
