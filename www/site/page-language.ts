import { loadLanguage, type Strings, stringsFor } from "../strings";

/** The words of the language that the address asks for, or else of the browser's. */
export async function pageStrings(): Promise<Strings> {
  const tag = new URLSearchParams(location.search).get("lang") ?? "";
  await loadLanguage(tag);
  return stringsFor(tag);
}
