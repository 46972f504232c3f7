/** The server's quotations come in straight quotes, which each language replaces with its own. */
export const unquoted = (text = "") => text.replace(/^"(.*)"$/, "$1");
