import { randomKey } from "../connection/random";
import { siteName } from "../connection/storage";
import type { Effects } from "./messages";

/** Why the rooms cannot go on in this tab. */
export class Halt extends Error {
  constructor(readonly cause: "elsewhere" | "refused" | "full") {
    super(cause);
  }
}

const name = siteName();
const stores = ["texts", "owner"];

function haltFor(error: unknown): Halt {
  if (error instanceof Halt) return error;
  return new Halt(error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "refused");
}

function resultOf<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** Ends once all of `work` is on disk, or none of it. */
async function transact<T>(
  database: IDBDatabase,
  work: (texts: IDBObjectStore, owner: IDBObjectStore) => Promise<T>,
): Promise<T> {
  const transaction = database.transaction(stores, "readwrite", { durability: "strict" });
  const ended = new Promise((oncomplete, reject) => {
    Object.assign(transaction, { oncomplete, onabort: () => reject(transaction.error) });
  });
  const working = work(transaction.objectStore("texts"), transaction.objectStore("owner"));
  working.catch(() => transaction.abort());
  const [result] = await Promise.all([working, ended]);
  return result;
}

/** The rooms in IndexedDB. The tab that opened them last owns them, and no other can write. */
export class SavedRooms {
  private readonly tab = randomKey();
  private readonly otherTabs = new BroadcastChannel(name);
  private database?: IDBDatabase;

  constructor(onTakenOver: () => void) {
    this.otherTabs.onmessage = onTakenOver;
  }

  async takeOver(): Promise<Record<string, string>> {
    try {
      // The keys to the rooms are kept there, so the rooms are no use without it.
      localStorage.setItem(name, "works");
      localStorage.removeItem(name);
      const opening = indexedDB.open(name, 1);
      opening.onupgradeneeded = () => {
        for (const store of stores) opening.result.createObjectStore(store);
      };
      this.database = await resultOf(opening);
      const saved = await transact(this.database, async (texts, owner) => {
        owner.put(this.tab, "tab");
        const [keys, values] = await Promise.all([resultOf(texts.getAllKeys()), resultOf(texts.getAll())]);
        return Object.fromEntries(keys.map((key, place) => [key, values[place]]));
      });
      this.otherTabs.postMessage("taken");
      return saved;
    } catch (error) {
      throw haltFor(error);
    }
  }

  async eraseAndClose() {
    if (this.database) await transact(this.database, (texts) => resultOf(texts.clear()));
    this.otherTabs.close();
    this.database?.close();
  }

  async save(writes: Effects["writes"]) {
    const entries = Object.entries(writes);
    if (entries.length === 0) return;
    if (!this.database) throw new Halt("refused");
    try {
      await transact(this.database, async (texts, owner) => {
        if ((await resultOf(owner.get("tab"))) !== this.tab) throw new Halt("elsewhere");
        for (const [key, text] of entries) text === null ? texts.delete(key) : texts.put(text, key);
      });
    } catch (error) {
      throw haltFor(error);
    }
  }
}
