/** The start of a text that may be of any length, for showing. By default, enough for a name. */
export const clipped = (text: string, most = 300) =>
  text.length > most ? `${text.slice(0, most).replace(/[\ud800-\udbff]$/, "")}…` : text;
