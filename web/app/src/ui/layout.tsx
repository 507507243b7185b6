import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "./classes";
import styles from "./layout.module.css";

interface BoxProps {
  class?: string;
  children?: ComponentChildren;
}

interface PageProps {
  title: string;
  /** A sentence under the title, left out on a phone. */
  lead?: string;
  /** Icon buttons beside the title, such as Open, Save and Share. */
  actions?: ComponentChildren;
  /** Names what the page shows. When that changes, the focus and the window go to the title. */
  view?: string;
  children: ComponentChildren;
}

export function Page({ title, lead, actions, view, children }: PageProps) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    return () => {
      scrollTo(0, 0);
      heading.current?.focus({ preventScroll: true });
    };
  }, [view]);
  return (
    <div class={styles.page}>
      <div class={styles.heading}>
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        {lead && <p>{lead}</p>}
        <div class={styles.actions}>{actions}</div>
      </div>
      {children}
    </div>
  );
}

/** A `Stage` and a `Panel`: side by side on a desktop, and one above the other on a phone. */
export function Workspace(props: BoxProps) {
  return <div class={classes(styles.workspace, props.class)}>{props.children}</div>;
}

/** The lit area that holds the puzzle. Its height is `--stage-height`. */
export function Stage(props: BoxProps) {
  return <div class={classes(styles.stage, props.class)}>{props.children}</div>;
}

/** A column of cards and controls. */
export function Panel(props: BoxProps) {
  return <div class={classes(styles.panel, props.class)}>{props.children}</div>;
}

export function Card({ title, ...props }: BoxProps & { title?: string }) {
  return (
    <section class={classes(styles.card, props.class)}>
      {title && <h2>{title}</h2>}
      {props.children}
    </section>
  );
}

/** Controls side by side, which wrap. With `fill` they share the whole width. */
export function Row({ fill, ...props }: BoxProps & { fill?: boolean }) {
  return <div class={classes(styles.row, fill && styles.fill, props.class)}>{props.children}</div>;
}

/** Small text of second importance. */
export function Caption(props: BoxProps) {
  return <p class={classes(styles.caption, props.class)}>{props.children}</p>;
}

/** Labelled figures, such as a score. */
export function Figures({
  items,
}: {
  items: readonly { label: string; value: string | number }[];
}) {
  return (
    <dl class={styles.figures}>
      {items.map(({ label, value }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
