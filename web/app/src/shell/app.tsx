import { useEffect, useRef } from "preact/hooks";
import { Notice, Page } from "../ui";
import styles from "./app.module.css";
import { Question } from "./confirm";
import { LazyPage } from "./lazy-page";
import { path } from "./location";
import { dismissMessage, Messages } from "./messages";
import { ROUTES } from "./routes";
import { SettingsButton } from "./settings-button";

export function App() {
  const route = ROUTES.find((route) => route.path === path.value);
  const main = useRef<HTMLElement>(null);
  useEffect(() => {
    document.title = `${route?.title ?? "No such page"} · Puzzles`;
    // Leaving a page does what loading a new document would.
    return () => {
      dismissMessage();
      scrollTo(0, 0);
      main.current?.focus({ preventScroll: true });
    };
  }, [route]);

  return (
    <div class={styles.app}>
      <header class={styles.header}>
        <a class={styles.brand} href="#/">
          <img src="icon.svg" alt="" width={30} height={30} />
          Puzzles
        </a>
        <nav class={styles.navigation} aria-label="Pages">
          {ROUTES.map(({ path, label, icon: Icon }) => (
            <a key={path} href={`#${path}`} aria-current={path === route?.path && "page"}>
              <Icon size={19} aria-hidden />
              {label}
            </a>
          ))}
        </nav>
        <SettingsButton />
      </header>
      <main ref={main} tabIndex={-1}>
        {route ? <LazyPage key={route.path} route={route} /> : <NoSuchPage />}
      </main>
      <Question />
      <Messages />
    </div>
  );
}

function NoSuchPage() {
  return (
    <Page title="No such page">
      <Notice tone="error">
        This link leads to “{path.value}”, which is not a page here. Your games are as you left
        them.
      </Notice>
    </Page>
  );
}
