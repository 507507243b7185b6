import { useEffect, useState } from "preact/hooks";
import { Moves } from "puzzle-core/cube";
import { storedChoice, useKeys } from "../shell";

/** The seconds from one move to the next while a solution plays. */
export const pace = storedChoice("pace", [1.5, 4, 0.5]);

/** Moves through a solution, by buttons, keys and a timer. `done` counts the moves made. */
export function usePlayer(moves: Moves, done: number, setDone: (done: number) => void) {
  const [wantsToPlay, setWantsToPlay] = useState(false);
  const [last, setLast] = useState<{ moves: Moves; to: number; move: string; isBack: boolean }>();
  const isPlaying = wantsToPlay && done < moves.length;

  function show(to: number) {
    if (to < 0 || to > moves.length || to === done) return;
    const isBack = to < done;
    const passed = new Moves(moves.at(Math.min(to, done)));
    const move = String(isBack ? passed.inverse() : passed);
    setLast(Math.abs(to - done) === 1 ? { moves, to, move, isBack } : undefined);
    setDone(to);
  }

  function goTo(to: number) {
    setWantsToPlay(false);
    show(to);
  }

  const toggle = () => setWantsToPlay(!isPlaying);

  useEffect(() => setWantsToPlay(false), [moves]);
  useEffect(() => {
    if (!isPlaying) return;
    const timer = setTimeout(() => show(done + 1), 1000 * pace.value);
    return () => clearTimeout(timer);
  }, [isPlaying, moves, done, pace.value]);

  useKeys((key, isRepeat) => {
    if (moves.length === 0) return false;
    const to = { ArrowLeft: done - 1, ArrowRight: done + 1, Home: 0, End: moves.length }[key];
    if (to !== undefined) goTo(to);
    else if (key === " " && !isRepeat) toggle();
    return to !== undefined || key === " ";
  });

  /** The single move that led to the cube on the screen. */
  const arrival = last?.moves === moves && last.to === done ? last : undefined;
  return { moves, done, isPlaying, arrival, goTo, toggle };
}

export type Player = ReturnType<typeof usePlayer>;
