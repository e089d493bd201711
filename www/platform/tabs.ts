import { attempt } from "./web-storage";

/** Messages between the site's tabs. A channel hears every other of its name, in this tab too. */
export function openChannel(name: string, onMessage?: (message: string) => void) {
  const channel = attempt(() => new BroadcastChannel(name));
  if (channel && onMessage) channel.onmessage = ({ data }) => onMessage(data);
  return { post: (message = "") => channel?.postMessage(message), close: () => channel?.close() };
}
