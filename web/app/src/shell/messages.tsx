import { signal } from "@preact/signals";
import { X } from "lucide-preact";
import { IconButton, Notice, type Tone } from "../ui";
import styles from "./messages.module.css";

const MESSAGE_MILLISECONDS = 5000;

const shown = signal<{ tone: Tone; title?: string; text: string }>();
const spoken = signal({ text: "", count: 0 });

/** Tells screen readers what has happened, and shows nothing. */
export function announce(text: string): void {
  spoken.value = { text, count: spoken.peek().count + 1 };
}

/** Shows good news for a few seconds. */
export function showMessage(text: string): void {
  const message = { tone: "success", text } as const;
  shown.value = message;
  announce(text);
  setTimeout(() => shown.peek() === message && dismissMessage(), MESSAGE_MILLISECONDS);
}

/** Shows an error until it is dismissed. The title says what could not be done. */
export function showError(error: unknown, title = "Something went wrong"): void {
  shown.value = { tone: "error", title, text: errorText(error) };
}

export function dismissMessage(): void {
  shown.value = undefined;
}

/** The message of an error as a sentence, with a capital and a full stop. */
export function errorText(error: unknown): string {
  return sentence(error instanceof Error ? error.message : String(error));
}

export function sentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.!?]$/.test(text) ? "" : ".");
}

export function Messages() {
  const message = shown.value;
  return (
    <aside aria-label="Messages">
      <div class="visually-hidden" aria-live="polite">
        {/* A new element makes a repeated text be read again. */}
        <span key={spoken.value.count}>{spoken.value.text}</span>
      </div>
      {message && (
        <div key={message.text} class={styles.message}>
          <Notice tone={message.tone} title={message.title}>
            {message.text}
          </Notice>
          <IconButton icon={X} label="Dismiss" onClick={dismissMessage} />
        </div>
      )}
    </aside>
  );
}
