import type { ComponentChildren, InputHTMLAttributes, Ref, TextareaHTMLAttributes } from "preact";
import { useId } from "preact/hooks";
import { classes } from "./classes";
import { Icon } from "./Icon";

// A phone's keyboard leaves little of the page in sight.
const bringIntoSight = (element: HTMLElement | null) => element?.scrollIntoView({ block: "nearest" });

/** An error, read out when it appears. It shows nothing when it has nothing to say. */
export function Alert({ id, children }: { id?: string; children: ComponentChildren }) {
  if (!children) return null;
  return (
    <p class="alert" role="alert" id={id} ref={bringIntoSight}>
      <Icon name="alert" />
      <span>{children}</span>
    </p>
  );
}

interface Labelled {
  label: string;
  hint?: ComponentChildren;
  error?: string | false | null;
  class?: string;
  onValue?(value: string): void;
}

/** The label, hint and error around an input, and the attributes that tie the input to them. */
export function useLabels({ label, hint, error, class: own, onValue }: Labelled) {
  const id = useId();
  const attributes = {
    id,
    class: "input",
    "aria-invalid": Boolean(error),
    "aria-describedby": classes(Boolean(hint) && `${id}-hint`, error && `${id}-error`) || undefined,
    onInput: (event: { currentTarget: { value: string } }) => onValue?.(event.currentTarget.value),
  };
  const around = (input: ComponentChildren) => (
    <div class={classes("field", own)}>
      <label class="field-label" for={id}>
        {label}
      </label>
      {hint && (
        <p class="field-hint" id={`${id}-hint`}>
          {hint}
        </p>
      )}
      {input}
      <Alert id={`${id}-error`}>{error}</Alert>
    </div>
  );
  return { attributes, around };
}

type FieldProps = Labelled &
  Omit<InputHTMLAttributes<HTMLInputElement>, keyof Labelled> & { inputRef?: Ref<HTMLInputElement> };

export function Field({ label, hint, error, class: own, onValue, inputRef, ...rest }: FieldProps) {
  const { attributes, around } = useLabels({ label, hint, error, class: own, onValue });
  return around(<input ref={inputRef} {...attributes} {...(rest as object)} />);
}

type TextAreaProps = Labelled & Omit<TextareaHTMLAttributes<HTMLTextAreaElement>, keyof Labelled>;

export function TextArea({ label, hint, error, class: own, onValue, ...rest }: TextAreaProps) {
  const { attributes, around } = useLabels({ label, hint, error, class: own, onValue });
  return around(<textarea rows={6} {...attributes} {...rest} />);
}

interface SwitchProps {
  label: string;
  hint?: string;
  on: boolean;
  onChange(on: boolean): void;
}

export function Switch({ label, hint, on, onChange }: SwitchProps) {
  return (
    <label class="switch">
      <input
        type="checkbox"
        role="switch"
        checked={on}
        aria-checked={on}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span>
        {label} {hint && <span class="field-hint">{hint}</span>}
      </span>
    </label>
  );
}
