import type { JSX } from "preact";
import { BACKS } from "#table";
import { CLOTHS, HANDS, type Settings, TAPS, ZOOM } from "../storage/settings";
import { useApp } from "../widgets/context";
import { Button, Choices, Switch } from "../widgets/controls";
import { Sheet } from "../widgets/Sheet";
import { capitalised, percent } from "../words/format";
import { DataSettings } from "./DataSettings";

type Flag = { [Name in keyof Settings]-?: Settings[Name] extends boolean ? Name : never }[keyof Settings];

function Setting({ name, ...text }: { name: Flag; label: string; note?: string }): JSX.Element {
  const { store } = useApp();
  return <Switch {...text} on={store.settings.value[name]} onChange={(on) => store.change({ [name]: on })} />;
}

export function ZoomControl(): JSX.Element {
  const { store } = useApp();
  const { zoom } = store.settings.value;
  return (
    <div class="field">
      Card size
      <div class="stepper">
        <Button
          look="icon"
          icon="minus"
          label="Smaller cards"
          disabled={zoom <= ZOOM.least}
          onClick={() => store.zoomBy(-1)}
        />
        <output>{percent(zoom)}</output>
        <Button
          look="icon"
          icon="plus"
          label="Larger cards"
          disabled={zoom >= ZOOM.most}
          onClick={() => store.zoomBy(1)}
        />
      </div>
    </div>
  );
}

export function SettingsPanel(): JSX.Element {
  const { store } = useApp();
  return (
    <Sheet title="Settings">
      <h3>Play</h3>
      <Setting
        name="oneTap"
        label="One tap moves a card"
        note="Off: tap a card, then where it goes. Dragging always works."
      />
      <Choices
        label="Where a tap sends a card that could go either way"
        options={TAPS}
        chosen={store.settings.value.tap}
        name={(tap) => (tap === "home" ? "Foundation" : "Column")}
        onChange={(tap) => store.change({ tap })}
      />
      <Setting name="autoPlay" label="Send safe cards home" note="Only those that no win could need." />
      <Setting name="autoFinish" label="Finish a certain win" />
      <Setting name="chanceMeter" label="Chance meter" note="It sees only what you see, but counts as help." />
      <Setting name="sound" label="Sound" />
      <h3>Look</h3>
      <Choices
        label="Table"
        options={CLOTHS}
        chosen={store.settings.value.cloth}
        name={(cloth) => (
          <span class="swatch" data-cloth={cloth}>
            {capitalised(cloth)}
          </span>
        )}
        onChange={(cloth) => store.change({ cloth })}
      />
      <Choices
        label="Card backs"
        options={BACKS}
        chosen={store.settings.value.back}
        name={(back) => (
          <span class="back-sample" data-back={back}>
            <span class="card-back" role="img" aria-label={capitalised(back)} />
          </span>
        )}
        onChange={(back) => store.change({ back })}
      />
      <ZoomControl />
      <Setting name="showClock" label="Show the clock" />
      <Setting name="showScore" label="Show the score" />
      <Setting name="darkCards" label="Dark cards" />
      <Setting name="fourColours" label="Four colours" note="Diamonds are orange and clubs are blue." />
      <Choices
        label="The stock's side"
        options={HANDS}
        chosen={store.settings.value.hand}
        name={(hand) => (hand === "auto" ? "Automatic" : capitalised(hand))}
        onChange={(hand) => store.change({ hand })}
      />
      <DataSettings />
    </Sheet>
  );
}
