import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { readList, serverFacts } from "../connection/api";
import { hasPassword, passwordQuestion } from "../connection/password";
import { Waiting } from "../ui/Notice";

/** Settles a server's host password before a host starts work. One who declines is asked again when it is needed. */
export function PasswordFirst({ children }: { children: ComponentChildren }) {
  const [settled, setSettled] = useState(hasPassword);
  useEffect(() => {
    if (settled) return;
    let shown = true;
    serverFacts()
      // Reading a list is the one request that tries the password and changes nothing.
      .then(({ needs_password }) => (needs_password && shown ? readList("a word") : null))
      .catch(() => null)
      .then(() => setSettled(true));
    return () => {
      shown = false;
      passwordQuestion.peek()?.answer(null);
    };
  }, []);
  return settled ? children : <Waiting />;
}
