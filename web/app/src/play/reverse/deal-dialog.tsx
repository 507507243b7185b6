import { useId, useState } from "preact/hooks";
import * as reverse from "puzzle-core/reverse";
import { errorText } from "../../shell";
import { Button, Dialog, TextField } from "../../ui";
import { readNumber } from "../shared/numbers";

interface DealDialogProps {
  size: number;
  onDeal: (game: reverse.Game) => void;
  onClose: () => void;
}

/** Asks how many numbers to deal. */
export function DealDialog({ size, onDeal, onClose }: DealDialogProps) {
  const form = useId();
  const [typed, setTyped] = useState(String(size));
  const [error, setError] = useState<string>();

  function deal(event: Event) {
    event.preventDefault();
    try {
      onDeal(reverse.Game.deal(readNumber(typed, "the size")));
    } catch (error) {
      setError(errorText(error));
    }
  }

  const action = (
    <Button type="submit" form={form} variant="primary">
      Deal
    </Button>
  );
  return (
    <Dialog title="Change the size" onClose={onClose} actions={action}>
      <form id={form} onSubmit={deal}>
        <TextField
          label="How many numbers"
          inputMode="numeric"
          value={typed}
          onInput={setTyped}
          hint={`From 2 to ${reverse.MAX_SIZE.toLocaleString("en-GB")}. The classic game has ${reverse.DEFAULT_SIZE}.`}
          error={error}
        />
      </form>
    </Dialog>
  );
}
