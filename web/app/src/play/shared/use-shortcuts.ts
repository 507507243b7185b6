import { useKeys } from "../../shell";

/** Binds keys by their names, and letters in either case. Gives the handler, for fields to call. */
export function useShortcuts(actions: Record<string, (() => unknown) | undefined>) {
  function onKey(key: string): boolean {
    const action = actions[key.length === 1 ? key.toLowerCase() : key];
    action?.();
    return action !== undefined;
  }
  useKeys(onKey);
  return onKey;
}
