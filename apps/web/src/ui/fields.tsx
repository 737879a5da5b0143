import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';

interface ChoiceProps<Value> {
  legend: string;
  options: readonly Value[];
  value: Value | undefined;
  labelOf(option: Value): ComponentChildren;
  onChange(option: Value): void;
  class?: string;
}

/** Radio buttons, drawn as a row of tabs. */
export function Choice<Value>(props: ChoiceProps<Value>): VNode {
  const name = useId();
  return (
    <fieldset class={`choice ${props.class ?? ''}`}>
      <legend>{props.legend}</legend>
      <div>
        {props.options.map((option) => (
          <label key={String(option)}>
            <input
              type="radio"
              name={name}
              checked={option === props.value}
              onChange={() => props.onChange(option)}
            />
            {props.labelOf(option)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface SwitchProps {
  checked: boolean;
  onChange(checked: boolean): void;
  children: string;
}

export function Switch({ checked, onChange, children }: SwitchProps): VNode {
  return (
    <label class="switch">
      <input
        type="checkbox"
        checked={checked}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      {children}
    </label>
  );
}
