import type { ComponentChildren } from "preact";
import { Panel, Stage, Workspace } from "../ui";
import styles from "./entry-layout.module.css";

interface EntryLayoutProps {
  guide: ComponentChildren;
  stage: ComponentChildren;
  children: ComponentChildren;
}

/** The layout of scanning and painting. On a phone the guide is above the stage. */
export function EntryLayout({ guide, stage, children }: EntryLayoutProps) {
  return (
    <Workspace class={styles.layout}>
      {guide}
      <Stage class={styles.stage}>{stage}</Stage>
      <Panel>{children}</Panel>
    </Workspace>
  );
}
