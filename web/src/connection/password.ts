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

/** Runs a request that may need the host password, asking for it until it is right or the user gives up. */
export async function withPassword<T>(attempt: (password: string) => Promise<T>): Promise<T> {
  let password = known.peek();
  for (;;) {
    try {
      const result = await attempt(password);
      known.value = password;
      return result;
    } catch (error) {
      if (problemOf(error).code !== "bad_password") throw error;
      const typed = await new Promise<string | null>((answer) => {
        passwordQuestion.value = { wasWrong: password !== "", answer };
      });
      passwordQuestion.value = null;
      if (typed === null) throw error;
      password = typed;
    }
  }
}
