import { useMemo } from "preact/hooks";
import { remembered } from "../../connection/storage";

/** A form's fields, which outlast closing it and a reload. `reset` is for when they have been saved. */
export function useDraft<Fields extends object>(key: string, blank: Fields) {
  const kept = useMemo(() => remembered<Partial<Fields> | null>(key, null, "sessionStorage"), [key]);
  return {
    fields: { ...blank, ...kept.value },
    change(fields: Partial<Fields>) {
      kept.value = { ...kept.value, ...fields };
    },
    reset() {
      kept.value = null;
    },
  };
}
