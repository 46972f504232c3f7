import { useMemo } from "preact/hooks";
import { drawPrivateQr } from "../../connection/api";
import { useLoaded } from "../../ui/hooks";

// As many as a browser sends to one server at a time.
const atOnce = 6;

/**
 * Gives the address of a picture for each link. None is asked for twice, so a register that runs into the
 * server's limit carries on from where it was.
 */
export function useQrCodes(links: string[]) {
  const drawn = useMemo(() => new Map<string, string>(), []);
  async function drawMissing() {
    const missing = links.filter((link) => !drawn.has(link));
    while (missing.length > 0) {
      await Promise.all(
        missing.splice(0, atOnce).map(async (link) => drawn.set(link, await drawPrivateQr(link))),
      );
    }
    return drawn;
  }
  const { value, problem } = useLoaded(drawMissing, links.join());
  return { pictures: value, problem: problem?.code === "too_fast" ? undefined : problem };
}
