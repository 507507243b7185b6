import { RotateCw } from "lucide-preact";
import type { ComponentType } from "preact";
import { useEffect, useErrorBoundary, useState } from "preact/hooks";
import { Button, Notice, Page, Progress, Row } from "../ui";
import styles from "./app.module.css";
import { errorText } from "./messages";
import type { Route } from "./routes";

/** Loads the page of a route, and stands in for it if it cannot be loaded or drawn. */
export function LazyPage({ route }: { route: Route }) {
  const [module, setModule] = useState<{ default: ComponentType }>();
  const [loadError, setLoadError] = useState<unknown>();
  const [renderError] = useErrorBoundary();
  useEffect(() => void route.load().then(setModule, setLoadError), [route]);

  const error: unknown = loadError ?? renderError;
  if (error) {
    return (
      <Page title={route.title}>
        <Notice tone="error" title="This page cannot be shown">
          {errorText(error)} Your games are kept.
        </Notice>
        <Row>
          <Button variant="primary" icon={RotateCw} onClick={() => location.reload()}>
            Reload
          </Button>
        </Row>
      </Page>
    );
  }
  if (module) return <module.default />;
  return (
    <div class={styles.loading}>
      <Progress label="Loading" />
    </div>
  );
}
