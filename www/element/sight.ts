import type { Stop } from "../platform/signals";

/** Tells whether an element is out of sight, which it is until the browser has looked. */
export function watchSight(element: Element, onChange: (isUnseen: boolean) => void): Stop {
  let isOnScreen = false;
  const tell = () => onChange(!isOnScreen || document.hidden);
  const observer = new IntersectionObserver((entries) => {
    isOnScreen = !!entries.at(-1)?.isIntersecting;
    tell();
  });
  observer.observe(element);
  document.addEventListener("visibilitychange", tell);
  tell();
  return () => {
    observer.disconnect();
    document.removeEventListener("visibilitychange", tell);
  };
}
