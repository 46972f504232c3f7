import { type Signal, signal } from "@preact/signals";
import { load, save } from "./storage";

/** A file in a form that the browser's storage can hold. */
export interface FileCopy {
  name: string;
  type: string;
  /** In base 64, or `null` if there was no room to keep it through a reload. */
  data: string | null;
}

export function copyOf(file: Blob, name = ""): Promise<FileCopy> {
  return new Promise((done, fail) => {
    const reader = new FileReader();
    reader.onload = () =>
      done({ name, type: file.type, data: String(reader.result).split("base64,")[1] ?? "" });
    reader.onerror = () => fail(reader.error);
    reader.readAsDataURL(file);
  });
}

export function blobOf({ type, data }: FileCopy): Blob | null {
  if (data === null) return null;
  return new Blob([Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0))], { type });
}

/** It outlasts a reload, but not its tab: a list of names should not stay on a shared computer. */
export function rememberedFile(key: string): Signal<FileCopy | null> {
  const file = signal(load<FileCopy | null>(key, null, "sessionStorage"));
  file.subscribe((copy) => {
    // If the whole does not fit, this is what is left, and the page can say what was lost.
    save(key, copy && { ...copy, data: null }, "sessionStorage");
    save(key, copy, "sessionStorage");
  });
  return file;
}
