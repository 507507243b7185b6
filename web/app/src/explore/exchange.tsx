import { check, Game, Stickers } from "puzzle-core/cube";
import { confirm, ShareButton, useLink } from "../shell";
import { OpenButton, type Saved } from "../shell/open-button";
import { FIELDS, fieldsOf, type Query, queryOf, textOf } from "./query";
import { readCube } from "./reading";
import { optionsOf } from "./search";
import { query } from "./store";

/** Opens a link or the cube of a saved game, and shares a link. */
export function ExchangeButtons({ canShare }: { canShare: boolean }) {
  useLink(FIELDS, openLink);
  return (
    <>
      <OpenButton onSave={openSave} />
      <ShareButton fields={() => fieldsOf(query.value)} disabled={!canShare} />
    </>
  );
}

async function openLink(fields: URLSearchParams) {
  const linked = queryOf(fields);
  const { input, error, stickers } = readCube(linked);
  if (!input) throw error ?? new Error("it has no cube");
  check({ ...optionsOf(linked), size: stickers.size });
  await replace(linked, "Open the link");
}

async function openSave(saved: Saved): Promise<boolean> {
  const stickers = saved instanceof Game ? saved.stickers() : saved;
  if (!(stickers instanceof Stickers)) return false;
  await replace({ ...query.value, cube: String(stickers) }, "Open the file");
  return true;
}

async function replace(next: Query, action: string) {
  const isAtStake = query.value.cube.trim() !== "" && textOf(query.value) !== textOf(next);
  const text = "It takes the place of the cube that you have entered here.";
  if (!isAtStake || (await confirm({ title: "Explore another cube?", text, action }))) {
    query.value = next;
  }
}
