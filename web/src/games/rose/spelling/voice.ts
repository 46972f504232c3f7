import { useEffect, useState } from "preact/hooks";

// Some browsers list their voices only a moment after they are first asked.
const patienceMs = 500;

const tagOf = (voice: SpeechSynthesisVoice) => voice.lang.toLowerCase().replace("_", "-");

/** Only the device's own voices count: a network voice would send the list to a third party. */
function findVoice(language: string): SpeechSynthesisVoice | null {
  const wanted = language.toLowerCase();
  const fitting = speechSynthesis
    .getVoices()
    .filter((voice) => voice.localService && tagOf(voice).split("-")[0] === wanted.split("-")[0]);
  return (
    fitting.find((voice) => tagOf(voice) === wanted) ??
    fitting.find((voice) => voice.default) ??
    fitting[0] ??
    null
  );
}

/** The device's voice for a language: `null` if it has none, and `undefined` until it has said. */
export function useVoice(language: string) {
  const [voice, setVoice] = useState<SpeechSynthesisVoice | null>();
  useEffect(() => {
    if (!window.speechSynthesis) return setVoice(null);
    const look = () => setVoice(findVoice(language));
    if (speechSynthesis.getVoices().length > 0) look();
    const timer = setTimeout(look, patienceMs);
    // Safari 15 has no such event, nor the means to listen for one.
    speechSynthesis.addEventListener?.("voiceschanged", look);
    return () => {
      clearTimeout(timer);
      speechSynthesis.removeEventListener?.("voiceschanged", look);
      speechSynthesis.cancel();
    };
  }, [language]);
  return voice;
}

export function say(word: string, voice: SpeechSynthesisVoice, onFailure: () => void) {
  const utterance = new SpeechSynthesisUtterance(word);
  utterance.voice = voice;
  utterance.lang = voice.lang;
  utterance.rate = 0.8;
  // A page that has not been touched may not speak yet, but its button will.
  utterance.onerror = ({ error }) =>
    ["canceled", "interrupted", "not-allowed"].includes(error) || onFailure();
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}
