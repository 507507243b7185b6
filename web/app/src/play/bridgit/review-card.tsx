import { ChevronLeft, ChevronRight } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { sentence } from "../../shell";
import { Button, Card, Notice, Row } from "../../ui";
import type { Review } from "./use-analysis";

interface ReviewCardProps {
  review: Review;
  onMove: (by: number) => void;
  onClose: () => void;
}

export function ReviewCard({ review, onMove, onClose }: ReviewCardProps) {
  const { blunders, index, blunder } = review;
  const isLast = index === blunders.length - 1;
  const title = `Mistake ${index + 1} of ${blunders.length}`;
  // The button that opened the review has gone, and the focus with it.
  const back = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => back.current?.focus({ preventScroll: true }), []);
  return (
    <Card>
      <Notice tone="warning" title={isLast ? `${title}: the decisive one` : title}>
        {sentence(blunder.message)}
      </Notice>
      <Row fill>
        <Button icon={ChevronLeft} disabled={index === 0} onClick={() => onMove(-1)}>
          Earlier
        </Button>
        <Button icon={ChevronRight} disabled={isLast} onClick={() => onMove(1)}>
          Later
        </Button>
      </Row>
      <Button ref={back} variant="primary" onClick={onClose}>
        Back to the game
      </Button>
    </Card>
  );
}
