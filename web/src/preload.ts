// A small script that arrives before the others, so that the words are fetched beside them and not after.
import { preferredLanguage } from "./i18n/choice";
import { firstFile, importWords, preloadWords } from "./i18n/word-files";

const language = preferredLanguage();
importWords(firstFile, language).catch(() => {});
preloadWords(document.documentElement.dataset.game ?? "", language);
