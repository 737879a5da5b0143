import type { ComponentChildren, VNode } from 'preact';
import { Icon, type IconName } from './icon.tsx';

interface ButtonProps {
  /** Without it, the button submits its form. */
  onClick?(): void;
  icon?: IconName;
  /** The name of a button that shows only its icon. */
  label?: string;
  look?: 'primary' | 'quiet';
  pressed?: boolean;
  /** An unavailable button keeps the focus, which a disabled one would drop. */
  unavailable?: boolean;
  children?: ComponentChildren;
}

export function Button(props: ButtonProps): VNode {
  const { onClick, icon, label, look = '', pressed, unavailable, children } = props;
  return (
    <button
      type={onClick ? 'button' : 'submit'}
      class={`button ${look}`}
      title={label}
      aria-label={label}
      aria-pressed={pressed}
      aria-disabled={unavailable || undefined}
      onClick={(event) => (unavailable ? event.preventDefault() : onClick?.())}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
