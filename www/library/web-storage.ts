/** What the library needs of a page, besides IndexedDB. */
export type Page = Pick<Window, "localStorage" | "sessionStorage" | "addEventListener">;

/** Web storage throws when it is blocked or full. */
export function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
