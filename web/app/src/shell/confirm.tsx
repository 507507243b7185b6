import { signal } from "@preact/signals";
import { Button, Dialog } from "../ui";

interface Wording {
  title: string;
  text: string;
  /** The label of the button that agrees. */
  action: string;
}

const asked = signal<Wording & { answer: (agreed: boolean) => void }>();

/** Asks before something is lost. */
export function confirm(wording: Wording): Promise<boolean> {
  cancelQuestion();
  return new Promise((resolve) => {
    const answer = (agreed: boolean) => {
      asked.value = undefined;
      resolve(agreed);
    };
    asked.value = { ...wording, answer };
  });
}

function cancelQuestion(): void {
  asked.peek()?.answer(false);
}

// A new address, Back and Forward all leave the place that the question was about.
addEventListener("popstate", cancelQuestion);

export function Question() {
  if (!asked.value) return null;
  const { title, text, action, answer } = asked.value;
  const actions = (
    <>
      <Button onClick={cancelQuestion}>Cancel</Button>
      <Button variant="primary" onClick={() => answer(true)}>
        {action}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={cancelQuestion} actions={actions}>
      <p>{text}</p>
    </Dialog>
  );
}
