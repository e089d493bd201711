/** Names and dates repeat through an archive, so each is worked on once. */
export function memoised<Value>(compute: (text: string) => Value) {
  const known = new Map<string, Value>();
  return (text: string) => {
    const value = known.get(text) ?? compute(text);
    known.set(text, value);
    return value;
  };
}
