import type { AnchorHTMLAttributes, ButtonHTMLAttributes, Ref } from "preact";
import { classes } from "./classes";
import { Icon, type IconName } from "./Icon";

interface Look {
  kind?: "primary" | "plain" | "quiet" | "danger";
  big?: boolean;
  icon?: IconName;
  class?: string;
}

type ButtonProps = Look &
  Omit<ButtonHTMLAttributes<HTMLButtonElement>, keyof Look> & {
    /** Ignores presses, but unlike `disabled` keeps the focus. */
    busy?: boolean;
    buttonRef?: Ref<HTMLButtonElement>;
  };

const classOf = (kind: Look["kind"], big?: boolean, own?: string) =>
  classes("button", kind && `button-${kind}`, big && "button-big", own);

export function Button({ kind, big, icon, class: own, busy, buttonRef, children, ...rest }: ButtonProps) {
  const waiting = busy && { "aria-busy": true, onClick: (event: Event) => event.preventDefault() };
  return (
    <button type="button" class={classOf(kind, big, own)} ref={buttonRef} {...rest} {...waiting}>
      {busy ? <span class="spinner" /> : icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

type LinkProps = Look & Omit<AnchorHTMLAttributes<HTMLAnchorElement>, keyof Look> & { href: string };

export function LinkButton({ kind, big, icon, class: own, children, ...rest }: LinkProps) {
  return (
    <a class={classOf(kind, big, own)} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </a>
  );
}

export function IconButton({ label, class: own, ...rest }: ButtonProps & { icon: IconName; label: string }) {
  return (
    <Button kind="quiet" class={classes("button-round", own)} aria-label={label} title={label} {...rest} />
  );
}
