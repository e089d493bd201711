/** 52 bits that tell texts or bytes apart. `crypto.subtle` would do, but pages on http lack it. */
export function hash(content: string | Uint8Array): number {
  let [low, high] = [content.length, 1];
  for (let at = 0; at < content.length; at++) {
    const unit = typeof content === "string" ? content.charCodeAt(at) : (content[at] ?? 0);
    low = Math.imul(low ^ (low >>> 15) ^ unit, 0x9e3779b1);
    high = Math.imul(high ^ (high >>> 13) ^ low, 0x85ebca6b);
  }
  return (high >>> 12) * 2 ** 32 + (low >>> 0);
}
