import type { LucideIcon } from "lucide-preact";
import type { ButtonHTMLAttributes } from "preact";
import styles from "./button.module.css";
import { classes } from "./classes";

interface ButtonProps extends Omit<ButtonHTMLAttributes, "class" | "disabled" | "icon"> {
  variant?: "primary" | "secondary" | "quiet";
  icon?: LucideIcon;
  class?: string;
  disabled?: boolean;
}

/** A disabled button keeps the focus, so that using up Undo does not lose the keyboard's place. */
export function Button(props: ButtonProps) {
  const { variant = "secondary", icon: Icon, disabled, onClick, children, ...rest } = props;
  return (
    <button
      type="button"
      {...rest}
      class={classes(styles.button, styles[variant], props.class)}
      aria-disabled={disabled || undefined}
      onClick={disabled ? (event) => event.preventDefault() : onClick}
    >
      {Icon && <Icon size={18} aria-hidden />}
      {children}
    </button>
  );
}

/** A square button whose label is a tooltip, and its name for screen readers. */
export function IconButton({ label, ...rest }: ButtonProps & { icon: LucideIcon; label: string }) {
  return (
    <Button
      variant="quiet"
      {...rest}
      class={classes(styles.square, rest.class)}
      aria-label={label}
      title={label}
    />
  );
}
