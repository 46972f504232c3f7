import { language } from "../../i18n/language";

const oneDecimal = { minimumFractionDigits: 1, maximumFractionDigits: 1 };

export const seconds = (ms: number) => `${(ms / 1000).toLocaleString(language.value, oneDecimal)} s`;
