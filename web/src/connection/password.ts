import { signal } from "@preact/signals";
import { problemOf } from "./http";
import { remembered } from "./storage";

export interface PasswordQuestion {
  wasWrong: boolean;
  answer(password: string | null): void;
}

/** Set while a request waits for the server's host password; the page shows a dialog for it. */
export const passwordQuestion = signal<PasswordQuestion | null>(null);

const known = remembered("password", "", "sessionStorage");
let asking: Promise<string | null> | null = null;
let isTyping = false;

export const hasPassword = () => known.peek() !== "";

/** A list is read while it is typed, and a dialog would swallow the rest of it. So only a deed may open one. */
export function watchTyping() {
  function watch({ type, target }: Event) {
    if (type === "input") isTyping = target instanceof HTMLTextAreaElement;
    else if (type !== "click" || (target instanceof Element && target.closest("button, a"))) isTyping = false;
  }
  for (const type of ["input", "click", "submit", "drop", "paste"]) addEventListener(type, watch, true);
}

/** Requests that are refused together share one dialog. */
function ask(wasWrong: boolean): Promise<string | null> {
  asking ??= new Promise<string | null>((answer) => {
    passwordQuestion.value = { wasWrong, answer };
  }).finally(() => {
    asking = null;
    passwordQuestion.value = null;
  });
  return asking;
}

/** Runs a request that may need the host password, asking for it until it is right or the user gives up. */
export async function withPassword<T>(attempt: (password: string) => Promise<T>): Promise<T> {
  for (;;) {
    const password = known.peek();
    try {
      return await attempt(password);
    } catch (error) {
      if (problemOf(error).code !== "bad_password") throw error;
      if (known.peek() !== password) continue;
      known.value = "";
      const typed = isTyping ? null : await ask(password !== "");
      if (typed === null) throw error;
      known.value = typed;
    }
  }
}
