import { useLayoutEffect, useRef } from "preact/hooks";

/** Calls `fit` on a box now, and again when its size or `contents` changes or the fonts arrive. */
export function useFit(fit: (box: HTMLElement) => void, contents: string) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = ref.current;
    if (!box) return;
    const refit = () => fit(box);
    const observer = new ResizeObserver(refit);
    observer.observe(box);
    document.fonts.addEventListener("loadingdone", refit);
    refit();
    return () => {
      observer.disconnect();
      document.fonts.removeEventListener("loadingdone", refit);
    };
  }, [contents]);
  return ref;
}
