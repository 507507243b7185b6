import { Notice, type Tone } from "../../ui";
import styles from "./shared.module.css";

/** What a game has to say. */
export interface Message {
  tone?: Tone;
  text: string;
}

/** Has room for two lines, so that the controls under it stay where they are. */
export function Status({ message }: { message: Message }) {
  return (
    <div class={styles.status}>
      <Notice tone={message.tone}>{message.text}</Notice>
    </div>
  );
}
