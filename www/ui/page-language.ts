import { loadLanguage, type Strings, stringsFor } from "../strings";

/** Empty for the browser's own. */
export const requestedLanguage = () => new URLSearchParams(location.search).get("lang") ?? "";

/** The words of the language that the address asks for, or else of the browser's. */
export async function pageStrings(): Promise<Strings> {
  await loadLanguage(requestedLanguage());
  return stringsFor(requestedLanguage());
}
