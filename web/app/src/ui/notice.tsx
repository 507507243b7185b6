import { CircleAlert, CircleCheck, Info, TriangleAlert } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { classes } from "./classes";
import styles from "./notice.module.css";

const ICONS = { info: Info, success: CircleCheck, warning: TriangleAlert, error: CircleAlert };

export type Tone = keyof typeof ICONS;

interface NoticeProps {
  tone?: Tone;
  title?: string;
  children?: ComponentChildren;
}

/** A message in its place on the page. Screen readers read an error out when it appears. */
export function Notice({ tone = "info", title, children }: NoticeProps) {
  const Icon = ICONS[tone];
  return (
    <div class={classes(styles.notice, styles[tone])} role={tone === "error" ? "alert" : "status"}>
      <Icon size={20} aria-hidden />
      <div class={styles.body}>
        {title && <strong>{title}</strong>}
        {children}
      </div>
    </div>
  );
}
