import { useSignal } from "@preact/signals";
import { type Player, viewPlayer } from "#table";
import { type Rules, tableOf, type View } from "klondike-engine";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { localDisk } from "../device/keeping";
import { RulesFields } from "../widgets/RulesFields";
import { Room } from "../room/Room";
import type { Draft, Entered } from "../storage/elsewhere";
import { CardTable } from "../widgets/CardTable";
import { CardText } from "../widgets/CardText";
import { useApp } from "../widgets/context";
import { Button, Choices } from "../widgets/controls";
import { Sheet } from "../widgets/Sheet";
import { counted } from "../words/format";
import { namedCards } from "./draft";
import { DraftPane } from "./DraftPane";
import { Elsewhere } from "./elsewhere";
import { asking, standing } from "./following";
import { offerOf } from "./offer";
import { MorePane, OfferPane, QuestionPane } from "./panes";
import { askingPicture, cursorAt, draftPicture } from "./scenes";
import "./elsewhere.css";

interface RoomProps {
  elsewhere: Elsewhere;
  onNewTable: () => void;
  onClose: () => void;
}

/** A few cards are enough to know a table by. */
const CARDS_IN_A_TITLE = 4;

function titleOf(entered: Entered): string {
  const [{ known }, stage] =
    "table" in entered
      ? [entered.table, "being set up"]
      : [entered.start, counted(standing(entered).moves.length, "move")];
  return `${namedCards(known).slice(0, CARDS_IN_A_TITLE).join(" ")} · ${stage}`;
}

function EarlierTables({ elsewhere, onDone }: { elsewhere: Elsewhere; onDone: () => void }): JSX.Element | null {
  const aside = elsewhere.aside.value;
  const titles = useMemo(() => aside.map(titleOf), [aside]);
  if (aside.length === 0) return null;
  const bringBack = (entered: Entered) => (): void => {
    elsewhere.bringBack(entered);
    onDone();
  };
  return (
    <>
      <h3>Go back to an earlier table</h3>
      {aside.map((entered, index) => (
        <button key={index} type="button" class="button button-row" onClick={bringBack(entered)}>
          <span>
            <CardText text={titles[index] ?? ""} />
          </span>
        </button>
      ))}
    </>
  );
}

function Start({ elsewhere, onDone }: { elsewhere: Elsewhere; onDone: () => void }): JSX.Element {
  const { store } = useApp();
  const last = elsewhere.draft.value?.table ?? elsewhere.game.value?.start;
  const [rules, setRules] = useState<Rules>(last?.rules ?? store.settings.value.rules);
  const setUp = (isFreshDeal: boolean) => (): void => {
    elsewhere.setUp(rules, isFreshDeal);
    onDone();
  };
  const resume = (): void => {
    elsewhere.dropDraft();
    onDone();
  };
  const footer = (
    <>
      <Button label="Mid-game" onClick={setUp(false)} />
      <Button look="primary" label="Fresh deal" autofocus onClick={setUp(true)} />
    </>
  );
  return (
    <Sheet title="Stuck in another app?" footer={footer}>
      <p>
        Tap in the cards that you can see, and get advice move by move. Once every card has shown, you get the solution.
      </p>
      <Choices
        label="Your app turns over"
        options={[1, 3]}
        chosen={rules.draw}
        name={(draw) => (draw === 1 ? "One card" : "Three cards")}
        onChange={(draw) => setRules({ ...rules, draw })}
      />
      <RulesFields rules={rules} onDraw={(draw) => setRules({ ...rules, draw })} onChange={setRules} />
      {last && <p class="note">If you start a new table, you can come back here for the old one.</p>}
      {elsewhere.draft.value && <Button label="Go on setting up" onClick={onDone} />}
      {elsewhere.game.value && <Button label="Back to the game that I was following" onClick={resume} />}
      <EarlierTables elsewhere={elsewhere} onDone={onDone} />
    </Sheet>
  );
}

function UndoTool({ elsewhere }: { elsewhere: Elsewhere }): JSX.Element {
  return (
    <Button look="tool" icon="undo" label="Undo" disabled={!elsewhere.canUndo.value} onClick={() => elsewhere.undo()} />
  );
}

function SettingUp({ elsewhere, draft, onNewTable, onClose }: RoomProps & { draft: Draft }): JSX.Element {
  const picture = useMemo(() => draftPicture(draft), [draft]);
  const player = useMemo<Player>(
    () => ({
      tap: (place) => {
        elsewhere.edit((old) => ({ ...old, cursor: cursorAt(old, place) }));
        return true;
      },
    }),
    [elsewhere],
  );
  const tools = (
    <>
      <UndoTool elsewhere={elsewhere} />
      <Button look="tool" icon="new" label="New" onClick={onNewTable} />
    </>
  );
  return (
    <Room
      title="Your table"
      tools={tools}
      table={<CardTable {...picture} player={player} />}
      look="shared"
      onClose={onClose}
    >
      <DraftPane elsewhere={elsewhere} draft={draft} />
    </Room>
  );
}

function Following({ elsewhere, view, onNewTable, onClose }: RoomProps & { view: View }): JSX.Element {
  const question = elsewhere.game.value?.question;
  const guidance = elsewhere.guide.guidance.value;
  const wantsMore = useSignal(false);
  const [passedOver, setPassedOver] = useState({ guidance, hints: 0 });
  const hints = passedOver.guidance === guidance ? passedOver.hints : 0;
  const another = (): void => setPassedOver({ guidance, hints: hints + 1 });
  const offer = offerOf(elsewhere, guidance, hints, { another, newTable: onNewTable });

  const asked = useMemo(() => question && asking(view, question), [view, question]);
  const picture = useMemo(() => (asked ? askingPicture(view, asked) : { scene: tableOf(view) }), [view, asked]);
  const player = useMemo(
    () =>
      viewPlayer({
        view: () => elsewhere.tracked.peek()?.view ?? view,
        play: (move) => {
          wantsMore.value = false;
          elsewhere.play([move]);
          return true;
        },
      }),
    [elsewhere],
  );
  const marks = wantsMore.value ? {} : (offer.marks ?? {});
  const toggleMore = (): void => void (wantsMore.value = !wantsMore.value);
  const tools = (
    <>
      <UndoTool elsewhere={elsewhere} />
      <Button look="tool" icon="menu" label="More" onClick={toggleMore} />
    </>
  );
  const table = <CardTable marks={marks} {...picture} player={player} locked={asked !== undefined} />;
  return (
    <Room title="Advice" tools={tools} table={table} onClose={onClose}>
      {wantsMore.value ? (
        <MorePane elsewhere={elsewhere} onNewTable={onNewTable} onDone={toggleMore} />
      ) : question && asked ? (
        <QuestionPane elsewhere={elsewhere} question={question} asking={asked} />
      ) : (
        <OfferPane elsewhere={elsewhere} offer={offer} />
      )}
    </Room>
  );
}

let kept: Elsewhere | undefined;

/** "I'm stuck in another app." */
export function ElsewherePanel(): JSX.Element {
  const { analyst, screen } = useApp();
  // It outlives the panel, so that the work is kept even where storage is blocked.
  const [elsewhere] = useState(() => {
    kept ??= new Elsewhere(localDisk, analyst);
    kept.open();
    return kept;
  });
  const [wantsNew, setWantsNew] = useState(false);
  useLayoutEffect(() => {
    const sync = (): void => elsewhere.sync();
    addEventListener("storage", sync);
    return () => {
      removeEventListener("storage", sync);
      elsewhere.close();
    };
  }, [elsewhere]);
  const room = { elsewhere, onNewTable: () => setWantsNew(true), onClose: () => screen.open(undefined) };
  const [draft, tracked] = [elsewhere.draft.value, elsewhere.tracked.value];
  if (!wantsNew && draft) return <SettingUp {...room} draft={draft} />;
  if (!wantsNew && tracked) return <Following {...room} view={tracked.view} />;
  return <Start elsewhere={elsewhere} onDone={() => setWantsNew(false)} />;
}
