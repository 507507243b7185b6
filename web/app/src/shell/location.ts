import { computed, signal } from "@preact/signals";

const hash = signal(location.hash);
addEventListener("hashchange", () => (hash.value = location.hash));

/** The page's part of the address, such as `/play/reverse`. */
export const path = computed(() => hash.value.slice(1).split("?")[0] || "/");

/** What follows the question mark: a shared position. */
export const query = computed(() => hash.value.split("?").slice(1).join("?"));

export function linkTo(to: string, fields: Record<string, string> = {}): string {
  const text = String(new URLSearchParams(fields)).replaceAll("%2C", ",");
  return new URL(`#${to}${text && "?"}${text}`, location.href).href;
}

/** Goes to a page, which takes the fields as it takes those of a shared link. */
export function navigate(to: string, fields?: Record<string, string>): void {
  location.assign(linkTo(to, fields));
}

export function clearQuery(): void {
  history.replaceState(null, "", linkTo(path.peek()));
  hash.value = location.hash;
}
