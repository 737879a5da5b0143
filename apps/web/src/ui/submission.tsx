import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from './button.tsx';

interface TextFieldProps {
  label: string;
  value: string;
  /** What is wrong with the value, if anything. */
  fault: string | false;
  onInput(value: string): void;
}

export function TextField({ label, value, fault, onInput }: TextFieldProps): VNode {
  return (
    <div>
      <label class="field">
        {label}
        <input
          type="text"
          dir="auto"
          value={value}
          aria-invalid={fault !== false}
          onInput={({ currentTarget }) => onInput(currentTarget.value)}
        />
      </label>
      <p class="refused" role="alert">
        {fault}
      </p>
    </div>
  );
}

interface SubmissionProps {
  /** The name of the button. */
  action: string;
  isValid: boolean;
  onSubmit(): Promise<unknown>;
  children?: ComponentChildren;
}

/** Fields and their button, which Enter presses too, and which rests until the answer is in. */
export function Submission({ action, isValid, onSubmit, children }: SubmissionProps): VNode {
  const [isWaiting, setWaiting] = useState(false);
  const submit = (event: Event): void => {
    event.preventDefault();
    setWaiting(true);
    void onSubmit().finally(() => setWaiting(false));
  };
  return (
    <form class="submission" onSubmit={submit}>
      {children}
      <Button look="primary" unavailable={!isValid || isWaiting}>
        {action}
      </Button>
    </form>
  );
}
