import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';

interface Props extends ComponentProps<'button'> {
  look?: 'primary' | 'quiet';
  icon?: LucideIcon;
}

/** One that is disabled can still hold the focus, so that the keyboard keeps its place. */
export function Button({
  look,
  icon: Icon,
  children,
  disabled,
  onClick,
  ...rest
}: Props): ReactNode {
  return (
    <button
      type="button"
      className={`button ${look ?? ''}`}
      aria-disabled={disabled || undefined}
      onClick={disabled ? undefined : onClick}
      {...rest}
    >
      {Icon && <Icon aria-hidden />}
      {children}
    </button>
  );
}
